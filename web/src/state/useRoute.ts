import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../engine/protocol";
import { linkTo, readLink } from "./link";

/** Each entry of the history gets a number, under which its place on the page is remembered. */
function currentEntry() {
  const state = history.state as { entry?: number } | null;
  if (state?.entry !== undefined) return state.entry;
  const entry = Math.random();
  history.replaceState({ entry }, "");
  return entry;
}

/** The view and the puzzle, which follow the address. Going back returns to the same place. */
export function useRoute() {
  const [route, setRoute] = useState(() => ({ ...readLink(location.hash), entry: currentEntry() }));
  const places = useRef(new Map<number, number>());

  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    scrollTo(0, places.current.get(route.entry) ?? 0);
  }, [route.entry]);
  useEffect(() => {
    let entry = currentEntry();
    const follow = () => {
      places.current.set(entry, scrollY);
      entry = currentEntry();
      setRoute({ ...readLink(location.hash), entry });
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const edit = (puzzle: Puzzle) => {
    setRoute({ ...route, puzzle });
    try {
      history.replaceState(history.state, "", linkTo(route.view, puzzle));
    } catch (error) {
      // Safari refuses when it is asked too often. The next edit catches up.
      console.warn(error);
    }
  };
  return [route, edit] as const;
}

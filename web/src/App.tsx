import { useEffect, useRef, useState } from "preact/hooks";
import { Compare } from "./compare/Compare";
import { Create } from "./create/Create";
import type { Puzzle } from "./engine/protocol";
import { Explain } from "./explain/Explain";
import { Play } from "./play/Play";
import { Solve } from "./solve/Solve";
import { linkTo, puzzleQuery, readLink, views, type Route } from "./state/link";
import { capitalised } from "./parts/words";

export function App() {
  const [route, setRoute] = useState<Route>(() => readLink(location.hash));
  const { view, puzzle } = route;
  // What was created is kept while one of its puzzles is played.
  const [hasCreated, setHasCreated] = useState(false);
  const main = useRef<HTMLElement>(null);
  const shown = useRef(view);

  useEffect(() => {
    const follow = () => setRoute(readLink(location.hash));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    document.title = `${capitalised(view)} · sendmore`;
    if (view === "create") setHasCreated(true);
    if (shown.current !== view) main.current?.focus();
    shown.current = view;
    scrollTo(0, 0);
  }, [view]);

  const edit = (edited: Puzzle) => {
    setRoute({ view, puzzle: edited });
    try {
      history.replaceState(null, "", linkTo(view, edited));
    } catch (error) {
      // Safari refuses when it is asked too often. The next edit catches up.
      console.warn(error);
    }
  };

  const key = puzzleQuery(puzzle);
  return (
    <>
      <header class="masthead">
        <a class="brand" href="#play">
          send<span aria-hidden="true">+</span>more
        </a>
        <nav aria-label="Views">
          {views.map((each) => (
            <a
              key={each}
              href={linkTo(each, puzzle)}
              aria-current={each === view ? "page" : undefined}
            >
              {capitalised(each)}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {view === "play" && <Play puzzle={puzzle} />}
        {view === "solve" && <Solve puzzle={puzzle} onChange={edit} />}
        {view === "explain" && <Explain key={key} puzzle={puzzle} />}
        {view === "compare" && <Compare key={key} puzzle={puzzle} />}
        <div hidden={view !== "create"}>
          {(hasCreated || view === "create") && <Create active={view === "create"} />}
        </div>
      </main>
      <footer>Everything is worked out in your browser. Nothing is sent anywhere.</footer>
    </>
  );
}

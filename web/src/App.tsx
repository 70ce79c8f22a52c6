import { useEffect, useRef, useState } from "preact/hooks";
import { Banners } from "./Banners";
import { Compare } from "./compare/Compare";
import { Create } from "./create/Create";

import { Explain } from "./explain/Explain";
import { Play } from "./play/Play";
import { Solve } from "./solve/Solve";
import { linkTo, puzzleQuery, views } from "./state/link";
import { useRoute } from "./state/useRoute";
import { capitalised } from "./parts/words";

export function App() {
  const [{ view, puzzle }, edit] = useRoute();
  // What was created is kept while one of its puzzles is played.
  const [hasCreated, setHasCreated] = useState(false);
  const main = useRef<HTMLElement>(null);
  const shown = useRef(view);

  useEffect(() => {
    document.title = `${capitalised(view)} · sendmore`;
    if (view === "create") setHasCreated(true);
    if (shown.current !== view) main.current?.focus({ preventScroll: true });
    shown.current = view;
  }, [view]);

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
      <Banners />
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

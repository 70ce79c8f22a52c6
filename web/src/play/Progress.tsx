import { useState } from "preact/hooks";
import { useTitles } from "../engine/useTitles";
import { linkTo, puzzleQuery, readLink } from "../state/link";
import { path } from "./path";
import type { Played } from "./usePlayed";

const listedAtOnce = 8;

function Standing({ played }: { played?: Played }) {
  if (!played) return null;
  return (
    <span class="standing" data-solved={played.solved || undefined}>
      {played.solved ? "Solved" : "Begun"}
    </span>
  );
}

export function Path({ played }: { played: Played[] }) {
  const steps = path.map((step) => {
    const puzzle = { text: step.text, rules: {} };
    return { ...step, puzzle, own: played.find(({ query }) => query === puzzleQuery(puzzle)) };
  });
  const next = steps.find(({ own }) => !own?.solved);
  return (
    <section class="card" aria-label="The path">
      <h2>Learn one idea at a time</h2>
      {next ? (
        <a class="button" href={linkTo("play", next.puzzle)}>
          {next === steps[0] ? "Start" : "Go on"}: {next.name}
        </a>
      ) : (
        <p>You have walked the whole path.</p>
      )}
      <details>
        <summary>
          {steps.filter(({ own }) => own?.solved).length} of {steps.length} solved
        </summary>
        <ol class="collected">
          {steps.map(({ name, puzzle, own }) => (
            <li key={name}>
              <a href={linkTo("play", puzzle)}>{name}</a>
              <Standing played={own} />
            </li>
          ))}
        </ol>
      </details>
    </section>
  );
}

export function PlayedList({ played }: { played: Played[] }) {
  const [most, setMost] = useState(listedAtOnce);
  const shown = played.slice(0, most).map((own) => ({ own, ...readLink(`#play?${own.query}`) }));
  const titleOf = useTitles(shown.map(({ puzzle }) => puzzle.text));
  if (played.length === 0) return null;
  return (
    <section class="card" aria-label="Your puzzles">
      <h2>Your puzzles</h2>
      <ul class="collected">
        {shown.map(({ own, puzzle }) => (
          <li key={own.query}>
            <a class="text" href={linkTo("play", puzzle)}>
              {titleOf(puzzle.text)}
            </a>
            <Standing played={own} />
          </li>
        ))}
      </ul>
      {most < played.length && (
        <button type="button" onClick={() => setMost(most + 4 * listedAtOnce)}>
          Show more
        </button>
      )}
    </section>
  );
}

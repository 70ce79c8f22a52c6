import { useEffect } from "preact/hooks";
import type { Puzzle } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { linkTo, puzzleQuery } from "../state/link";
import { FaultNote } from "./FaultNote";
import { Sentences } from "./Sentences";
import { plural } from "./words";
import { Working } from "./Working";

const mostWays = 30;

interface Props {
  puzzle: Puzzle;
  onCollect?: (text: string) => void;
}

/** Finds the fewest givens that make a near miss unique, and lists the ways to give them. */
export function Clues({ puzzle, onCollect }: Props) {
  const job = useJob("clues");
  useEffect(job.clear, [puzzleQuery(puzzle)]);
  const { givens, puzzles = [], notes = [] } = job.reply ?? {};
  return (
    <div class="clues">
      <button type="button" onClick={() => job.run({ ...puzzle, limit: mostWays })}>
        Find clues that make it unique
      </button>
      <Working job={job} label="Looking for clues" />
      <FaultNote job={job} />
      <div role="status">
        {givens ? <p>It needs {plural(givens, "given")}. Any of these will do.</p> : null}
        <Sentences kind="note" texts={notes} />
      </div>
      <ul class="collected">
        {puzzles.map((text) => (
          <li key={text}>
            <span class="text">{text}</span>
            {onCollect && (
              <button type="button" aria-label={`Collect ${text}`} onClick={() => onCollect(text)}>
                Collect
              </button>
            )}
            <a
              class="button"
              aria-label={`Play ${text}`}
              href={linkTo("play", { text, rules: { ...puzzle.rules, reading: undefined } })}
            >
              Play
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

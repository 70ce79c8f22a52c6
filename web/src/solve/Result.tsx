import { useEffect, useState } from "preact/hooks";
import { digitsOf } from "../engine/digits";
import type { Puzzle, Solved } from "../engine/protocol";
import { BoardView } from "../parts/BoardView";
import { Clues } from "../parts/Clues";
import { CopyLink } from "../parts/CopyLink";
import { Sentences } from "../parts/Sentences";
import { capitalised, describeCount } from "../parts/words";
import { linkTo } from "../state/link";

interface Props {
  solved?: Solved;
  stopped?: boolean;
  puzzle: Puzzle;
  onChange: (puzzle: Puzzle) => void;
}

export function Result({ solved, stopped, puzzle, onChange }: Props) {
  return (
    <>
      <p
        class={solved ? "count" : "quiet"}
        role="status"
        data-none={solved?.countText === "0" || undefined}
      >
        {solved && describeCount(solved) + (stopped ? " (stopped)" : "")}
        {!solved &&
          (stopped ? "Stopped before anything was found." : "The solutions will appear here.")}
      </p>
      {solved && <Details solved={solved} puzzle={puzzle} onChange={onChange} />}
    </>
  );
}

function listHeading({ solutions, countText, onlyOptimal }: Solved) {
  if (onlyOptimal) return "Solutions that give this answer";
  return String(solutions.length) === countText
    ? "In digits"
    : `The first ${solutions.length} found`;
}

function Details({ solved, puzzle, onChange }: Props & { solved: Solved }) {
  const { board, solutions, lines, reason, sentences, notes = [], rivals = [] } = solved;
  const [chosen, setChosen] = useState(0);
  useEffect(() => setChosen(0), [solutions]);
  return (
    <>
      {reason && <p>{capitalised(reason)}.</p>}
      <Sentences kind="question" texts={board.questions} />
      <div aria-live="polite">
        <Sentences kind="answer" texts={sentences} />
      </div>
      <Sentences kind="note" texts={notes} />
      {rivals.length > 0 && (
        <div class="actions" role="group" aria-label="Other readings">
          {rivals.map(({ reading, name }) => (
            <button
              key={reading}
              type="button"
              onClick={() => onChange({ ...puzzle, rules: { ...puzzle.rules, reading } })}
            >
              Read it {name}
            </button>
          ))}
        </div>
      )}
      <BoardView board={board} digits={digitsOf(board, solutions[chosen])} />
      <div class="actions">
        <a class="button" href={linkTo("explain", puzzle)}>
          Explain it
        </a>
        <a class="button" href={linkTo("play", puzzle)}>
          Play it
        </a>
        <CopyLink hash={linkTo("solve", puzzle)} />
      </div>
      <h2>Read as</h2>
      <ul class="statements">
        {board.statements.map((statement, at) => (
          <li key={at}>{statement}</li>
        ))}
      </ul>
      <p class="quiet">{board.rulesInWords}</p>
      {solutions.length > 0 && <h2>{listHeading(solved)}</h2>}
      <ul class="solutions">
        {lines.map((text, at) => (
          <li key={at}>
            <button type="button" aria-pressed={at === chosen} onClick={() => setChosen(at)}>
              {text}
            </button>
          </li>
        ))}
      </ul>
      {solutions.length > 1 && solved.complete && <Clues puzzle={puzzle} />}
    </>
  );
}

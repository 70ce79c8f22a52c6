import { useEffect, useState } from "preact/hooks";
import { digitsOf } from "../engine/digits";
import type { Puzzle, Solved } from "../engine/protocol";
import { BoardView } from "../parts/BoardView";
import { CopyLink } from "../parts/CopyLink";
import { Sentences } from "../parts/Sentences";
import { capitalised, describeCount } from "../parts/words";
import { linkTo } from "../state/link";

interface Props {
  solved?: Solved;
  stopped?: boolean;
  puzzle: Puzzle;
}

export function Result({ solved, stopped, puzzle }: Props) {
  return (
    <>
      <p
        class={solved ? "count" : "quiet"}
        role="status"
        data-none={solved?.countText === "0" || undefined}
      >
        {solved ? describeCount(solved) : "The solutions will appear here."}
        {stopped && " (stopped)"}
      </p>
      {solved && <Details solved={solved} puzzle={puzzle} />}
    </>
  );
}

function listHeading({ solutions, countText, onlyOptimal }: Solved) {
  if (onlyOptimal) return "Solutions that give this answer";
  return String(solutions.length) === countText
    ? "In digits"
    : `The first ${solutions.length} found`;
}

function Details({ solved, puzzle }: { solved: Solved; puzzle: Puzzle }) {
  const { board, solutions, lines, reason, sentences, notes = [] } = solved;
  const [chosen, setChosen] = useState(0);
  useEffect(() => setChosen(0), [solved]);
  return (
    <>
      {reason && <p>{capitalised(reason)}.</p>}
      <Sentences kind="question" texts={board.questions} />
      <div aria-live="polite">
        <Sentences kind="answer" texts={sentences} />
      </div>
      <Sentences kind="note" texts={notes} />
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
    </>
  );
}

import { useState } from "preact/hooks";
import { digitsOf } from "../engine/digits";
import type { Solved } from "../engine/protocol";
import { BoardView } from "../parts/BoardView";
import { Action } from "../parts/fields";
import { Sentences } from "../parts/Sentences";
import { describeCount } from "../parts/words";

/** Shows the solutions one at a time, and leaves the player's own digits as they are. */
export function Solutions({ solved }: { solved: Solved }) {
  const [at, setAt] = useState(0);
  const { board, solutions, lines, complete, countText: count, reason, onlyOptimal } = solved;
  const solution = solutions[at];
  const only = complete && count === "1";
  const among = onlyOptimal ? "with this answer" : `of ${complete ? "" : "at least "}${count}`;
  const which = only ? "The only solution" : `Solution ${at + 1} ${among}`;
  return (
    <>
      <p class="lead" role="status">
        {solution
          ? `${which}: ${lines[at] ?? ""}`
          : describeCount(solved) + (reason ? `: ${reason}` : "")}
      </p>
      <Sentences kind="answer" texts={solved.sentences} />
      <Sentences kind="note" texts={solved.notes?.slice(board.notes.length) ?? []} />
      <BoardView board={board} digits={digitsOf(board, solution)} />
      {solutions.length > 1 && (
        <div class="actions">
          <Action label="Previous solution" enabled={at > 0} onClick={() => setAt(at - 1)} />
          <Action
            label="Next solution"
            enabled={at + 1 < solutions.length}
            onClick={() => setAt(at + 1)}
          />
        </div>
      )}
    </>
  );
}

import { useState } from "preact/hooks";
import type { Solved } from "../engine/protocol";
import { BoardView } from "../parts/BoardView";
import { Action } from "../parts/fields";
import { Sentences } from "../parts/Sentences";
import { describeCount } from "../parts/words";

/** Shows the solutions one at a time, and leaves the player's own digits as they are. */
export function Solutions({ solved }: { solved: Solved }) {
  const [at, setAt] = useState(0);
  const { board, solutions, complete, count, reason, answers, ruleNotes, onlyOptimal } = solved;
  const solution = solutions[at];
  const only = complete && count === "1";
  const among = onlyOptimal ? "with this answer" : `of ${complete ? "" : "at least "}${count}`;
  const which = only ? "The only solution" : `Solution ${at + 1} ${among}`;
  return (
    <>
      <p class="lead" role="status">
        {solution
          ? `${which}: ${solution.text}`
          : describeCount(solved) + (reason ? `: ${reason}` : "")}
      </p>
      <Sentences kind="answer" texts={answers} />
      <Sentences kind="note" texts={ruleNotes} />
      <BoardView board={board} digits={solution?.digits ?? []} />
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

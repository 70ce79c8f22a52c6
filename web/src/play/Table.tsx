import { useEffect, useState } from "preact/hooks";
import type { Board, Marks, Puzzle } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { BoardView } from "../parts/BoardView";
import { CopyLink } from "../parts/CopyLink";
import { FaultNote } from "../parts/FaultNote";
import { Action } from "../parts/fields";
import { Sentences } from "../parts/Sentences";
import { Working } from "../parts/Working";
import { linkTo } from "../state/link";
import { baseOf } from "../state/rules";
import { CarryBox } from "./CarryBox";
import { Checklist } from "./Checklist";
import { Hints, useHints } from "./Hints";
import { Pad } from "./Pad";
import { PencilMarks } from "./PencilMarks";
import { Solutions } from "./Solutions";
import { useGame } from "./useGame";

const mostSolutions = 1000;

/** One puzzle in play. */
export function Table({ puzzle, board }: { puzzle: Puzzle; board: Board }) {
  const game = useGame(puzzle);
  const [selected, setSelected] = useState(
    board.picture.flat().find((square) => square?.symbol !== undefined)?.symbol ?? 0,
  );
  const marking = useJob("mark");
  const solving = useJob("solve");
  const hints = useHints(puzzle, game);
  useEffect(() => marking.run({ ...puzzle, entries: game.entries }), [game.entries]);
  const marks = marking.reply;

  const type = (symbol: number, character: string) => {
    const digit = parseInt(character, baseOf(board.rules));
    if (!Number.isNaN(digit)) game.enter([[symbol, digit]]);
    if (character.trim() === "") game.erase(symbol);
  };
  const undoOnShortcut = (event: KeyboardEvent) => {
    if (solving.reply || event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    game.undo();
  };

  return (
    <div class="table" onKeyDown={undoOnShortcut}>
      <section class="card stage">
        <h1 class="puzzle-title">{board.title}</h1>
        <Sentences kind="question" texts={board.questions} />
        {solving.reply ? (
          <Solutions solved={solving.reply} />
        ) : (
          <>
            <p class="lead" role="status" data-solved={marks?.solved || undefined}>
              {marks?.solved ? "Solved. Well done!" : instruction(board)}
            </p>
            <BoardView
              board={board}
              digits={game.digits}

              lit={hints.lit}
              solved={marks?.solved}
              carry={(column) => (
                <CarryBox game={game} column={column} range={marks?.carries[column - 1]} />
              )}
              editing={{
                selected,
                onSelect: setSelected,
                onType: type,
                wrongCells: marks?.wrongCells ?? [],
                wrongSymbols: [
                  marks?.shared,
                  marks?.zeros,
                  marks?.barred,
                  hints.shown?.culprit,
                ].flatMap((some) => some ?? []),
              }}
            />
            {board.symbols.length > 0 && <Pad board={board} game={game} selected={selected} />}
            <p class="mistake" role="status">
              {marks && describeFault(marks)}
            </p>
          </>
        )}
        <FaultNote fault={marking.error ?? solving.error} />
        <Working job={solving} label="Solving" />
        <div class="actions">
          <Action label="Undo" enabled={game.canUndo && !solving.reply} onClick={game.undo} />
          <Action
            label="Start again"
            enabled={!game.isEmpty && !solving.reply}
            onClick={game.startAgain}
          />
          <button
            type="button"
            onClick={() =>
              solving.reply
                ? solving.clear()
                : solving.run({ ...puzzle, limit: mostSolutions, timeout: 5 })
            }
          >
            {solving.reply ? "Hide solution" : "Show solution"}
          </button>
          <CopyLink hash={linkTo("play", puzzle)} />
        </div>
      </section>
      <div class="aside">
        <Checklist board={board} marks={marks} />
        <Hints hints={hints} game={game} />
        {board.symbols.length > 0 && <PencilMarks board={board} game={game} selected={selected} />}
      </div>
    </div>
  );
}

/** Columns are marked in any order, but put into words only from the right. */
function describeFault({ fault, falseArithmetic }: Marks) {
  return (
    fault || (falseArithmetic ? "A marked column cannot add up, whatever is carried into it." : "")
  );
}

function instruction({ symbols, picture, lines }: Board) {
  if (symbols.length === 0 || picture.length + lines.length === 0)
    return "There is nothing here to fill in.";
  return symbols.every(({ blank }) => blank)
    ? "Each box hides a digit. Pick a box and give it one."
    : "Each letter stands for a digit. Pick a box and give it one.";
}

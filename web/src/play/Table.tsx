import { useEffect, useRef, useState } from "preact/hooks";
import type { Board, Marks, Puzzle } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { BoardView } from "../parts/BoardView";
import { CopyLink } from "../parts/CopyLink";
import { FaultNote } from "../parts/FaultNote";
import { Action } from "../parts/fields";
import { Sentences } from "../parts/Sentences";
import { Working } from "../parts/Working";
import { linkTo } from "../state/link";
import { CarryBox } from "./CarryBox";
import { Checklist } from "./Checklist";
import { Hints, useHints } from "./Hints";
import { Pad } from "./Pad";
import { path, placeOnPath } from "./path";
import { PencilMarks } from "./PencilMarks";
import { Solutions } from "./Solutions";
import { useGame } from "./useGame";
import { useGameKeys, useHand } from "./useHand";

const mostSolutions = 1000;
/** A board with more columns than this has small boxes on a phone. */
const widestRoomy = 9;

interface Props {
  puzzle: Puzzle;
  board: Board;
  onPlay: (solved: boolean) => void;
}

/** One puzzle in play. */
export function Table({ puzzle, board, onPlay }: Props) {
  const game = useGame(puzzle);
  const marking = useJob("mark");
  const solving = useJob("solve");
  const marks = marking.reply;
  const hints = useHints(puzzle, game);
  const hand = useHand(board, game, marks);
  const [isZoomed, setZoomed] = useState(false);
  useGameKeys(hand, game, !solving.reply && board.symbols.length > 0);
  useEffect(() => marking.run({ ...puzzle, entries: game.entries }), [game.entries]);
  useEffect(() => {
    if (!game.isEmpty) onPlay(marks?.solved ?? false);
  }, [game.isEmpty, marks?.solved]);
  const stage = useBoxesInSight([hints.shown, hints.strength, isZoomed]);
  const place = placeOnPath(puzzle);
  const next = place < 0 ? undefined : path[place + 1];

  return (
    <div class="table">
      <section class="card stage" ref={stage} data-zoomed={isZoomed || undefined}>
        <h1 class="puzzle-title">{board.title}</h1>
        <Sentences kind="question" texts={board.questions} />
        {solving.reply ? (
          <Solutions solved={solving.reply} />
        ) : (
          <>
            <p class="lead" role="status" data-solved={marks?.solved || undefined}>
              {marks?.solved ? "Solved. Well done!" : instruction(board, next && path[place]?.idea)}
            </p>
            <BoardView
              board={board}
              digits={game.digits}
              lit={hints.lit}
              solved={marks?.solved}
              carry={(column) => (
                <CarryBox
                  game={game}
                  hand={hand}
                  column={column}
                  range={marks?.carries[column - 1]}
                />
              )}
              editing={{
                selected: hand.column === undefined ? hand.symbol : -1,
                onSelect: hand.pickSymbol,
                onType: hand.type,
                wrongCells: marks?.wrongCells ?? [],
                wrongSymbols: [
                  marks?.shared,
                  marks?.zeros,
                  marks?.barred,
                  hints.shown?.culprit,
                ].flatMap((some) => some ?? []),
              }}
            />
            <div class="dock">
              <p class="mistake" role="status">
                {marks && !hints.shown?.mistake && describeFault(marks)}
              </p>
              {marks?.solved && next && (
                <a class="button primary" href={linkTo("play", { text: next.text, rules: {} })}>
                  Next: {next.name}
                </a>
              )}
              <Hints hints={hints} game={game} />
              {board.symbols.length > 0 && <Pad board={board} game={game} hand={hand} />}
            </div>
          </>
        )}
        <FaultNote job={marking.error ? marking : solving} />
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
          {(board.picture[0]?.length ?? 0) > widestRoomy && (
            <button
              type="button"
              class="zoom"
              aria-pressed={isZoomed}
              onClick={() => setZoomed(!isZoomed)}
            >
              Larger boxes
            </button>
          )}
        </div>
      </section>
      <div class="aside">
        <Checklist board={board} marks={marks} />
        {board.symbols.length > 0 && (
          <PencilMarks board={board} game={game} selected={hand.symbol} />
        )}
      </div>
    </div>
  );
}

/** After each of these changes, the boxes of a hint, or else the one in hand, are brought above the dock. */
function useBoxesInSight(changes: unknown[]) {
  const stage = useRef<HTMLElement>(null);
  const hasOpened = useRef(false);
  useEffect(() => {
    const find = (selector: string) => stage.current?.querySelector<HTMLElement>(selector);
    const box = find(".box[data-lit]") ?? find("[data-lit]") ?? find(".box[data-selected]");
    if (box && hasOpened.current) {
      box.style.scrollMarginBottom = `${(find(".dock")?.offsetHeight ?? 0) + box.offsetHeight}px`;
      box.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    hasOpened.current = true;
  }, changes);
  return stage;
}

/** Columns are marked in any order, but put into words only from the right. */
function describeFault({ fault, falseArithmetic, lacksCarry }: Marks) {
  if (fault || !falseArithmetic) return fault;
  return lacksCarry
    ? "With the marked digit, a column cannot get the carry that it needs."
    : "A marked column cannot add up, whatever is carried into it.";
}

function instruction({ symbols, picture, lines }: Board, idea?: string) {
  if (symbols.length === 0 || picture.length + lines.length === 0)
    return "There is nothing here to fill in.";
  if (idea) return `${idea} Pick a box and give it a digit.`;
  if (symbols.every(({ blank }) => blank))
    return "Each box hides a digit. Pick a box and give it one.";
  const noun = symbols.some(({ name }) => /\p{L}/u.test(name)) ? "letter" : "shape";
  return `Each ${noun} stands for a digit. Pick a box and give it one.`;
}

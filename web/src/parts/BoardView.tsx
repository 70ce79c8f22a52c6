import type { ComponentChildren } from "preact";
import type { Board, Square } from "../engine/protocol";
import { digitName } from "../state/rules";
import { moveWithArrows } from "./focus";
import { symbolName } from "./words";

export interface Editing {
  selected: number;
  onSelect: (symbol: number) => void;
  /** A character that came with no key, as from dictation or a paste. */
  onType: (character: string) => void;
  wrongCells: number[];
  wrongSymbols: number[];
}

interface Props {
  board: Board;
  /** By symbol. */
  digits: (number | undefined)[];

  /** These symbols have their digits only under a supposition. */
  supposed?: number[];
  lit?: number[];
  solved?: boolean;
  /** What stands over a column, counted from 0 at the right. */
  carry?: (column: number) => ComponentChildren;
  editing?: Editing;
}

/** A puzzle on squared paper, to look at or to fill in. */
export function BoardView(props: Props) {
  const { board, digits, editing, carry } = props;
  const squares = [...board.picture, ...board.lines].flat();
  if (squares.length === 0) return <p class="quiet">This puzzle is too large to draw.</p>;

  const stops = tabStops(board, squares, editing?.selected);
  const numbered = board.picture.filter((row) => !row.some((square) => square?.rule));
  const draw = (square: Square | null, column: number, row: (Square | null)[]) => {
    const number = numbered.indexOf(row) + 1;
    const place =
      number > 0 ? `row ${number}, column ${row.length - column} from the right` : undefined;
    return (
      <SquareView
        key={column}
        {...props}
        square={square}
        column={column}
        place={place}
        stop={stops.has(square)}
      />
    );
  };
  const width = board.picture[0]?.length ?? 0;
  const leftmost = Math.min(
    ...board.picture
      .map((row) => row.findIndex((square) => square?.cell !== undefined))
      .filter((at) => at >= 0),
  );
  const known = board.symbols.flatMap((_, symbol) => {
    const digit = digits[symbol];
    return digit === undefined
      ? []
      : `${symbolName(board, symbol)} is ${props.supposed?.includes(symbol) ? "supposed to be " : ""}${digit}`;
  });
  return (
    <div
      class="board"
      data-solved={props.solved || undefined}
      data-tall={board.picture.length > 8 || undefined}
      style={{ "--columns": Math.max(width, board.lines.length > 0 ? 8 : 0) }}
      role={editing ? "group" : "img"}
      aria-label={editing ? board.title : [board.title, ...known].join(", ")}
      tabIndex={editing ? undefined : 0}
      onKeyDown={editing && moveWithArrows}
    >
      <div class="picture">
        {carry && board.hasCarries && (
          <div class="row carries">
            {board.picture[0]?.map((_, at) => (
              <span key={at} class="square">
                {at >= leftmost && at < width - 1 && carry(width - 1 - at)}
              </span>
            ))}
          </div>
        )}
        {board.picture.map((row, at) => (
          <div key={at} class={row.some((square) => square?.rule) ? "row thin" : "row"}>
            {row.map(draw)}
          </div>
        ))}
      </div>
      {board.lines.map((line, at) => (
        <div key={at} class="line">
          {wordsOf(line).map((word, index) => (
            <span key={index} class="word">
              {word.map(draw)}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

/** Tab stops once at each letter, and at the blank in hand. The arrow keys reach the rest. */
function tabStops({ symbols }: Board, squares: (Square | null)[], selected = -1) {
  const stops = new Map<number | "blank", Square | null>();
  for (const square of squares) {
    if (square?.symbol === undefined) continue;
    const stop = symbols[square.symbol]?.blank ? "blank" : square.symbol;
    if (!stops.has(stop) || (stop === "blank" && square.symbol === selected))
      stops.set(stop, square);
  }
  return new Set(stops.values());
}

/** A line may wrap between words, but not inside one. */
function wordsOf(line: Square[]) {
  const words: Square[][] = [[]];
  for (const square of line) {
    if (square.text?.includes(" ")) words.push([]);
    words.at(-1)?.push(square);
  }
  return words;
}

interface SquareProps extends Props {
  square: Square | null;
  column: number;
  place?: string;
  stop: boolean;
}

function SquareView({
  board,
  digits,
  supposed,
  lit,
  editing,
  square,
  column,
  place,
  stop,
}: SquareProps) {
  if (!square || square.rule) return <span class={square ? "square rule" : "square"} />;
  const { symbol, cell = -1 } = square;
  const wrong = editing?.wrongCells.includes(cell) || editing?.wrongSymbols.includes(symbol ?? -1);
  const marks = { "data-lit": lit?.includes(cell) || undefined, "data-wrong": wrong || undefined };
  if (symbol === undefined) {
    return (
      <span class={cell < 0 ? "square sign" : "square given"} {...marks}>
        {square.text}
      </span>
    );
  }

  const digit = digits[symbol];
  const shown = digit === undefined ? "" : digitName(digit);
  const own = board.symbols[symbol];
  return (
    <span
      class="square box"
      style={{ "--column": column }}
      data-filled={digit !== undefined || undefined}
      data-supposed={supposed?.includes(symbol) || undefined}
      data-selected={editing?.selected === symbol || undefined}
      {...marks}
    >
      <span class="letter" aria-hidden="true">
        {own?.blank ? "" : own?.name}
      </span>
      {editing ? (
        <input
          class="digit"
          value={shown}
          aria-label={symbolName(board, symbol)}
          aria-invalid={wrong || undefined}
          aria-description={place}
          tabIndex={stop ? 0 : -1}
          // The page has a pad of its own, which unlike a phone's keyboard leaves the puzzle in view.
          inputMode="none"
          autocomplete="off"
          spellcheck={false}
          onFocus={() => editing.onSelect(symbol)}

          onInput={({ currentTarget, data }) => {
            currentTarget.value = shown;
            if (data) editing.onType(data.slice(-1));
          }}
        />
      ) : (
        <span class="digit">{shown}</span>
      )}
    </span>
  );
}

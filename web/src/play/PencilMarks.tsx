import type { Board } from "../engine/protocol";
import { DigitGrid } from "../parts/DigitGrid";
import { symbolName } from "../parts/words";
import { digitName } from "../state/rules";
import type { Game } from "./useGame";

/** A row for each letter, and one for the blank in hand. */
export function PencilMarks({
  board,
  game,
  selected,
}: {
  board: Board;
  game: Game;
  selected: number;
}) {
  const rows = board.symbols.flatMap(({ name, blank }, symbol) =>
    blank && symbol !== selected ? [] : { symbol, name: blank ? "□" : name },
  );
  return (
    <section class="card pencil">
      <h2>Pencil marks</h2>
      <p class="quiet">
        Cross out the digits that {board.symbols[selected]?.blank ? "this box" : "a letter"} cannot
        be.
      </p>
      <DigitGrid
        label="Pencil marks"
        digits={board.digits}
        rows={rows}
        interactive
        selected={selected}
        draw={(symbol, digit) => (
          <button
            type="button"
            tabIndex={symbol === rows[0]?.symbol && digit === board.digits[0] ? 0 : -1}
            aria-label={`${symbolName(board, symbol)} is not ${digitName(digit)}`}
            aria-pressed={game.struck.some((entry) => entry[0] === symbol && entry[1] === digit)}
            data-state={game.digits[symbol] === digit ? "found" : undefined}
            onClick={() => game.toggleStruck(symbol, digit)}
          >
            {digitName(digit)}
          </button>
        )}
      />
    </section>
  );
}

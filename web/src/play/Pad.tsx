import type { Board } from "../engine/protocol";
import { moveWithArrows } from "../parts/focus";
import { symbolName } from "../parts/words";
import { digitName, usualBase } from "../state/rules";
import type { Game } from "./useGame";
import type { Hand } from "./useHand";

const decimalDigits = Array.from({ length: usualBase }, (_, digit) => digit);

/** A key for each digit, which also shows the letter that has it, and whether it is crossed out. */
export function Pad({ board, game, hand }: { board: Board; game: Game; hand: Hand }) {
  const isCarry = hand.column !== undefined;
  const holders = (digit: number) =>
    board.symbols
      .filter(({ blank }, symbol) => !isCarry && !blank && game.digits[symbol] === digit)
      .map(({ name }) => name);
  const isStruck = (digit: number) =>
    !isCarry && game.struck.some((entry) => entry[0] === hand.symbol && entry[1] === digit);
  return (
    <div
      class="pad"
      role="group"
      aria-label={`Digit for ${isCarry ? "the carry" : symbolName(board, hand.symbol)}`}
      onKeyDown={moveWithArrows}
    >
      {(isCarry ? decimalDigits : board.digits).map((digit, at) => (
        <button
          key={digit}
          type="button"
          tabIndex={at === 0 ? 0 : -1}
          data-used={holders(digit).length > 0 || undefined}
          data-struck={isStruck(digit) || undefined}
          onClick={() => hand.write(digit)}
        >
          {digitName(digit)} <small>{holders(digit).join("")}</small>
        </button>
      ))}
      <button type="button" tabIndex={-1} aria-label="Erase" onClick={hand.erase}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6" />
        </svg>
      </button>
      <button
        type="button"
        tabIndex={-1}
        aria-label="Cross digits out in pencil"
        aria-pressed={hand.isPencil}
        onClick={hand.togglePencil}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 20l1-5L16 4l4 4L9 19zM14 6l4 4" />
        </svg>
      </button>
    </div>
  );
}

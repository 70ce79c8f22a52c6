import type { Board } from "../engine/protocol";
import { moveWithArrows } from "../parts/focus";
import { symbolName } from "../parts/words";
import { digitName } from "../state/rules";
import type { Game } from "./useGame";

/** A key for each digit, which also shows the letter that has it. */
export function Pad({ board, game, selected }: { board: Board; game: Game; selected: number }) {
  const holders = (digit: number) =>
    board.symbols
      .filter(({ blank }, symbol) => !blank && game.digits[symbol] === digit)
      .map(({ name }) => name);
  return (
    <div
      class="pad"
      role="group"
      aria-label={`Digit for ${symbolName(board, selected)}`}
      onKeyDown={moveWithArrows}
    >
      {board.digits.map((digit, at) => (
        <button
          key={digit}
          type="button"
          tabIndex={at === 0 ? 0 : -1}
          data-used={holders(digit).length > 0 || undefined}
          onClick={() => game.enter([[selected, digit]])}
        >
          {digitName(digit)} <small>{holders(digit).join("")}</small>
        </button>
      ))}
      <button
        type="button"
        class="erase"
        tabIndex={-1}
        aria-label="Erase"
        onClick={() => game.erase(selected)}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6" />
        </svg>
      </button>
    </div>
  );
}

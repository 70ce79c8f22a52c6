import type { Range } from "../engine/protocol";
import type { Game } from "./useGame";

interface Props {
  game: Game;
  /** The column that the carry goes into, counted from 0. */
  column: number;
  /** What the digits filled in so far allow. */
  range?: Range;
}

export function CarryBox({ game, column, range }: Props) {
  const text = game.carries[column] ?? "";
  const wrong = text !== "" && range && (Number(text) < range[0] || Number(text) > range[1]);
  return (
    <input
      class="carry"
      value={text}

      aria-label={`The carry out of column ${column}`}
      aria-invalid={wrong || undefined}
      tabIndex={-1}
      inputMode="numeric"
      autocomplete="off"
      maxLength={2}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => {
        currentTarget.value = currentTarget.value.replace(/\D/g, "");
        game.setCarry(column, currentTarget.value);
      }}
    />
  );
}

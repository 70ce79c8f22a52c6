import type { Range } from "../engine/protocol";
import type { Game } from "./useGame";
import type { Hand } from "./useHand";

interface Props {
  game: Game;
  hand: Hand;
  /** The column that the carry goes into, counted from 0. */
  column: number;
  /** What the digits filled in so far allow. */
  range?: Range;
}

export function CarryBox({ game, hand, column, range }: Props) {
  const text = game.carries[column] ?? "";
  const wrong = text !== "" && range && (Number(text) < range[0] || Number(text) > range[1]);
  return (
    <input
      class="carry"
      value={text}
      data-selected={hand.column === column || undefined}
      aria-label={`The carry out of column ${column}`}
      aria-invalid={wrong || undefined}
      tabIndex={-1}
      inputMode="none"
      autocomplete="off"
      onFocus={() => hand.pickCarry(column)}
      onInput={({ currentTarget, data }) => {
        currentTarget.value = text;
        hand.type(data?.slice(-1) ?? "Delete");
      }}
    />
  );
}

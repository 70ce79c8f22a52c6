import { useEffect, useRef, useState } from "preact/hooks";
import type { Board, Marks } from "../engine/protocol";
import { baseOf } from "../state/rules";
import type { Game } from "./useGame";

export type Hand = ReturnType<typeof useHand>;

/** Where the next digit goes: into the box or the carry in hand, or into its pencil marks. */
export function useHand(board: Board, game: Game, marks?: Marks) {
  const first = board.picture.flat().find((square) => square?.symbol !== undefined)?.symbol ?? 0;
  const [{ symbol, column }, setPlace] = useState<{ symbol: number; column?: number }>({
    symbol: first,
  });
  const [isPencil, setPencil] = useState(false);

  const writeCarry = (into: number, digit: number) => {
    // Only a sum of more than ten rows can carry two digits.
    const longer = Number(`${game.carries[into] ?? ""}${digit}`);
    const most = marks?.carries[into - 1]?.[1] ?? 0;
    game.setCarry(into, String(longer > 9 && longer <= most ? longer : digit));
  };
  const write = (digit: number) => {
    if (column !== undefined) writeCarry(column, digit);
    else if (isPencil) game.toggleStruck(symbol, digit);
    else game.enter([[symbol, digit]]);
  };
  const erase = () => (column === undefined ? game.erase(symbol) : game.setCarry(column, ""));
  return {
    symbol,
    column,
    isPencil,
    togglePencil: () => setPencil(!isPencil),
    pickSymbol: (picked: number) => setPlace({ symbol: picked }),
    pickCarry: (picked: number) => setPlace({ symbol, column: picked }),
    write,
    erase,
    /** It takes a key or a typed character, and says whether that meant anything. */
    type: (key: string) => {
      const digit =
        key.length === 1 ? parseInt(key, column === undefined ? baseOf(board.rules) : 10) : NaN;
      if (!Number.isNaN(digit)) write(digit);
      const erases = key === "Backspace" || key === "Delete" || key === " ";
      if (erases) erase();
      return erases || !Number.isNaN(digit);
    },
  };
}

/** The keys of the game work wherever the focus is, unless it is in a field that needs them. */
export function useGameKeys(hand: Hand, game: Game, enabled: boolean) {
  const latest = useRef({ hand, game, enabled });
  latest.current = { hand, game, enabled };
  useEffect(() => {
    const hear = (event: KeyboardEvent) => {
      const { hand, game, enabled } = latest.current;
      const target = event.target as Element;
      const isOnBoard = target.closest(".board") !== null;
      if (
        !enabled ||
        event.defaultPrevented ||
        (!isOnBoard && target.closest("input, select, textarea"))
      )
        return;
      if (event.ctrlKey || event.metaKey || event.altKey) {
        if (event.key !== "z" || event.altKey) return;
        game.undo();
      } else if (event.key.startsWith("Arrow") && target.matches("body, main")) {
        document.querySelector<HTMLElement>(".board [data-selected] input")?.focus();
      } else if ((event.key === " " && !isOnBoard) || !hand.type(event.key)) {
        return;
      }
      event.preventDefault();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}

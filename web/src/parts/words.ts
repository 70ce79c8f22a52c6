import type { Board, Solved } from "../engine/protocol";

export function capitalised(word: string) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function plural(count: number | string, noun: string) {
  return `${count} ${noun}${String(count) === "1" ? "" : "s"}`;
}

/** "E", or "blank 3". */
export function symbolName(board: Board, symbol: number) {
  const own = board.symbols[symbol];
  if (own && !own.blank) return own.name;
  return `blank ${board.symbols.slice(0, symbol + 1).filter(({ blank }) => blank).length}`;
}

export function describeCount({ countText: count, complete }: Solved) {
  if (complete) return count === "0" ? "No solution" : plural(count, "solution");
  return count === "0" ? "None found so far" : `At least ${plural(count, "solution")}`;
}

export const levelNames = ["Very easy", "Easy", "Medium", "Hard", "Very hard"];

export function randomSeed() {
  return 1 + Math.floor(Math.random() * 999_999);
}

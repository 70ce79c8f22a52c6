import type { Entry, Puzzle } from "../engine/protocol";
import { puzzleQuery } from "../state/link";
import { useSaved, type Format } from "../state/useSaved";

/** All that the player has written. This is saved, so its shape is a promise. */
export interface Attempt {
  /** In the order in which they were typed. */
  entries: Entry[];
  /** By the column that they go into. */
  carries: Partial<Record<number, string>>;
  /** The digits that are crossed out in pencil. */
  struck: Entry[];
}

const empty: Attempt = { entries: [], carries: {}, struck: [] };
const mostUndos = 100;

function isWhole({ entries, carries, struck }: Attempt) {
  const isEntry = ([symbol, digit]: Entry) => Number.isInteger(symbol) && Number.isInteger(digit);
  return (
    [...entries, ...struck].every(isEntry) &&
    Object.values(carries).every((text) => typeof text === "string")
  );
}

const format: Format<{ now: Attempt; earlier: Attempt[] }> = {
  version: 1,
  fresh: { now: empty, earlier: [] },
  isWhole: (game) => [game.now, ...game.earlier].every(isWhole),
};

/** A game is saved under this and its puzzle's part of a link. */
export const gamePrefix = "game?";

export type Game = ReturnType<typeof useGame>;

export function useGame(puzzle: Puzzle) {
  const [{ now, earlier }, change] = useSaved(gamePrefix + puzzleQuery(puzzle), format);
  const write = (next: (before: Attempt) => Partial<Attempt>) =>
    change((game) => {
      const after = { ...game.now, ...next(game.now) };
      if (JSON.stringify(after) === JSON.stringify(game.now)) return game;
      return { now: after, earlier: [...game.earlier, game.now].slice(-mostUndos) };
    });
  const digits: (number | undefined)[] = [];
  for (const [symbol, digit] of now.entries) digits[symbol] = digit;

  return {
    ...now,
    digits,
    canUndo: earlier.length > 0,
    isEmpty: JSON.stringify(now) === JSON.stringify(empty),
    undo: () =>
      change((game) => ({
        now: game.earlier.at(-1) ?? game.now,
        earlier: game.earlier.slice(0, -1),
      })),
    startAgain: () => write(() => empty),
    enter: (added: Entry[]) =>
      write(({ entries }) => ({
        entries: [
          ...entries.filter(([symbol]) => added.every(([other]) => other !== symbol)),
          ...added,
        ],
      })),
    erase: (erased: number) =>
      write(({ entries }) => ({ entries: entries.filter(([symbol]) => symbol !== erased) })),
    setCarry: (column: number, text: string) =>
      write(({ carries }) => ({ carries: { ...carries, [column]: text || undefined } })),
    toggleStruck: (symbol: number, digit: number) =>
      write(({ struck }) => {
        const others = struck.filter((entry) => entry[0] !== symbol || entry[1] !== digit);
        return { struck: others.length < struck.length ? others : [...struck, [symbol, digit]] };
      }),
  };
}

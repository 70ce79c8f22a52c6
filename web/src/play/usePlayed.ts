import { useMemo } from "preact/hooks";
import type { Puzzle } from "../engine/protocol";
import { puzzleQuery } from "../state/link";
import { savedNames, useSaved, type Format } from "../state/useSaved";
import { gamePrefix } from "./useGame";

/** This is saved, so its shape is a promise. */
export interface Played {
  /** The puzzle's part of its link. */
  query: string;
  solved: boolean;
}

const format: Format<Played[]> = {
  version: 1,
  fresh: [],
  isWhole: (list) => list.every(({ query }) => typeof query === "string"),
};

/** The puzzles that were begun, the latest first. Any saved game counts as begun. */
export function usePlayed() {
  const [listed, change] = useSaved("played", format);
  const saved = useMemo(savedNames, []).flatMap((name) =>
    name.startsWith(gamePrefix) ? name.slice(gamePrefix.length) : [],
  );
  const known = new Set(listed.map(({ query }) => query));
  const unlisted = saved.filter((query) => !known.has(query));
  return {
    all: [...listed, ...unlisted.map((query) => ({ query, solved: false }))],
    /** A puzzle stays solved when it is started again. */
    record: (puzzle: Puzzle, isSolved: boolean) =>
      change((before) => {
        const query = puzzleQuery(puzzle);
        const solved = isSolved || before.some((each) => each.query === query && each.solved);
        if (before[0]?.query === query && before[0].solved === solved) return before;
        return [{ query, solved }, ...before.filter((each) => each.query !== query)];
      }),
  };
}

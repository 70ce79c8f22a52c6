// The engine names digits by letter, and a board wants them in the order of its symbols.

import type { Board, Possible, Solution } from "./protocol";

export function digitsOf({ symbols }: Board, solution?: Solution) {
  const blanks = [...(solution?.blanks ?? [])];
  return symbols.map(({ name, blank }) => (blank ? blanks.shift() : solution?.letters[name]));
}

export function valuesOf(names: string[], { candidates, blanks, carries }: Possible) {
  const byName = { ...candidates, ...blanks, ...carries };
  return names.map((name) => byName[name] ?? []);
}

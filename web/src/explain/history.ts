// What held at some point of a proof. Steps are counted from 1, and `taken` are behind the reader.

import type { Explained, Possible, Step } from "../engine/protocol";

/** What was possible just before a step. The steps of cases that have failed no longer count. */
export function possibleBefore({ steps, start }: Explained, taken: number): Possible {
  let deepest = Infinity;
  for (const step of steps.slice(0, Math.max(taken - 1, 0)).toReversed()) {
    if (step.contradiction) deepest = Math.min(deepest, step.depth - 1);
    else if (step.depth <= deepest) return step;
  }
  return start;
}

/** What is proved without supposing anything. */
export function provedBy({ steps, start }: Explained, taken: number): Possible {
  return steps.slice(0, taken).findLast(({ depth }) => depth === 0) ?? start;
}

/** The suppositions in force, outermost first. */
export function suppositionsAt(steps: Step[], taken: number) {
  const open: Step[] = [];
  for (const step of steps.slice(0, taken)) {
    open.length = step.rule === "suppose" ? step.depth - 1 : step.depth;
    if (step.rule === "suppose") open.push(step);
  }
  return open;
}

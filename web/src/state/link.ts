// A link is #view?puzzle=…, with the rules named as the command's flags are. Links that people have
// shared must keep working.

import type { Puzzle, Rules } from "../engine/protocol";
import { switches } from "./rules";

export const views = ["play", "solve", "explain", "create", "compare"] as const;
export type View = (typeof views)[number];

export interface Route {
  view: View;
  puzzle: Puzzle;
}

const classic = "SEND + MORE = MONEY";

export function puzzleQuery({ text, rules }: Puzzle) {
  const query = new URLSearchParams({ puzzle: text });
  if (rules.base !== undefined) query.set("base", String(rules.base));
  if (rules.digits) query.set("digits", rules.digits.join(","));
  if (rules.blank) query.set("blank", rules.blank);
  if (rules.reading) query.set("reading", String(rules.reading));
  for (const { flag, field, value } of switches) if (rules[field] === value) query.set(flag, "1");
  return query.toString();
}

export function linkTo(view: View, puzzle: Puzzle) {
  return `#${view}?${puzzleQuery(puzzle)}`;
}

/** The engine refuses the -1 that stands for anything but a small whole number. */
function readNumber(text: string) {
  return /^\d{1,4}$/.test(text) ? Number(text) : -1;
}

export function readLink(hash: string): Route {
  const [, name, search] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const query = new URLSearchParams(search);
  const rules: Rules = {};
  const [base, digits, blank, reading] = ["base", "digits", "blank", "reading"].map((field) =>
    query.get(field),
  );
  if (base) rules.base = readNumber(base);
  if (digits) rules.digits = digits.split(",").map(readNumber);
  if (blank) rules.blank = blank;
  if (reading) rules.reading = readNumber(reading);
  for (const { flag, field, value } of switches) if (query.get(flag) === "1") rules[field] = value;
  return {
    view: views.find((view) => view === name) ?? "play",
    puzzle: { text: query.get("puzzle") ?? classic, rules },
  };
}

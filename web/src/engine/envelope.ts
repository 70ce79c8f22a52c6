// How a request is sent to the engine, and how its answer is opened.

import { switches } from "../state/rules.ts";
import type { Calls, Message, Puzzle } from "./protocol.ts";

/** What the page calls the options that the engine's messages may name. */
const labels: Record<string, string> = {
  ...Object.fromEntries(switches.map(({ field, label }) => [field, label])),
  base: "Base",
  digits: "Digits allowed",
  blank: "Also marks a blank",
  addends: "Addends",
  seed: "Seed",
  given: "Also with the leading column given",
  reading: "Reading",
  words: "Words",
  theme: "Theme",
  keyword: "Ten different letters",
  skeleton: "Missing digits",
  pattern: "Pattern",
  consecutive: "Words that follow one another",
  symbols: "Symbols",
  form: "Kind",
  size: "Lengths of the numbers",
  letters: "Different letters",
  repeat_words: "A word may be repeated",
  difficulty: "Difficulty",
  phrase: "Must spell this message",
  limit: "How many",
  answer: "The value",
  maximize: "The greatest value",
  minimize: "The least value",
};
const terms = Object.fromEntries(
  Object.entries(labels).map(([option, label]) => [option, `“${label}”`]),
);

const verbsWithView: (keyof Calls)[] = ["solve", "hint", "explain", "compare"];

export function envelope<Name extends keyof Calls>(verb: Name, request: Calls[Name]["request"]) {
  const { text = "", rules, ...options } = request as Partial<Puzzle>;
  const forms = verbsWithView.includes(verb) ? ["json", "page"] : ["json"];
  return JSON.stringify({ verb, puzzle: text, options: { ...rules, ...options }, forms, terms });
}

export function opened<Name extends keyof Calls>(json: string) {
  const { view, ...message } = JSON.parse(json) as { view?: object; reply?: object };
  return (view ? { reply: { ...message.reply, ...view } } : message) as Message<Name>;
}

import type { Puzzle } from "../engine/protocol";

/** Each puzzle of the path brings in one idea. */
export const path: { name: string; text: string; idea: string }[] = [
  {
    name: "A missing digit",
    text: "3? + 4 = 39",
    idea: "Start with the ones. What do you add to 4 to make 9?",
  },
  {
    name: "Carrying",
    text: "?7 + 2? = 83",
    idea: "The ones add up to 13, not 3. Carry the 1 to the tens.",
  },
  {
    name: "Taking away",
    text: "7? - ?4 = 38",
    idea: "Read it upwards as a sum: 38 and the middle number make the top one.",
  },
  { name: "Times tables", text: "?3 * 4 = 17?", idea: "Multiply the ones first, and carry." },
  {
    name: "One shape, one digit",
    text: "▲ + ▲ = ●4",
    idea: "A shape is the same digit wherever it stands.",
  },
  {
    name: "A longer answer",
    text: "▲▲ + ● = ●■■",
    idea: "If the answer is longer than what is added, its first digit is a carry.",
  },
  {
    name: "Last digits",
    text: "▲ + ▲ + ▲ = ●▲",
    idea: "Three times which digit ends in that same digit?",
  },
  {
    name: "Odd and even",
    text: "AB + B = BA",
    idea: "Twice any digit is even. Letters work as shapes do.",
  },
  {
    name: "Letters differ",
    text: "TO + GO = OUT",
    idea: "Once a letter has a digit, no other letter can have it.",
  },
  {
    name: "How big can it be?",
    text: "ABCD * 9 = DCBA",
    idea: "Nine times the number still has four digits, so it must be small.",
  },
  {
    name: "Putting it together",
    text: "EAT + THAT = APPLE",
    idea: "Begin at the left, where only carries reach.",
  },
  {
    name: "Hidden working",
    text: "?? * 89 = ??? + ?? = ????",
    idea: "The lengths of the rows are clues too.",
  },
  {
    name: "Trying cases",
    text: "SEND + MORE = MONEY",
    idea: "When no column tells more, pencil in what is left and try each.",
  },
];

/** It is -1 for a puzzle that is not on the path. */
export function placeOnPath({ text, rules }: Puzzle) {
  const hasRules = Object.values(rules).some((rule) => rule !== undefined);
  return hasRules ? -1 : path.findIndex((step) => step.text === text);
}

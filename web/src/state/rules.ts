import type { Rules } from "../engine/protocol.ts";

/** The rules that are on or off. `flag` is the command's name for setting `field` to `value`. */
export const switches = [
  { flag: "leading-zeros", field: "leading_zeros", value: true, label: "A word may start with 0" },
  {
    flag: "repeat-digits",
    field: "repeat_digits",
    value: true,
    label: "Letters may share a digit",
  },
  { flag: "no-lone-zero", field: "lone_zero", value: false, label: "A lone letter may not be 0" },
  {
    flag: "digits-as-letters",
    field: "digits_as_letters",
    value: true,
    label: "Written digits are unknowns",
  },
  {
    flag: "case-sensitive",
    field: "case_sensitive",
    value: true,
    label: "a and A are two letters",
  },
  {
    flag: "blanks-differ",
    field: "blanks_differ",
    value: true,
    label: "Blanks differ from letters",
  },
  { flag: "plain", field: "plain", value: true, label: "Only the literal reading" },
] as const;

export const usualBase = 10;
export const largestBase = 36;

export function baseOf(rules: Rules) {
  return rules.base ?? usualBase;
}

/** Digits past 9 are written A to Z. */
export function digitName(digit: number) {
  return digit.toString(largestBase).toUpperCase();
}

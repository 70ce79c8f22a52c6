import type { Sheet } from "../engine/protocol";
import { useSaved, type Format } from "../state/useSaved";

/** These two are saved, so their shapes are a promise. */
export interface Collected {
  text: string;
  /** The secret message that it was made to spell. */
  phrase?: string;
}

interface Collection {
  puzzles: Collected[];
  sheet: Sheet;
}

const usualSheet: Sheet = {
  title: "",
  paper: /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4",
  worked: false,
  points: false,
  decode_table: false,
  phrase: "",
};

const format: Format<Collection> = {
  version: 2,
  fresh: { puzzles: [], sheet: usualSheet },
  isWhole: ({ puzzles, sheet }) =>
    puzzles.every(({ text }) => typeof text === "string") && typeof sheet.title === "string",
  // Version 1 was a list of texts.
  migrate: (texts) => ({
    puzzles: (texts as string[]).map((text) => ({ text })),
    sheet: usualSheet,
  }),
};

export type CollectionState = ReturnType<typeof useCollection>;

export function useCollection() {
  const [{ puzzles, sheet }, change] = useSaved("collected", format);
  const changePuzzles = (next: (before: Collected[]) => Collected[]) =>
    change((before) => ({ ...before, puzzles: next(before.puzzles) }));
  return {
    puzzles,
    sheet,
    has: (text: string) => puzzles.some((own) => own.text === text),
    /** A puzzle that is there already keeps its place. */
    collect: (added: Collected[]) =>
      changePuzzles((before) => [
        ...new Map([...before, ...added].map((own) => [own.text, own])).values(),
      ]),
    drop: (texts: string[]) =>
      changePuzzles((before) => before.filter(({ text }) => !texts.includes(text))),
    /** It brings back an earlier list, and keeps what has been collected since. */
    restore: (earlier: Collected[]) =>
      changePuzzles((before) => [
        ...earlier,
        ...before.filter(({ text }) => earlier.every((own) => own.text !== text)),
      ]),
    changeSheet: (changed: Partial<Sheet>) =>
      change((before) => ({ ...before, sheet: { ...before.sheet, ...changed } })),
  };
}

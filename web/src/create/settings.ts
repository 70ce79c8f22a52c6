// What the form of Create holds, and the recipe that it means.

import type { Range, Recipe } from "../engine/protocol";
import type { Choice } from "../parts/fields";
import { levelRange, usualTheme } from "../parts/recipes";
import { randomSeed } from "../parts/words";

export const usual = {
  source: "theme",
  theme: usualTheme,
  words: "",
  search: "any",
  pattern: "",
  keyword: "",
  symbols: "shapes",
  letters: "",
  size: "",
  form: "",
  addends: "2,3",
  repeatWords: false,
  level: "",
  limit: "10",
  choice: "sample",
  phrase: "",
  seed: "",
};
export type Settings = typeof usual;

export const sources: Choice[] = [
  ["theme", "Theme"],
  ["words", "Words"],
  ["digits", "Missing digits"],
  ["symbols", "Shapes"],
  ["grid", "Grids"],
  ["keyword", "Keyword"],
  ["skeleton", "Skeletons"],
  ["term", "Graded set"],
];

const wordForms: Choice[] = [
  ["sum", "Sums"],
  ["subtraction", "Subtractions"],
  ["product", "Products"],
];
const longForms: Choice[] = [
  ["long-multiplication", "Long multiplication"],
  ["long-division", "Long division"],
  ["square-root", "Square root"],
];

/** These say which fields a source has. */
export function traitsOf({ source, search, form }: Settings) {
  const fromWords = source === "theme" || source === "words";
  const how = fromWords && (search !== "consecutive" || source === "words") ? search : "any";
  let forms: Choice[] = [];
  if (fromWords && how !== "pattern") forms = wordForms;
  if (source === "digits" || source === "symbols")
    forms = [...wordForms, ["division", "Divisions"]];
  if (source === "keyword" || source === "skeleton") forms = longForms;
  return {
    fromWords,
    how,
    forms,
    form: (forms.find(([name]) => name === form) ?? forms[0])?.[0],
    hasAddends: fromWords && how === "any",
    hasRepeats: fromWords && how !== "consecutive",
    hasLetters: fromWords || source === "symbols",
    hasPhrase: fromWords || source === "keyword",
  };
}

/** It says what is wrong with the settings, if the engine cannot. */
export function faultIn(settings: Settings) {
  if (!/^\d{0,15}$/.test(settings.seed.trim()))
    return "The seed must be a whole number of at most 15 digits, or be left empty.";
  if (traitsOf(settings).how === "pattern" && !settings.pattern.trim())
    return "Type a pattern, with {} for each word to find.";
  if (settings.source === "keyword" && !settings.keyword.trim() && !settings.phrase.trim())
    return "Give ten different letters, or a message for which each puzzle picks its own.";
  return "";
}

function pairIn(text: string) {
  return text ? (text.split(",").map(Number) as Range) : undefined;
}

export function recipeOf(settings: Settings): Recipe {
  const { source, theme, words, keyword, symbols, choice } = settings;
  const traits = traitsOf(settings);
  const many = Number(settings.limit);
  const seed = settings.seed.trim() ? Number(settings.seed) : randomSeed();
  if (source === "term") return { ramp: true, limit: many, seed };
  const own: Record<string, Partial<Recipe>> = {
    theme: { theme },
    words: { words },
    digits: { skeleton: true, size: pairIn(settings.size) },
    symbols: { symbols },
    grid: { form: "grid" },
    keyword: { keyword: keyword.trim() || undefined },
    skeleton: { skeleton: true },
  };
  // The best are chosen from a sample, which keeps the wait short.
  const sampleForBest = Math.max(500, 10 * many);
  return {
    form: traits.form,
    ...own[source],
    ...(traits.how === "pattern" && { pattern: settings.pattern }),
    ...(traits.how === "consecutive" && { consecutive: true }),
    ...(traits.hasAddends && { addends: pairIn(settings.addends) }),
    ...(traits.hasRepeats && { repeat_words: settings.repeatWords }),
    ...(traits.hasLetters && { letters: pairIn(settings.letters) }),
    ...(traits.hasPhrase && { phrase: settings.phrase.trim() }),
    ...(choice === "ramp" ? { ramp: true } : { difficulty: levelRange(settings.level) }),
    ...(choice === "best" ? { best: many, limit: sampleForBest } : { limit: many }),
    seed,
  };
}

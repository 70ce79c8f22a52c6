import { useState } from "preact/hooks";
import type { Range, Recipe } from "../engine/protocol";
import { Select, TextField, Tick, type Choice } from "../parts/fields";
import { levelRange, LevelSelect, longForms, ThemeSelect, usualTheme } from "../parts/recipes";
import { randomSeed } from "../parts/words";

const sources: Choice[] = [
  ["theme", "Theme"],
  ["words", "Words"],
  ["keyword", "Keyword"],
  ["skeleton", "Skeletons"],
];
const wordForms: Choice[] = [
  ["sum", "Sums"],
  ["subtraction", "Subtractions"],
  ["product", "Products"],
];
const addendRanges: Choice[] = [
  ["2,2", "2"],
  ["2,3", "2 or 3"],
  ["2,5", "2 to 5"],
  ["2,9", "2 to 9"],
];
const limits = ["5", "10", "20", "50", "200", "1000"].map((limit): Choice => [limit, limit]);

const usual = {
  source: "theme",
  theme: usualTheme,
  words: "",
  keyword: "",
  wordForm: "sum",
  longForm: "long-multiplication",
  addends: "2,3",
  repeatWords: false,
  level: "",
  limit: "10",
  phrase: "",
  seed: "",
};
type Settings = typeof usual;

function recipeOf(settings: Settings): Recipe {
  const { source, theme, words, keyword, repeatWords, phrase, seed } = settings;
  const common = {
    difficulty: levelRange(settings.level),
    limit: Number(settings.limit),
    seed: seed ? Number(seed) : randomSeed(),
  };
  if (source === "skeleton") return { ...common, skeleton: true, form: settings.longForm };
  if (source === "keyword") return { ...common, keyword, phrase, form: settings.longForm };
  const addends = settings.addends.split(",").map(Number) as Range;
  return {
    ...common,
    ...(source === "theme" ? { theme } : { words }),
    form: settings.wordForm,
    addends,
    repeat_words: repeatWords,
    phrase,
  };
}

export function RecipeForm({ onCreate }: { onCreate: (recipe: Recipe) => void }) {
  const [settings, setSettings] = useState(usual);
  const bind = <Name extends keyof Settings>(name: Name) => ({
    value: settings[name],
    onChange: (value: Settings[Name]) => setSettings((before) => ({ ...before, [name]: value })),
  });
  const { source } = settings;
  const fromWords = source === "theme" || source === "words";
  return (
    <form
      class="card recipe"
      onSubmit={(event) => {
        event.preventDefault();
        onCreate(recipeOf(settings));
      }}
    >
      <h1>Create</h1>
      <div class="segments" role="group" aria-label="Made from">
        {sources.map(([each, name]) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === source}
            onClick={() => bind("source").onChange(each)}
          >
            {name}
          </button>
        ))}
      </div>
      {source === "words" && (
        <label class="field">
          Paste a list or any text
          <textarea
            rows={6}
            required
            value={settings.words}
            onInput={({ currentTarget }) => bind("words").onChange(currentTarget.value)}
          />
        </label>
      )}
      <div class="fields">
        {source === "theme" && <ThemeSelect {...bind("theme")} />}
        {source === "keyword" && (
          <TextField label="Ten different letters" placeholder="BLACKSMITH" {...bind("keyword")} />
        )}
        {!fromWords && <Select label="Kind" choices={longForms} {...bind("longForm")} />}
        <LevelSelect {...bind("level")} />
        <Select label="How many" choices={limits} {...bind("limit")} />
        {fromWords && <Select label="Addends" choices={addendRanges} {...bind("addends")} />}
      </div>
      <details>
        <summary>More choices</summary>
        <div class="fields">
          {fromWords && <Select label="Kind" choices={wordForms} {...bind("wordForm")} />}
          <TextField label="Seed" placeholder="Random" pattern="\d{1,15}" {...bind("seed")} />
          {source !== "skeleton" && (
            <TextField label="Must spell this message" {...bind("phrase")} />
          )}
        </div>
        {fromWords && <Tick label="A word may be repeated" {...bind("repeatWords")} />}
      </details>
      <button class="primary">Create puzzles</button>
    </form>
  );
}

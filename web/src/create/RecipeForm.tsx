import { useRef, useState } from "preact/hooks";
import type { Recipe } from "../engine/protocol";
import { Select, TextField, Tick, type Choice } from "../parts/fields";
import { LevelSelect, ThemeSelect } from "../parts/recipes";
import { faultIn, recipeOf, sources, traitsOf, usual, type Settings } from "./settings";

const addendRanges: Choice[] = [
  ["2,2", "2"],
  ["2,3", "2 or 3"],
  ["2,5", "2 to 5"],
  ["2,9", "2 to 9"],
];
const letterRanges: Choice[] = [
  ["", "Any"],
  ["2,3", "2 or 3"],
  ["4,5", "4 or 5"],
  ["2,6", "Up to 6"],
  ["7,8", "7 or 8"],
  ["9,10", "9 or 10"],
];
const sizes: Choice[] = [
  ["", "To suit the level"],
  ["2,1", "2 and 1"],
  ["2,2", "2 and 2"],
  ["3,1", "3 and 1"],
  ["3,2", "3 and 2"],
  ["3,3", "3 and 3"],
  ["4,4", "4 and 4"],
];
const symbolSets: Choice[] = [
  ["shapes", "Shapes"],
  ["fruit", "Fruit"],
  ["ABCDEFGHJK", "Letters"],
];
const searches: Choice[] = [
  ["any", "Any words"],
  ["pattern", "Words that fill a pattern"],
  ["consecutive", "Words that follow one another"],
];
const choices: Choice[] = [
  ["sample", "A sample"],
  ["ramp", "All levels, easiest first"],
  ["best", "The most elegant"],
];
const limits = ["5", "10", "20", "30", "50", "200", "1000"].map((limit): Choice => [limit, limit]);

export function RecipeForm({ onCreate }: { onCreate: (recipe: Recipe) => void }) {
  const [settings, setSettings] = useState(usual);
  const [fault, setFault] = useState("");
  const more = useRef<HTMLDetailsElement>(null);
  const bind = <Name extends keyof Settings>(name: Name) => ({
    value: settings[name],
    onChange: (value: Settings[Name]) => {
      setFault("");
      setSettings((before) => ({ ...before, [name]: value }));
    },
  });
  const { source } = settings;
  const traits = traitsOf(settings);
  return (
    <form
      class="card recipe"
      onSubmit={(event) => {
        event.preventDefault();
        const found = faultIn(settings);
        setFault(found);
        if (!found) onCreate(recipeOf(settings));
        else if (more.current) more.current.open = true;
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
      {source === "term" && (
        <p class="quiet">From missing digits to hard word sums, easiest first.</p>
      )}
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
        {source === "symbols" && (
          <Select label="Symbols" choices={symbolSets} {...bind("symbols")} />
        )}
        {source === "digits" && (
          <Select label="Lengths of the numbers" choices={sizes} {...bind("size")} />
        )}
        {traits.fromWords && (
          <Select
            label="Use"
            choices={searches.slice(0, source === "words" ? 3 : 2)}
            {...bind("search")}
            value={traits.how}
          />
        )}
        {traits.how === "pattern" && (
          <TextField label="Pattern" placeholder="SEND + {} = MONEY" {...bind("pattern")} />
        )}
        {traits.form && (
          <Select label="Kind" choices={traits.forms} {...bind("form")} value={traits.form} />
        )}
        {source !== "term" && settings.choice !== "ramp" && <LevelSelect {...bind("level")} />}
        <Select label="How many" choices={limits} {...bind("limit")} />
        {traits.hasAddends && (
          <Select label="Addends" choices={addendRanges} {...bind("addends")} />
        )}
      </div>
      <details ref={more}>
        <summary>More choices</summary>
        <div class="fields">
          {source !== "term" && (
            <Select label="Which puzzles" choices={choices} {...bind("choice")} />
          )}
          {traits.hasLetters && (
            <Select label="Different letters" choices={letterRanges} {...bind("letters")} />
          )}
          <TextField label="Seed" placeholder="Random" {...bind("seed")} />
          {traits.hasPhrase && <TextField label="Must spell this message" {...bind("phrase")} />}
        </div>
        {traits.hasRepeats && <Tick label="A word may be repeated" {...bind("repeatWords")} />}
      </details>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      <button class="primary">Create puzzles</button>
    </form>
  );
}

import { useEffect, useState } from "preact/hooks";
import type { Puzzle, Recipe } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { FaultNote } from "../parts/FaultNote";
import { Select } from "../parts/fields";
import { easiestTheme, levelRange, LevelSelect, ThemeSelect, usualTheme } from "../parts/recipes";
import { randomSeed } from "../parts/words";
import { Working } from "../parts/Working";
import { linkTo } from "../state/link";
import { recipeOfTheDay } from "./daily";

const keywords = [
  "BLACKSMITH",
  "PATHFINDER",
  "BACKGROUND",
  "COMPLAINTS",
  "LUMBERJACK",
  "TRAMPOLINE",
];

const wordSum = "Word sum";
const kinds: Record<string, Partial<Recipe>> = {
  [wordSum]: { addends: [2, 4] },
  "Missing digits in a sum": { skeleton: true, form: "sum" },
  "Missing digits in a product": { skeleton: true, form: "product" },
  Shapes: { symbols: "shapes" },
  Grid: { form: "grid" },
  "Long multiplication": { form: "long-multiplication" },
  "Long division": { form: "long-division" },
  "Square root": { form: "square-root" },
  "Skeleton multiplication": { skeleton: true, form: "long-multiplication" },
  "Skeleton division": { skeleton: true, form: "long-division" },
};

export function NewPuzzle({ puzzle }: { puzzle: Puzzle }) {
  const [kind, setKind] = useState(wordSum);
  const [theme, setTheme] = useState(usualTheme);
  const [level, setLevel] = useState("2");
  const [said, setSaid] = useState({ text: "", isSeen: false });
  const job = useJob("generate");
  useEffect(() => {
    job.clear();
    setSaid({ text: "", isSeen: false });
  }, [kind, theme, level]);

  const chooseLevel = (chosen: string) => {
    setLevel(chosen);
    if (chosen === "1") setTheme(easiestTheme);
  };
  const open = (recipe: Recipe, unwanted?: string) => {
    setSaid({ text: "", isSeen: false });
    job.run(recipe, {
      onNews: ({ made }) => {
        if (!made || made.puzzle === unwanted) return;
        job.clear();
        setSaid({ text: `New puzzle: ${made.puzzle}`, isSeen: false });
        location.hash = linkTo("play", { text: made.puzzle, rules: {} });
        scrollTo(0, 0);
      },
      onReply: () =>
        setSaid({
          text: "That theme has no other puzzle of that difficulty. Try another.",
          isSeen: true,
        }),
    });
  };
  const draw = () => {
    const seed = randomSeed();
    const recipe = { ...kinds[kind], seed, limit: 2 };
    if (kind === wordSum) Object.assign(recipe, { theme, difficulty: levelRange(level) });
    if (/^(Long|Square)/.test(kind)) recipe.keyword = keywords[seed % keywords.length];
    // The second is there in case the first is the one on screen.
    open(recipe, puzzle.text);
  };

  return (
    <form
      class="card"
      onSubmit={(event) => {
        event.preventDefault();
        draw();
      }}
    >
      <div class="heading">
        <h2>Another puzzle</h2>
        <button type="button" onClick={() => open(recipeOfTheDay(new Date()))}>
          Puzzle of the day
        </button>
      </div>
      <div class="fields">
        <Select
          label="Kind"
          value={kind}
          onChange={setKind}
          choices={Object.keys(kinds).map((name) => [name, name])}
        />
        {kind === wordSum && <ThemeSelect value={theme} onChange={setTheme} />}
        {kind === wordSum && <LevelSelect value={level} onChange={chooseLevel} />}
        <button class="primary">New puzzle</button>
      </div>
      <Working job={job} label="Looking for a puzzle" />
      <FaultNote job={job} />
      <p class={said.isSeen ? undefined : "unseen"} role="status">
        {said.text}
      </p>
    </form>
  );
}

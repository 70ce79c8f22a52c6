import { useState } from "preact/hooks";
import type { Recipe } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { FaultNote } from "../parts/FaultNote";
import { Select, type Choice } from "../parts/fields";
import {
  easiestTheme,
  levelRange,
  LevelSelect,
  longForms,
  ThemeSelect,
  usualTheme,
} from "../parts/recipes";
import { randomSeed } from "../parts/words";
import { Working } from "../parts/Working";
import { linkTo } from "../state/link";

const keywords = [
  "BLACKSMITH",
  "PATHFINDER",
  "BACKGROUND",
  "COMPLAINTS",
  "LUMBERJACK",
  "TRAMPOLINE",
];

const kinds: Choice[] = [
  ["sum", "Word sum"],
  ...longForms,
  ["skeleton long-multiplication", "Skeleton multiplication"],
  ["skeleton long-division", "Skeleton division"],
];

export function NewPuzzle() {
  const [kind, setKind] = useState("sum");
  const [theme, setTheme] = useState(usualTheme);
  const [level, setLevel] = useState("2");
  const [drawn, setDrawn] = useState("");
  const job = useJob("generate");

  const chooseLevel = (chosen: string) => {
    setLevel(chosen);
    if (chosen === "1") setTheme(easiestTheme);
  };
  const draw = () => {
    const seed = randomSeed();
    const form = kind.replace("skeleton ", "");
    let source: Partial<Recipe> = { theme, difficulty: levelRange(level), addends: [2, 4] };
    if (kind !== "sum")
      source = form === kind ? { keyword: keywords[seed % keywords.length] } : { skeleton: true };
    job.run(
      { ...source, form, seed, limit: 1 },
      {
        onNews: ({ made }) => {
          if (!made) return;
          setDrawn(made.puzzle);
          location.hash = linkTo("play", { text: made.puzzle, rules: {} });
          scrollTo(0, 0);
        },
      },
    );
  };

  return (
    <form
      class="card"
      onSubmit={(event) => {
        event.preventDefault();
        draw();
      }}
    >
      <h2>Another puzzle</h2>
      <div class="fields">
        <Select label="Kind" value={kind} onChange={setKind} choices={kinds} />
        {kind === "sum" && <ThemeSelect value={theme} onChange={setTheme} />}
        {kind === "sum" && <LevelSelect value={level} onChange={chooseLevel} />}
        <button class="primary">New puzzle</button>
      </div>
      <Working job={job} label="Looking for a puzzle" />
      <FaultNote fault={job.error} />
      <p role="status">
        {!job.running &&
          job.reply?.puzzles === 0 &&
          "That theme has no puzzle of that difficulty. Try another."}
      </p>
      <p class="unseen" role="status">
        {drawn && `New puzzle: ${drawn}`}
      </p>
    </form>
  );
}

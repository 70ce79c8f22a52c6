import { useEffect, useState } from "preact/hooks";
import type { Generated, Recipe } from "../engine/protocol";
import { useJob, type Job } from "../engine/useJob";
import { FaultNote } from "../parts/FaultNote";
import { Level } from "../parts/Level";
import { capitalised, plural } from "../parts/words";
import { Working } from "../parts/Working";
import { linkTo } from "../state/link";
import { useSaved } from "../state/useSaved";
import { RecipeForm } from "./RecipeForm";
import { Worksheet } from "./Worksheet";

interface Batch {
  recipe: Recipe;
  puzzles: Generated[];
  done?: number;
  leftOut?: string;
}

/** It stays in the page while another view is shown, but does no work then. */
export function Create({ active }: { active: boolean }) {
  const job = useJob("generate");
  const [batch, setBatch] = useState<Batch>();
  const [collected, changeCollected] = useSaved<string[]>("collected", [], isListOfTexts);
  const collect = (texts: string[]) =>
    changeCollected((before) => [...new Set([...before, ...texts])]);
  const drop = (texts: string[]) =>
    changeCollected((before) => before.filter((text) => !texts.includes(text)));

  useEffect(() => {
    if (!active && job.running) job.stop();
  }, [active]);

  const create = (recipe: Recipe) => {
    setBatch({ recipe, puzzles: [] });
    job.clear();
    job.run(
      { ...recipe, grade: true },
      {
        onNews: ({ made, ...news }) =>
          setBatch(
            (before) =>
              before && { ...before, ...news, puzzles: before.puzzles.concat(made ?? []) },
          ),
      },
    );
  };
  const puzzles = batch?.puzzles ?? [];
  return (
    <div class="create">
      <RecipeForm onCreate={create} />
      <section class="card made" aria-label="New puzzles">
        <div class="heading">
          <p class="quiet" role="status">
            {batch
              ? summary(batch, job)
              : "Every puzzle that arrives here has exactly one solution."}
          </p>
          {puzzles.length > 0 && (
            <button type="button" onClick={() => collect(puzzles.map(({ puzzle }) => puzzle))}>
              Collect all
            </button>
          )}
        </div>
        <Working job={job} label="Searching" done={batch?.done} />
        <FaultNote fault={job.error} />
        {batch?.leftOut && <p class="quiet">{capitalised(batch.leftOut)}.</p>}
        <ol class="puzzles">
          {puzzles.map(({ puzzle: text, difficulty }) => (
            <li key={text}>
              <label class="tick">
                <input
                  type="checkbox"
                  aria-label={`Collect ${text}`}
                  checked={collected.includes(text)}
                  onChange={({ currentTarget }) => (currentTarget.checked ? collect : drop)([text])}
                />
                <span class="text">{text}</span>
              </label>
              {difficulty && <Level level={difficulty.level} />}
              <a
                class="button"
                href={linkTo("play", { text, rules: {} })}
                aria-label={`Play ${text}`}
              >
                Play
              </a>
            </li>
          ))}
        </ol>
      </section>
      <Worksheet
        active={active}
        puzzles={collected}
        phrase={batch?.recipe.phrase ?? ""}
        onDrop={drop}
      />
    </div>
  );
}

function isListOfTexts(texts: string[]) {
  return texts.every((text) => typeof text === "string");
}

function summary({ recipe, puzzles }: Batch, job: Job<"generate">) {
  if (job.error) return "";
  if (job.running) return "Puzzles appear as they are found.";
  const made = `${plural(puzzles.length, "puzzle")} from seed ${recipe.seed}.`;
  if (job.stopped) return `Stopped after ${made}`;
  if (puzzles.length === 0)
    return "No puzzle has exactly one solution and meets these choices. Try more words or more addends.";
  return puzzles.length < recipe.limit ? `${made} There are no more.` : made;
}

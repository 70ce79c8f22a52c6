import { useEffect, useState } from "preact/hooks";
import type { Generated, Recipe } from "../engine/protocol";
import { useJob, type Job } from "../engine/useJob";
import { useTitles } from "../engine/useTitles";
import { Clues } from "../parts/Clues";
import { FaultNote } from "../parts/FaultNote";
import { TextField } from "../parts/fields";
import { Level } from "../parts/Level";
import { capitalised, plural } from "../parts/words";
import { Working } from "../parts/Working";
import { linkTo } from "../state/link";
import { RecipeForm } from "./RecipeForm";
import { useCollection } from "./useCollection";
import { Worksheet } from "./Worksheet";

interface Batch {
  recipe: Recipe;
  puzzles: Generated[];
  done?: number;
  leftOut?: string;
  notice?: string;
}

/** It stays in the page while another view is shown, but does no work then. */
export function Create({ active }: { active: boolean }) {
  const job = useJob("generate");
  const [batch, setBatch] = useState<Batch>();
  const [nearMiss, setNearMiss] = useState("");
  const collection = useCollection();
  const puzzles = batch?.puzzles ?? [];
  const titleOf = useTitles(puzzles.map(({ puzzle }) => puzzle));
  const collect = (texts: string[]) =>
    collection.collect(texts.map((text) => ({ text, phrase: batch?.recipe.phrase || undefined })));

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
              before && {
                ...before,
                ...news,
                puzzles: made ? [...before.puzzles, made] : before.puzzles,
              },
          ),
      },
    );
  };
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
        <FaultNote job={{ ...job, retry: () => batch && create(batch.recipe) }} />
        {batch?.leftOut && <p class="quiet">{capitalised(batch.leftOut)}.</p>}
        <ol class="puzzles">
          {puzzles.map(({ puzzle: text, difficulty }) => (
            <li key={text}>
              <label class="tick">
                <input
                  type="checkbox"
                  aria-label={`Collect ${titleOf(text)}`}
                  checked={collection.has(text)}
                  onChange={({ currentTarget }) =>
                    (currentTarget.checked ? collect : collection.drop)([text])
                  }
                />
                <span class="text">{titleOf(text)}</span>
              </label>
              {difficulty && <Level level={difficulty.level} />}
              <a
                class="button"
                href={linkTo("play", { text, rules: {} })}
                aria-label={`Play ${titleOf(text)}`}
              >
                Play
              </a>
            </li>
          ))}
        </ol>
      </section>
      <div class="onward">
        <Worksheet active={active} collection={collection} />
        <section class="card">
          <h2>Mend a near miss</h2>
          <TextField
            label="A puzzle with several solutions"
            placeholder="TWO + TWO = FOUR"
            value={nearMiss}
            onChange={setNearMiss}
          />
          {nearMiss.trim() && (
            <Clues
              puzzle={{ text: nearMiss, rules: {} }}
              onCollect={(text) => collection.collect([{ text }])}
            />
          )}
        </section>
      </div>
    </div>
  );
}

function summary({ recipe, puzzles, notice }: Batch, job: Job<"generate">) {
  if (job.error) return "";
  if (job.running && notice) return `${capitalised(notice)}.`;
  if (job.running)
    return recipe.ramp || recipe.best
      ? "The puzzles appear once all are chosen."
      : "Puzzles appear as they are found.";
  const made = `${plural(puzzles.length, "puzzle")} from seed ${recipe.seed}.`;
  if (job.stopped) return `Stopped after ${made}`;
  if (puzzles.length === 0)
    return `No puzzle has exactly one solution and meets these choices. ${capitalised(job.reply?.advice ?? "")}.`;
  return puzzles.length < (recipe.best ?? recipe.limit) ? `${made} There are no more.` : made;
}

import { useEffect, useState } from "preact/hooks";
import type { Sheet } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { useTitles } from "../engine/useTitles";
import { FaultNote } from "../parts/FaultNote";
import { Select, TextField, Tick, type Choice } from "../parts/fields";
import { keepFocusNearby } from "../parts/focus";
import { plural } from "../parts/words";
import { Working } from "../parts/Working";
import { linkTo } from "../state/link";
import { Preview } from "./Preview";
import type { Collected, CollectionState } from "./useCollection";

const papers: Choice[] = [
  ["a4", "A4"],
  ["letter", "Letter"],
];

export function Worksheet({
  active,
  collection,
}: {
  active: boolean;
  collection: CollectionState;
}) {
  const { puzzles, sheet } = collection;
  const bind = <Name extends keyof Sheet>(name: Name) => ({
    value: sheet[name],
    onChange: (value: Sheet[Name]) => collection.changeSheet({ [name]: value }),
  });
  const job = useJob("worksheet");
  // A hidden dialog would block the view that took its place, and an error is about what was there.
  useEffect(job.clear, [active, puzzles, sheet]);
  const [beforeRemovals, setBeforeRemovals] = useState<Collected[][]>([]);
  const remove = (removed: Collected[]) => (event: MouseEvent) => {
    // The second click of a double click lands on the button that has moved up.
    if (event.detail > 1) return;
    keepFocusNearby(event);
    setBeforeRemovals([...beforeRemovals, puzzles]);
    collection.drop(removed.map(({ text }) => text));
  };
  const undo = (event: MouseEvent) => {
    if (event.detail > 1) return;
    if (beforeRemovals.length === 1) keepFocusNearby(event);
    collection.restore(beforeRemovals.at(-1) ?? []);
    setBeforeRemovals(beforeRemovals.slice(0, -1));
  };

  return (
    <form
      class="card worksheet"
      onSubmit={(event) => {
        event.preventDefault();
        const lines = puzzles.map(({ text, phrase }) =>
          JSON.stringify({ puzzle: text, phrase: phrase ? { text: phrase } : undefined }),
        );
        job.run({ ...sheet, puzzles: lines.join("\n") });
      }}
    >
      <h2>Worksheet</h2>
      {puzzles.length === 0 ? (
        <p class="quiet">Tick puzzles to collect them for printing, with a key.</p>
      ) : (
        <CollectedList puzzles={puzzles} remove={remove} />
      )}
      {beforeRemovals.length > 0 && (
        <button type="button" onClick={undo}>
          Undo the removal
        </button>
      )}
      {puzzles.length > 0 && (
        <>
          <div class="fields">
            <TextField label="Title" {...bind("title")} />
            <Select label="Paper" choices={papers} {...bind("paper")} />
            <TextField
              label="Secret message"
              placeholder="For those with none"
              {...bind("phrase")}
            />
          </div>
          <div>
            <Tick label="Add worked solutions" {...bind("worked")} />
            <Tick label="Show points" {...bind("points")} />
            <Tick label="Add a table to decode with" {...bind("decode_table")} />
          </div>
          <button class="primary">Print view</button>
          <Working job={job} label="Laying out" />
          <FaultNote job={job} />
        </>
      )}
      {job.reply && <Preview html={job.reply.html} onClose={job.clear} />}
    </form>
  );
}

interface ListProps {
  puzzles: Collected[];
  remove: (removed: Collected[]) => (event: MouseEvent) => void;
}

function CollectedList({ puzzles, remove }: ListProps) {
  const titleOf = useTitles(puzzles.map(({ text }) => text));
  return (
    <details>
      <summary>{plural(puzzles.length, "puzzle")} collected</summary>
      <ol class="collected">
        {puzzles.map((own) => (
          <li key={own.text}>
            <span class="text">
              <a href={linkTo("play", { text: own.text, rules: {} })}>{titleOf(own.text)}</a>
              {own.phrase && <span class="quiet"> spells “{own.phrase}”</span>}
            </span>
            <button
              type="button"
              aria-label={`Remove ${titleOf(own.text)}`}
              onClick={remove([own])}
            >
              Remove
            </button>
          </li>
        ))}
      </ol>
      <button type="button" onClick={remove(puzzles)}>
        Remove all
      </button>
    </details>
  );
}

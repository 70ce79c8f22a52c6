import { useEffect } from "preact/hooks";
import type { Puzzle } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { FaultNote } from "../parts/FaultNote";
import { Working } from "../parts/Working";
import { puzzleQuery } from "../state/link";

interface Props {
  puzzle: Puzzle;
  onChange: (puzzle: Puzzle) => void;
}

/** Finds the bases in which the puzzle has a solution, and offers each. */
export function Bases({ puzzle, onChange }: Props) {
  const job = useJob("bases");
  const inAnyBase = { ...puzzle, rules: { ...puzzle.rules, base: undefined, digits: undefined } };
  useEffect(job.clear, [puzzleQuery(inAnyBase)]);
  const bases = job.reply?.bases;
  return (
    <div class="examples bases">
      {!bases && (
        <button type="button" disabled={job.running} onClick={() => job.run(inAnyBase)}>
          Which bases work?
        </button>
      )}
      <Working job={job} label="Trying each base" />
      <FaultNote job={job} />
      <span class="quiet" aria-live="polite">
        {bases && (bases.length > 0 ? "It has a solution in base" : "No base up to 36 works.")}
      </span>
      {bases?.map((base) => (
        <button
          key={base}
          type="button"
          aria-pressed={base === puzzle.rules.base}
          onClick={() => onChange({ ...puzzle, rules: { ...inAnyBase.rules, base } })}
        >
          {base}
        </button>
      ))}
    </div>
  );
}

import { useEffect, useState } from "preact/hooks";
import { valuesOf } from "../engine/digits";
import type { Entry, Hint, Puzzle } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { FaultNote } from "../parts/FaultNote";
import { keepFocusNearby } from "../parts/focus";
import { Steps } from "../parts/Steps";
import { Working } from "../parts/Working";
import type { Game } from "./useGame";

const strengths = ["Where to look", "Which rule", "The step"];

/** The engine takes the carries as a list from the ones on, and the game counts columns from 1. */
function listOf(carries: Game["carries"]) {
  const columns = Math.max(0, ...Object.keys(carries).map(Number));
  return Array.from({ length: columns }, (_, at) => carries[at + 1] ?? "?").join();
}

/** A hint for the digits and carries as they stand. It goes when they change. */
export function useHints(puzzle: Puzzle, game: Game) {
  const { entries } = game;
  const carries = listOf(game.carries);
  const job = useJob("hint");
  const [strength, setStrength] = useState(0);
  useEffect(() => {
    job.clear();
    setStrength(0);
  }, [entries, carries]);
  const shown = strength > 0 ? job.reply : undefined;
  return {
    job,
    strength,
    shown,
    lit: shown?.steps?.[shown.keyStep]?.cells,
    ask: (wanted: number) => {
      setStrength(wanted === strength && shown ? 0 : wanted);
      if (!job.reply && !job.running) job.run({ ...puzzle, entries, carries });
    },
  };
}

interface Props {
  hints: ReturnType<typeof useHints>;
  game: Game;
}

export function Hints({ hints: { job, strength, shown, ask }, game }: Props) {
  const last = shown?.steps?.at(-1);
  const values = shown && last ? valuesOf(shown.names, last) : [];
  const found = values.flatMap(([digit, other], symbol): Entry[] =>
    digit !== undefined && other === undefined && game.digits[symbol] === undefined
      ? [[symbol, digit]]
      : [],
  );
  return (
    <section class="hints" aria-label="Hints">
      <div class="segments">
        <span class="quiet">Hint:</span>
        {strengths.map((name, at) => (
          <button
            key={name}
            type="button"
            aria-pressed={strength === at + 1}
            onClick={() => ask(at + 1)}
          >
            {name}
          </button>
        ))}
      </div>
      <div
        class="hint"
        role="status"
        tabIndex={shown && strength === strengths.length ? 0 : undefined}
      >
        {shown && <HintText hint={shown} strength={strength} />}
      </div>
      {strength === strengths.length &&
        !shown?.mistake &&
        !last?.contradiction &&
        found.length > 0 && (
          <button
            type="button"
            onClick={(event) => {
              keepFocusNearby(event);
              game.enter(found);
            }}
          >
            Fill it in
          </button>
        )}
      <Working job={job} label="Looking for a hint" />
      <FaultNote job={job} />
    </section>
  );
}

function HintText({ hint, strength }: { hint: Hint; strength: number }) {
  const { steps, introduction } = hint;
  return (
    <>
      {hint.message && (
        <p>
          {hint.mistake && <strong>A mistake. </strong>}
          {hint.message}
        </p>
      )}
      {steps && (
        <p>
          {hint.where} {strength > 1 && hint.rule}
        </p>
      )}
      {steps && strength > 2 && (
        <>
          <Steps steps={steps} />
          <p class="quiet">{introduction?.join(" ")}</p>
        </>
      )}
    </>
  );
}

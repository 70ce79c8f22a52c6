import { useEffect, useState } from "preact/hooks";
import { valuesOf } from "../engine/digits";
import type { Explained, Possible, Puzzle } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { BoardView } from "../parts/BoardView";
import { FaultNote } from "../parts/FaultNote";
import { Action, TextField } from "../parts/fields";
import { Level } from "../parts/Level";
import { Sentences } from "../parts/Sentences";
import { Steps, StepText } from "../parts/Steps";
import { plural } from "../parts/words";
import { Working } from "../parts/Working";
import { linkTo } from "../state/link";
import { Candidates } from "./Candidates";

export function Explain({ puzzle }: { puzzle: Puzzle }) {
  const job = useJob("explain");
  const [answer, setAnswer] = useState("");
  const run = () => job.run({ ...puzzle, answer: answer.trim() });
  useEffect(run, []);
  const question = (
    <form
      class="card"
      onSubmit={(event) => {
        event.preventDefault();
        job.clear();
        run();
      }}
    >
      <div class="fields">
        <TextField
          label="Prove only the value of"
          placeholder="all the letters"
          value={answer}
          onChange={setAnswer}
        />
        <button>Prove</button>
      </div>
    </form>
  );
  return (
    <>
      {job.reply ? (
        <Proof explained={job.reply} />
      ) : (
        <div class="opening">
          <h1 class="unseen">Explain</h1>
          <Working job={job} label="Looking for a short proof" />
          {job.stopped && <Action label="Try again" enabled onClick={run} />}
          <FaultNote fault={job.error}>
            <a href={linkTo("solve", puzzle)}>Mend the puzzle</a>
          </FaultNote>
        </div>
      )}
      <div class="only-asked">{question}</div>
    </>
  );
}

/** What was possible just before a step. The steps of cases that have failed no longer count. */
function possibleBefore({ steps, start }: Explained, taken: number): Possible {
  let deepest = Infinity;
  for (const step of steps.slice(0, Math.max(taken - 1, 0)).toReversed()) {
    if (step.contradiction) deepest = Math.min(deepest, step.depth - 1);
    else if (step.depth <= deepest) return step;
  }
  return start;
}

function Proof({ explained }: { explained: Explained }) {
  const { board, steps, start, introduction, conclusion, lines, sentences, difficulty } = explained;
  const names = [...explained.names, ...Object.keys(start.carries ?? {})];
  const [taken, setTaken] = useState(0);
  const step = steps[taken - 1];
  const values = valuesOf(names, step ?? start);
  const known = values.map(([first, second]) => (second === undefined ? first : undefined));
  const go = (to: number) => setTaken(Math.min(Math.max(to, 0), steps.length));

  return (
    <div class="explain">
      <section class="card stage">
        <h1 class="puzzle-title">{board.title}</h1>
        <Sentences kind="question" texts={board.questions} />
        <p class="lead">
          <Level level={difficulty.level} /> · {plural(steps.length, "step")}
        </p>
        <BoardView
          board={board}
          digits={known}
          lit={step?.cells}
          carry={(column) => {
            const value = known[names.indexOf(`c${column}`, board.symbols.length)];
            return (
              <span class="carry" data-filled={value !== undefined || undefined}>
                {value}
              </span>
            );
          }}
        />
        <Sentences kind="note" texts={board.notes} />
      </section>
      <div class="aside">
        <section class="card stepper" aria-label="Proof">
          <div class="stepping">
            <Action label="Back" enabled={taken > 0} onClick={() => go(taken - 1)} />
            <input
              type="range"
              aria-label="Step"
              min={0}
              max={steps.length}
              value={taken}
              onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
            />
            <Action
              label="Next"
              primary
              enabled={taken < steps.length}
              onClick={() => go(taken + 1)}
            />
          </div>
          <div class="step" role="status">
            <h2>
              {step ? `Step ${taken} of ${steps.length}` : "Before we start"}
              {step && step.depth > 0 && (
                <span class="badge">{step.contradiction ? "this case fails" : "supposing"}</span>
              )}
            </h2>
            {step && <StepText step={step} />}
            {!step && steps.length > 0 && (
              <p>
                Press Next to follow the proof. The column in question lights up, and digits are
                crossed out as they are ruled out.
              </p>
            )}
            {taken === steps.length && <p class="conclusion">{conclusion}</p>}
            {taken === steps.length && <Sentences kind="answer" texts={[...lines, ...sentences]} />}
          </div>
        </section>
        <Candidates
          board={board}
          values={values}
          before={valuesOf(names, possibleBefore(explained, taken))}
        />
      </div>
      <section class="card">
        <h2>The proof so far</h2>
        <p class="quiet">{introduction.join(" ")}</p>
        <Steps steps={steps.slice(0, taken)} />
      </section>
    </div>
  );
}

import { useEffect } from "preact/hooks";
import { valuesOf } from "../engine/digits";
import type { Explained, Puzzle } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { BoardView } from "../parts/BoardView";
import { FaultNote } from "../parts/FaultNote";
import { Action, TextField } from "../parts/fields";
import { Level } from "../parts/Level";
import { Sentences } from "../parts/Sentences";
import { Steps, StepText } from "../parts/Steps";
import { plural } from "../parts/words";
import { Working } from "../parts/Working";
import { linkTo, puzzleQuery } from "../state/link";
import { useKept } from "../state/useKept";
import { Candidates } from "./Candidates";
import { possibleBefore, provedBy, suppositionsAt } from "./history";

export function Explain({ puzzle }: { puzzle: Puzzle }) {
  const job = useJob("explain");
  const [answer, setAnswer] = useKept(`answer?${puzzleQuery(puzzle)}`, "");
  const [proof, setProof] = useKept<{ explained: Explained; taken: number } | undefined>(
    `proof?${puzzleQuery(puzzle)}`,
    undefined,
  );
  const run = () => {
    setProof(undefined);
    job.run(
      { ...puzzle, answer: answer.trim() },
      { onReply: (explained) => setProof({ explained, taken: 0 }) },
    );
  };
  useEffect(() => {
    if (!proof) run();
  }, []);
  const question = (
    <form
      class="card"
      onSubmit={(event) => {
        event.preventDefault();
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
      {proof ? (
        <Proof {...proof} setTaken={(taken) => setProof({ ...proof, taken })} />
      ) : (
        <div class="opening">
          <h1 class="unseen">Explain</h1>
          <Working job={job} label="Looking for a short proof" />
          {job.stopped && <Action label="Try again" enabled onClick={run} />}
          <FaultNote job={job}>
            <a href={linkTo("solve", puzzle)}>Mend the puzzle</a>
          </FaultNote>
        </div>
      )}
      <div class="only-asked">{question}</div>
    </>
  );
}

interface ProofProps {
  explained: Explained;
  taken: number;
  setTaken: (taken: number) => void;
}

function Proof({ explained, taken, setTaken }: ProofProps) {
  const { board, steps, start, introduction, conclusion, lines, sentences, difficulty } = explained;
  const names = [...explained.names, ...Object.keys(start.carries ?? {})];

  const step = steps[taken - 1];
  const values = valuesOf(names, step ?? start);
  const known = values.map(([first, second]) => (second === undefined ? first : undefined));
  const proved = valuesOf(names, provedBy(explained, taken));
  const supposed = known.flatMap((value, at) =>
    value !== undefined && proved[at]?.length !== 1 ? at : [],
  );
  const suppositions = suppositionsAt(steps, taken);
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
          supposed={supposed}
          lit={step?.cells}
          carry={(column) => {
            const at = names.indexOf(`c${column}`, board.symbols.length);
            const value = known[at];
            return (
              <span
                class="carry"
                data-filled={value !== undefined || undefined}
                data-supposed={supposed.includes(at) || undefined}
              >
                {value}
              </span>
            );
          }}
        />
        {suppositions.length > 0 && (
          <p class="supposing">
            Supposing {suppositions.map(({ facts }) => facts.join(" and ")).join(", and then ")}.
            Digits in italics rest on that.
          </p>
        )}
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
            {step && step.uses.length > 0 && (
              <div class="examples cited">
                <span class="quiet">It rests on</span>
                {step.uses.map((number) => (
                  <button key={number} type="button" onClick={() => go(number)}>
                    {[`step ${number}`, ...(steps[number - 1]?.facts.slice(0, 1) ?? [])].join(": ")}
                  </button>
                ))}
              </div>
            )}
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
        <Steps steps={steps.slice(0, taken)} cited={step?.uses} />
      </section>
    </div>
  );
}

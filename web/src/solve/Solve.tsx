import { useEffect, useRef, useState } from "preact/hooks";
import type { Fault, Puzzle } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { FaultNote } from "../parts/FaultNote";
import { Select, TextField, type Choice } from "../parts/fields";
import { Working } from "../parts/Working";
import { puzzleQuery } from "../state/link";
import { Bases } from "./Bases";
import { examples } from "./examples";
import { Result } from "./Result";
import { RuleSwitches } from "./RuleSwitches";

const mostListed = 200;
const pauseMs = 120;
const questions: Choice[] = [
  ["answer", "The value"],
  ["maximize", "The greatest value"],
  ["minimize", "The least value"],
];

interface Props {
  puzzle: Puzzle;
  onChange: (puzzle: Puzzle) => void;
}

export function Solve({ puzzle, onChange }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  const job = useJob("solve");
  const [wanted, setWanted] = useState("answer");
  const [expression, setExpression] = useState("");
  const blank = puzzle.text.trim() === "";

  useEffect(() => {
    if (blank) {
      job.clear();
      return;
    }
    let current = true;
    // A first short try shows the reading and some solutions while a long count goes on.
    const request = { ...puzzle, limit: mostListed, [wanted]: expression.trim() };
    const onReply = ({ complete }: { complete: boolean }) => {
      if (current && !complete) job.run(request);
    };
    const timer = setTimeout(() => job.run({ ...request, timeout: 0.3 }, { onReply }), pauseMs);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [puzzleQuery(puzzle), wanted, expression]);

  const goTo = (fault: Fault) => {
    area.current?.focus();
    area.current?.setSelectionRange(...spanOf(puzzle.text, fault));
  };
  const fault = job.error;
  return (
    <div class="solve">
      <section class="card entry">
        <h1>Solve</h1>
        <label class="field">
          Type or paste a puzzle, on one line or as it is printed
          <textarea
            ref={area}
            class="typed"
            value={puzzle.text}
            rows={Math.min(Math.max(puzzle.text.split("\n").length, 3), 20)}
            wrap={puzzle.text.includes("\n") ? "off" : "soft"}
            spellcheck={false}
            autocapitalize="off"
            aria-invalid={fault !== undefined}
            onInput={({ currentTarget }) => onChange({ ...puzzle, text: currentTarget.value })}
          />
        </label>
        <div class="fields">
          <Select label="Also find" value={wanted} onChange={setWanted} choices={questions} />
          <TextField
            label="Of the expression"
            placeholder="Such as A + B"
            value={expression}
            onChange={setExpression}
          />
        </div>
        <FaultNote fault={fault}>
          {fault && fault.line > 0 && (
            <button type="button" onClick={() => goTo(fault)}>
              Go there
            </button>
          )}
        </FaultNote>
        <div class="examples" role="group" aria-label="Examples">
          <span class="quiet">Try:</span>
          {examples.map(([name, text]) => (
            <button
              key={name}
              type="button"
              onClick={() => {
                setExpression("");
                onChange({ text, rules: {} });
              }}
            >
              {name}
            </button>
          ))}
        </div>
      </section>
      <section class="card result" aria-label="Result">
        <Working job={job} label="Counting" />
        <Result solved={job.reply} stopped={job.stopped} puzzle={puzzle} />
        {!blank && <Bases puzzle={puzzle} onChange={onChange} />}
      </section>
      <RuleSwitches
        rules={puzzle.rules}
        baseOfText={job.reply?.board.rules.base}
        onChange={(rules) => onChange({ ...puzzle, rules })}
      />
    </div>
  );
}

/** The engine counts characters as they are seen, and a text area counts UTF-16 units. */
function spanOf(text: string, { line, column }: Fault): [number, number] {
  const lines = text.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  const own = lines[line - 1] ?? "";
  const at = Array.from(new Intl.Segmenter().segment(own))[column - 1];
  const offset = start + (at?.index ?? own.length);
  return [offset, offset + (at?.segment.length ?? 0)];
}

import { useEffect, useRef, useState } from "preact/hooks";
import type { Fault, Puzzle } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { FaultNote } from "../parts/FaultNote";
import { Working } from "../parts/Working";
import { puzzleQuery } from "../state/link";
import { examples } from "./examples";
import { Result } from "./Result";
import { RuleSwitches } from "./RuleSwitches";

const mostListed = 200;
const pauseMs = 120;

interface Props {
  puzzle: Puzzle;
  /** Hears of each puzzle that could be read. */
  onRead: (puzzle: Puzzle) => void;
}

export function Solve({ puzzle, onRead }: Props) {
  const [draft, setDraft] = useState(puzzle);
  const [answered, setAnswered] = useState(puzzle);
  const area = useRef<HTMLTextAreaElement>(null);
  const job = useJob("solve");
  const blank = draft.text.trim() === "";

  // A link may bring another puzzle.
  useEffect(() => {
    if (puzzle !== answered) setDraft(puzzle);
  }, [puzzle]);

  useEffect(() => {
    if (blank) {
      job.clear();
      return;
    }
    let current = true;
    // A first short try shows the reading and some solutions while a long count goes on.
    const request = { ...draft, limit: mostListed };
    const onReply = ({ complete }: { complete: boolean }) => {
      setAnswered(draft);
      onRead(draft);
      if (current && !complete) job.run(request);
    };
    const timer = setTimeout(() => job.run({ ...request, seconds: 0.3 }, { onReply }), pauseMs);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [puzzleQuery(draft)]);

  const goTo = (fault: Fault) => {
    area.current?.focus();
    area.current?.setSelectionRange(...spanOf(draft.text, fault));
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
            value={draft.text}
            rows={Math.min(Math.max(draft.text.split("\n").length, 3), 20)}
            wrap={draft.text.includes("\n") ? "off" : "soft"}
            spellcheck={false}
            autocapitalize="off"
            aria-invalid={fault !== undefined}
            onInput={({ currentTarget }) => setDraft({ ...draft, text: currentTarget.value })}
          />
        </label>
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
            <button key={name} type="button" onClick={() => setDraft({ text, rules: {} })}>
              {name}
            </button>
          ))}
        </div>
      </section>
      <section class="card result" aria-label="Result">
        <Working job={job} label="Counting" />
        <Result solved={job.reply} stopped={job.stopped} puzzle={answered} />
      </section>
      <RuleSwitches rules={draft.rules} onChange={(rules) => setDraft({ ...draft, rules })} />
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

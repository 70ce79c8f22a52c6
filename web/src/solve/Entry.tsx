import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fault, Puzzle } from "../engine/protocol";
import type { Job } from "../engine/useJob";
import { FaultNote } from "../parts/FaultNote";
import { examples } from "./examples";

interface Props {
  puzzle: Puzzle;
  job: Job<"solve">;
  onChange: (puzzle: Puzzle) => void;
  onExample: () => void;
  children: ComponentChildren;
}

/** Where the puzzle is typed. An example sets the user's own text aside, and does not lose it. */
export function Entry({ puzzle, job, onChange, onExample, children }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  const [setAside, setSetAside] = useState<Puzzle>();
  // Text that is put in from outside would confuse the browser's undo, so it gets a new area.
  const [areas, setAreas] = useState({ count: 0, focus: false });
  useLayoutEffect(() => {
    if (areas.focus) area.current?.focus();
  }, [areas]);
  const isExample = examples.some(([, text]) => text === puzzle.text);

  const tryExample = (text: string) => {
    if (!isExample && puzzle.text.trim()) setSetAside(puzzle);
    setAreas({ count: areas.count + 1, focus: false });
    onExample();
    onChange({ text, rules: {} });
  };
  const bringBack = (own: Puzzle) => {
    setSetAside(undefined);
    setAreas({ count: areas.count + 1, focus: true });
    onChange(own);
  };
  const undoExample = (event: KeyboardEvent) => {
    if (!setAside || !isExample || event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    bringBack(setAside);
  };
  const goTo = (fault: Fault) => {
    area.current?.setSelectionRange(...spanOf(puzzle.text, fault));
    area.current?.focus();
  };
  const fault = job.error;
  return (
    <section class="card entry" onKeyDown={undoExample}>
      <h1>Solve</h1>
      <label class="field">
        Type or paste a puzzle, on one line or as it is printed
        <textarea
          key={areas.count}
          ref={area}
          class="typed"
          value={puzzle.text}
          rows={Math.min(Math.max(puzzle.text.split("\n").length, 3), 20)}
          wrap={puzzle.text.includes("\n") ? "off" : "soft"}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={fault !== undefined && !fault.isTheEngines}
          onInput={({ currentTarget }) =>
            onChange({ text: currentTarget.value, rules: { ...puzzle.rules, reading: undefined } })
          }
        />
      </label>
      {children}
      <div class="examples" role="group" aria-label="Examples">
        <span class="quiet">Try:</span>
        {examples.map(([name, text]) => (
          <button key={name} type="button" onClick={() => tryExample(text)}>
            {name}
          </button>
        ))}
        {setAside && (
          <button type="button" class="primary" onClick={() => bringBack(setAside)}>
            Bring back my text
          </button>
        )}
      </div>
      <FaultNote job={job}>
        {fault && fault.line > 0 && (
          <button type="button" onClick={() => goTo(fault)}>
            Go there
          </button>
        )}
      </FaultNote>
    </section>
  );
}

/** The engine counts code points once accents are composed, and a text area counts UTF-16 units. */
function spanOf(text: string, { line, column }: Fault): [number, number] {
  const lines = text.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  const own = lines[line - 1] ?? "";
  let counted = line === 1 && own.startsWith("\uFEFF") ? -1 : 0;
  for (const { index, segment } of new Intl.Segmenter().segment(own)) {
    counted += Array.from(segment.normalize()).length;
    if (counted >= column) return [start + index, start + index + segment.length];
  }
  return [start + own.length, start + own.length];
}

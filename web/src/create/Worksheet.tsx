import { useEffect, useRef, useState } from "preact/hooks";
import type { Sheet } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { FaultNote } from "../parts/FaultNote";
import { Select, TextField, Tick } from "../parts/fields";
import { keepFocusNearby } from "../parts/focus";
import { plural } from "../parts/words";
import { Working } from "../parts/Working";

interface Props {
  active: boolean;
  puzzles: string[];
  /** The message that the latest puzzles were made to spell. */
  phrase: string;
  onDrop: (puzzles: string[]) => void;
}

export function Worksheet({ active, puzzles, phrase, onDrop }: Props) {
  const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);
  const [sheet, setSheet] = useState<Sheet>({
    title: "",
    paper: usesLetter ? "letter" : "a4",
    worked: false,
    phrase,
  });
  const bind = <Name extends keyof Sheet>(name: Name) => ({
    value: sheet[name],
    onChange: (value: Sheet[Name]) => setSheet((before) => ({ ...before, [name]: value })),
  });
  useEffect(() => bind("phrase").onChange(phrase), [phrase]);
  const job = useJob("worksheet");
  const [preview, setPreview] = useState<string>();
  // A hidden dialog would block the view that took its place.
  useEffect(() => {
    job.clear();
    setPreview(undefined);
  }, [active]);
  const remove = (removed: string[]) => (event: Event) => {
    keepFocusNearby(event);
    onDrop(removed);
  };

  return (
    <form
      class="card worksheet"
      onSubmit={(event) => {
        event.preventDefault();
        job.run(
          { ...sheet, puzzles: puzzles.map((puzzle) => JSON.stringify({ puzzle })).join("\n") },
          { onReply: ({ html }) => setPreview(html) },
        );
      }}
    >
      <h2>Worksheet</h2>
      {puzzles.length === 0 ? (
        <p class="quiet">Tick puzzles to collect them for printing, with a key.</p>
      ) : (
        <>
          <details>
            <summary>{plural(puzzles.length, "puzzle")} collected</summary>
            <ol class="collected">
              {puzzles.map((text) => (
                <li key={text}>
                  <span class="text">{text}</span>
                  <button type="button" aria-label={`Remove ${text}`} onClick={remove([text])}>
                    Remove
                  </button>
                </li>
              ))}
            </ol>
            <button type="button" onClick={remove(puzzles)}>
              Remove all
            </button>
          </details>
          <div class="fields">
            <TextField label="Title" {...bind("title")} />
            <Select
              label="Paper"
              choices={[
                ["a4", "A4"],
                ["letter", "Letter"],
              ]}
              {...bind("paper")}
            />
            <TextField label="Secret message" {...bind("phrase")} />
          </div>
          <Tick label="Add worked solutions" {...bind("worked")} />
          <button class="primary">Print view</button>
          <Working job={job} label="Laying out" />
          <FaultNote fault={job.error} />
        </>
      )}
      {preview && <Preview html={preview} onClose={() => setPreview(undefined)} />}
    </form>
  );
}

function Preview({ html, onClose }: { html: string; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const [file] = useState(() => URL.createObjectURL(new Blob([html], { type: "text/html" })));
  useEffect(() => {
    dialog.current?.showModal();
    return () => URL.revokeObjectURL(file);
  }, []);
  return (
    <dialog ref={dialog} class="preview" aria-label="Print view" onClose={onClose}>
      <div class="actions">
        <button type="button" class="primary" onClick={() => frame.current?.contentWindow?.print()}>
          Print
        </button>
        <a class="button" href={file} download="worksheet.html">
          Download
        </a>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
      <iframe
        ref={frame}
        title="Worksheet"
        sandbox="allow-same-origin allow-modals"
        srcdoc={html}
      />
    </dialog>
  );
}

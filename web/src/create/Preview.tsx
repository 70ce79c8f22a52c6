import { useEffect, useRef, useState } from "preact/hooks";

/** Whoever prints the page while this is open gets the sheet alone, and all of it. */
function usePrintedSheet(html: string) {
  useEffect(() => {
    const sheet = new DOMParser().parseFromString(html, "text/html");
    const css = sheet.querySelector("style")?.textContent ?? "";
    const holder = Object.assign(document.createElement("div"), { className: "printed-sheet" });
    const style = (textContent: string) =>
      Object.assign(document.createElement("style"), { textContent });
    // The shadow keeps the two sets of styles apart, but the paper is the document's to choose.
    holder.attachShadow({ mode: "open" }).append(style(css), sheet.body);
    const paper = style(/@page.*/.exec(css)?.[0] ?? "");
    document.body.append(holder, paper);
    return () => {
      holder.remove();
      paper.remove();
    };
  }, [html]);
}

export function Preview({ html, onClose }: { html: string; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [file] = useState(() => URL.createObjectURL(new Blob([html], { type: "text/html" })));
  usePrintedSheet(html);
  useEffect(() => {
    dialog.current?.showModal();
    return () => URL.revokeObjectURL(file);
  }, []);
  return (
    <dialog ref={dialog} class="preview" aria-label="Print view" onClose={onClose}>
      <div class="actions">
        <button type="button" class="primary" onClick={() => print()}>
          Print
        </button>
        <a class="button" href={file} download="worksheet.html">
          Download
        </a>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
      <iframe title="Worksheet" sandbox="allow-same-origin" srcdoc={html} />
    </dialog>
  );
}

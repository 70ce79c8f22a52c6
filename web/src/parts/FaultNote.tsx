import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fault } from "../engine/protocol";
import { keepFocusNearby } from "./focus";
import { capitalised } from "./words";

interface Props {
  job: { error?: Fault; retry: () => void };
  /** Ways to mend the input, which are no help if the engine itself failed. */
  children?: ComponentChildren;
}

export function FaultNote({ job: { error: fault, retry }, children }: Props) {
  if (!fault) return null;
  const place = fault.column > 0 ? `Line ${fault.line}, column ${fault.column}: ` : "";
  return (
    <div class="fault" role="alert">
      <p>{capitalised(place + fault.message)}</p>
      {fault.excerpt && <Excerpt text={fault.excerpt} />}
      {fault.isTheEngines ? (
        <button
          type="button"
          onClick={(event) => {
            keepFocusNearby(event);
            retry();
          }}
        >
          Try again
        </button>
      ) : (
        children
      )}
    </div>
  );
}

/** It ends in a caret under the place, and scrolls to keep that in sight. */
function Excerpt({ text }: { text: string }) {
  const caret = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const lines = caret.current?.parentElement;
    if (lines && caret.current) lines.scrollLeft = caret.current.offsetLeft - lines.clientWidth / 2;
  }, [text]);
  return (
    <pre aria-hidden="true" tabIndex={-1}>
      {text.slice(0, -1)}
      <b ref={caret}>{text.slice(-1)}</b>
    </pre>
  );
}

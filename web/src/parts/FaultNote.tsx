import type { ComponentChildren } from "preact";
import type { Fault } from "../engine/protocol";
import { capitalised } from "./words";

interface Props {
  fault?: Fault;
  children?: ComponentChildren;
}

export function FaultNote({ fault, children }: Props) {
  if (!fault) return null;
  const place = fault.column > 0 ? `Line ${fault.line}, column ${fault.column}: ` : "";
  return (
    <div class="fault" role="alert">
      <p>{capitalised(place + fault.message)}</p>
      {fault.excerpt && <pre aria-hidden="true">{fault.excerpt}</pre>}
      {children}
    </div>
  );
}

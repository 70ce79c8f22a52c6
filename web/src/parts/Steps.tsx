import type { Step } from "../engine/protocol";

/** Numbered steps, indented by the cases in force. */
export function Steps({ steps }: { steps: Step[] }) {
  return (
    <ol class="steps">
      {steps.map(({ text, depth }, at) => (
        <li key={at} style={{ "--depth": depth }}>
          {text}
        </li>
      ))}
    </ol>
  );
}

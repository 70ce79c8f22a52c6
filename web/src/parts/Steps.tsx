import type { Step } from "../engine/protocol";

/** Numbered steps, indented by the cases in force. Those that are `cited` are lit. */
export function Steps({ steps, cited }: { steps: Step[]; cited?: number[] }) {
  return (
    <ol class="steps">
      {steps.map((step, at) => (
        <li
          key={at}
          data-cited={cited?.includes(at + 1) || undefined}
          style={{ "--depth": step.depth }}
        >
          <StepText step={step} />
        </li>
      ))}
    </ol>
  );
}

export function StepText({ step: { text, table } }: { step: Step }) {
  if (!table) return <p>{text}</p>;
  return (
    <>
      <p>{table.before}</p>
      {/* A wide table scrolls, so the keyboard has to reach it. */}
      <div class="cases" tabIndex={0} role="group" aria-label="Table of cases">
        <table>
          <thead>
            <tr>
              {table.head.map((name, at) => (
                <th key={at} scope="col">
                  {name || <span class="unseen">Outcome</span>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row, line) => (
              <tr key={line} data-fits={row.at(-1) === "fits" || undefined}>
                {row.map((cell, at) => (
                  <td key={at}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p>{table.after}</p>
    </>
  );
}

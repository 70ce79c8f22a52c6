import type { ComparisonRow } from "../engine/protocol";

/** The chart for a narrow screen: the states of each row, on a logarithmic scale. */
export function Bars({ groups }: { groups: [name: string, rows: ComparisonRow[]][] }) {
  const lengthOf = (row: ComparisonRow) => Math.log10(Math.max(row.meanStates, 1));
  const longest = Math.max(1, ...groups.flatMap(([, rows]) => rows.map(lengthOf)));
  return (
    <section class="card bars" aria-label="Chart of the states">
      <h2>States tested</h2>
      <p class="quiet">The scale is logarithmic.</p>
      {groups.map(([name, rows]) => (
        <div key={name}>
          <h3>{name}</h3>
          {rows.map((row) => (
            <p key={row.order} class="bar" style={{ "--length": lengthOf(row) / longest }}>
              <span>{row.order}</span>
              <span>
                {row.refusal ? "not run" : row.states.split(" ±")[0]}
                {row.stopped && " (stopped)"}
              </span>
            </p>
          ))}
        </div>
      ))}
    </section>
  );
}

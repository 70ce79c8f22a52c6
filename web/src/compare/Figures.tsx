import type { Comparison, ComparisonRow } from "../engine/protocol";

import { Bars } from "./Bars";

const columns = ["Order", "States", "Time", "Worst case", "Letters"];

function groupName({ strategy, given }: ComparisonRow) {
  return given ? `${strategy}, given ${given}` : strategy;
}

export function Figures({
  comparison: { table: rows, caption, chart },
}: {
  comparison: Comparison;
}) {
  const groups = [...new Set(rows.map(groupName))].map((name): [string, ComparisonRow[]] => [
    name,
    rows.filter((row) => groupName(row) === name),
  ]);
  return (
    <>
      <Bars groups={groups} />
      <div class="card wide-chart">
        <img
          class="chart"
          src={`data:image/svg+xml,${encodeURIComponent(chart)}`}
          alt="Bars for the states and times in the table below"
        />
      </div>
      <section class="card">
        <h2>States and time {caption}</h2>
        <div class="scrolls" role="group" aria-label="Table" tabIndex={0}>
          <table class="figures">
            <thead>
              <tr>
                {columns.map((name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            {groups.map(([group, own]) => (
              <tbody key={group}>
                <tr>
                  <th scope="rowgroup" colSpan={columns.length}>
                    {group}
                  </th>
                </tr>
                {own.map((row) => (
                  <Row key={row.order} row={row} />
                ))}
              </tbody>
            ))}
          </table>
        </div>
        <p class="quiet">
          A state is one assignment, partial or complete, that is tested against the puzzle. An
          order marked * is the most extreme that a search found, and &gt; marks a row that ran out
          of time. A browser cannot time less than 0.1 ms.
        </p>
      </section>
    </>
  );
}

function Row({ row }: { row: ComparisonRow }) {
  return (
    <tr>
      <th scope="row">{row.stopped ? `${row.order} (${row.stopped})` : row.order}</th>
      {row.refusal ? (
        <td colSpan={columns.length - 1}>{row.refusal}</td>
      ) : (
        [row.states, row.time, row.worstCase, row.letters].map((figure, at) => (
          <td key={at}>{figure}</td>
        ))
      )}
    </tr>
  );
}

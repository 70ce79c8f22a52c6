import type { Comparison, ComparisonRow } from "../engine/protocol";

const columns = ["Order", "States", "Time", "Worst case", "Letters"];

function groupName({ strategy, given }: ComparisonRow) {
  return given ? `${strategy}, given ${given}` : strategy;
}

export function Figures({
  comparison: { table: rows, caption, chart },
}: {
  comparison: Comparison;
}) {
  return (
    <>
      <div class="card scrolls" role="group" aria-label="Chart" tabIndex={0}>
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
            {[...new Set(rows.map(groupName))].map((group) => (
              <tbody key={group}>
                <tr>
                  <th scope="rowgroup" colSpan={columns.length}>
                    {group}
                  </th>
                </tr>
                {rows.map((row) => groupName(row) === group && <Row key={row.order} row={row} />)}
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

import type { Comparison } from "../engine/protocol";

export function Figures({ comparison: { rows, caption, chart } }: { comparison: Comparison }) {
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
                {["Strategy", "Order", "Letters", "States", "Worst case", "Time"].map((name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row, at) => {
                const starts =
                  rows[at - 1]?.strategy !== row.strategy || rows[at - 1]?.given !== row.given;
                return (
                  <tr key={at} class={starts ? "starts" : undefined}>
                    <th scope="row">
                      <span class={starts ? undefined : "unseen"}>
                        {row.strategy}
                        {row.given && `, given ${row.given}`}
                      </span>
                    </th>
                    <td>{row.order}</td>
                    {row.refusal ? (
                      <td colSpan={4}>{row.refusal}</td>
                    ) : (
                      [row.letters, row.states, row.worstCase, row.time].map((figure, column) => (
                        <td key={column}>{figure}</td>
                      ))
                    )}
                  </tr>
                );
              })}
            </tbody>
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

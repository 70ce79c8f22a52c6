import type { Board } from "../engine/protocol";
import { DigitGrid } from "../parts/DigitGrid";
import { digitName } from "../state/rules";

interface Props {
  board: Board;

  /** What each variable can be after the step, and what it could be before. */
  values: number[][];
  before: number[][];
}

export function Candidates({ board, values, before }: Props) {
  const draw = (symbol: number, digit: number) => {
    const left = values[symbol] ?? [];
    if (left.includes(digit))
      return <span data-state={left.length === 1 ? "found" : "open"}>{digitName(digit)}</span>;
    if (!before[symbol]?.includes(digit)) return null;
    return (
      <span data-state="struck">
        {digitName(digit)}
        <span class="unseen"> is ruled out</span>
      </span>
    );
  };
  // A blank shows its digit on the board, and its name would be too long for this grid.
  const rows = board.symbols.flatMap(({ name, blank }, symbol) => (blank ? [] : { symbol, name }));
  if (rows.length === 0) return null;
  return (
    <section class="card candidates">
      <h2>What is still possible</h2>
      <DigitGrid label="Candidates" digits={board.digits} rows={rows} draw={draw} />
    </section>
  );
}

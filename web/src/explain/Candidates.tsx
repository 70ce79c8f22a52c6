import type { Board } from "../engine/protocol";
import { DigitGrid } from "../parts/DigitGrid";
import { digitName } from "../state/rules";

interface Props {
  board: Board;
  names: string[];
  /** What each variable can be after the step, and what it could be before. */
  values: number[][];
  before: number[][];
}

export function Candidates({ board, names, values, before }: Props) {
  const symbols = board.symbols.length;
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
  const carries = names.slice(symbols).flatMap((name, at) => {
    const left = values[symbols + at] ?? [];
    return left.length === 1 ? `${name} = ${left.join()}` : [];
  });
  return (
    <section class="card candidates">
      <h2>What is still possible</h2>
      <DigitGrid
        label="Candidates"
        digits={board.digits}
        rows={names.slice(0, symbols).map((name, symbol) => ({ symbol, name }))}
        draw={draw}
      />
      {carries.length > 0 && <p class="quiet">Carries: {carries.join(", ")}</p>}
    </section>
  );
}

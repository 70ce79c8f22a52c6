import type { ComponentChildren } from "preact";
import { digitName } from "../state/rules";
import { moveWithArrows } from "./focus";

interface Props {
  label: string;
  digits: number[];
  rows: { symbol: number; name: string }[];
  interactive?: boolean;
  selected?: number;
  draw: (symbol: number, digit: number) => ComponentChildren;
}

/** A row for each symbol and a column for each digit. */
export function DigitGrid({ label, digits, rows, interactive, selected, draw }: Props) {
  return (
    <div class="scrolls" role="group" aria-label={label} tabIndex={interactive ? undefined : 0}>
      <table class="digit-grid" onKeyDown={interactive ? moveWithArrows : undefined}>
        <thead class="unseen-head">
          <tr>
            <th scope="col">
              <span class="unseen">Letter</span>
            </th>
            {digits.map((digit) => (
              <th key={digit} scope="col">
                <span class="unseen">{digitName(digit)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ symbol, name }) => (
            <tr key={symbol} data-selected={symbol === selected || undefined}>
              <th scope="row">{name}</th>
              {digits.map((digit) => (
                <td key={digit}>{draw(symbol, digit)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

import type { Board, Marks } from "../engine/protocol";
import { baseOf, digitName, usualBase } from "../state/rules";

interface Props {
  board: Board;
  marks?: Marks;
}

/** The rules in force, each with whether the attempt breaks it. */
function listRules({ board, marks }: Props) {
  const { rules } = board;
  const items: [text: string, broken: unknown, isMet?: boolean][] = [];
  if (!rules.repeat_digits && board.symbols.some(({ blank }) => !blank)) {
    items.push([
      `Each letter has its own digit${rules.blanks_differ ? ", which no blank has" : ""}`,
      marks?.shared.length,
    ]);
  } else if (rules.blanks_differ) {
    items.push(["No blank has a letter’s digit", marks?.shared.length]);
  }
  if (!rules.leading_zeros) {
    items.push([
      `No number ${rules.lone_zero === false ? "is 0 or " : ""}starts with 0`,
      marks?.zeros.length,
    ]);
  } else if (rules.lone_zero === false) {
    items.push(["No lone letter is 0", marks?.zeros.length]);
  }
  if (rules.digits)
    items.push([`Only ${board.digits.map(digitName).join(", ")} are used`, marks?.barred.length]);
  const arithmetic = board.hasCarries ? "The rows add up" : "The arithmetic is right";
  const base = baseOf(rules);
  if (board.hasArithmetic)
    items.push([
      base === usualBase ? arithmetic : `${arithmetic} in base ${base}`,
      marks?.falseArithmetic,
    ]);
  for (const [at, condition] of board.conditions.entries())
    items.push([condition, marks?.conditions[at] === "broken", marks?.conditions[at] === "met"]);
  return items;
}

export function Checklist(props: Props) {
  const kept = (isMet?: boolean) => ((isMet ?? props.marks?.filled) ? "met" : "open");
  const spoken = { met: "met", open: "not broken so far", broken: "broken" };
  return (
    <section class="card">
      <h2>Rules</h2>
      <ul class="checklist">
        {listRules(props).map(([text, broken, isMet], at) => (
          <li key={at} data-state={broken ? "broken" : kept(isMet)}>
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <circle cx="10" cy="10" r="8.5" />
              <path d={broken ? "M7 7l6 6M13 7l-6 6" : "M6 10.5l3 3l5-6.5"} />
            </svg>
            {text}
            <span class="unseen">: {spoken[broken ? "broken" : kept(isMet)]}</span>
          </li>
        ))}
      </ul>
      {props.board.notes.map((note) => (
        <p key={note} class="quiet">
          {note}
        </p>
      ))}
    </section>
  );
}

import type { Rules } from "../engine/protocol";
import { Select, TextField, Tick, type Choice } from "../parts/fields";
import { digitName, largestBase, switches, usualBase } from "../state/rules";

const bases = Array.from({ length: largestBase - 1 }, (_, at): Choice => [
  String(at + 2),
  String(at + 2),
]);

export function RuleSwitches({
  rules,
  baseOfText = usualBase,
  onChange,
}: {
  rules: Rules;
  /** The base in which the puzzle was last read. */
  baseOfText?: number;
  onChange: (rules: Rules) => void;
}) {
  const base = rules.base ?? baseOfText;
  const all = Array.from({ length: Math.min(base, largestBase) }, (_, digit) => digit);
  const allowed = rules.digits ?? all;
  const toggle = (toggled: number) => {
    const digits = all.filter((digit) => allowed.includes(digit) !== (digit === toggled));
    if (digits.length > 0)
      onChange({ ...rules, digits: digits.length < base ? digits : undefined });
  };
  return (
    <section class="card">
      <h2>Rules</h2>
      <div class="ticks">
        {switches.map(({ flag, field, value, label }) => (
          <Tick
            key={flag}
            label={label}
            value={rules[field] === value}
            onChange={(on) => onChange({ ...rules, [field]: on ? value : undefined })}
          />
        ))}
      </div>
      <div class="fields">
        <Select
          label="Base"
          value={String(rules.base ?? "")}
          choices={[["", "Automatic"], ...bases]}
          onChange={(next) =>
            onChange({
              ...rules,
              base: next === "" ? undefined : Number(next),
              digits: undefined,
            })
          }
        />
        <TextField
          label="Also marks a blank"
          value={rules.blank ?? ""}
          onChange={(blank) => onChange({ ...rules, blank })}
        />
      </div>
      <fieldset class="allowed">
        <legend>Digits allowed</legend>
        {all.map((digit) => (
          <button
            key={digit}
            type="button"
            aria-pressed={allowed.includes(digit)}
            onClick={() => toggle(digit)}
          >
            {digitName(digit)}
          </button>
        ))}
      </fieldset>
    </section>
  );
}

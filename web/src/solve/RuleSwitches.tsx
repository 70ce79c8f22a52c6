import { useState } from "preact/hooks";
import type { Rules } from "../engine/protocol";
import { Select, TextField, Tick, type Choice } from "../parts/fields";
import { digitName, largestBase, switches, usualBase } from "../state/rules";

const bases = Array.from({ length: largestBase - 1 }, (_, at): Choice => [
  String(at + 2),
  String(at + 2),
]);

export function RuleSwitches({
  rules,
  inForce,
  onChange,
}: {
  rules: Rules;
  /** The switches together with any rules that the text states. */
  inForce?: Rules;
  onChange: (rules: Rules) => void;
}) {
  // On a phone they stand above the result, so that it cannot move them, and start folded away.
  const [startsOpen] = useState(() => matchMedia("(min-width: 54rem)").matches);
  const base = rules.base ?? inForce?.base ?? usualBase;
  const all = Array.from({ length: Math.min(base, largestBase) }, (_, digit) => digit);
  const allowed = rules.digits ?? inForce?.digits ?? all;
  const toggle = (toggled: number) => {
    const digits = all.filter((digit) => allowed.includes(digit) !== (digit === toggled));
    if (digits.length > 0)
      onChange({ ...rules, digits: digits.length < base ? digits : undefined });
  };
  return (
    <details class="card rules" open={startsOpen}>
      <summary>Rules</summary>
      <div class="ticks">
        {switches.map(({ flag, field, value, label }) => {
          const isStated = rules[field] !== value && inForce?.[field] === value;
          return (
            <Tick
              key={flag}
              label={isStated ? `${label}, as the text says` : label}
              value={isStated || rules[field] === value}
              fixed={isStated}
              onChange={(on) => onChange({ ...rules, [field]: on ? value : undefined })}
            />
          );
        })}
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
    </details>
  );
}

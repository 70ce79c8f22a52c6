import { useId } from "preact/hooks";

interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export type Choice = [value: string, label: string];

export function Select({ label, value, onChange, choices }: Field<string> & { choices: Choice[] }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {choices.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TextProps extends Field<string> {
  placeholder?: string;
}

export function TextField({ label, value, onChange, placeholder }: TextProps) {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        value={value}
        placeholder={placeholder}

        autocomplete="off"
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function Tick({ label, value, onChange, fixed }: Field<boolean> & { fixed?: boolean }) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        disabled={fixed}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** A button that keeps the focus when it has nothing more to do, as a disabled one would not. */
export function Action({
  label,
  enabled,
  primary,
  onClick,
}: {
  label: string;
  enabled: boolean;
  primary?: boolean;
  onClick: () => void;
}) {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-disabled={!enabled}
      onClick={enabled ? onClick : undefined}
    >
      {label}
    </button>
  );
}

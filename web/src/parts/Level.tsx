import { levelNames } from "./words";

export function Level({ level }: { level: number }) {
  return (
    <span class="level">
      <span class="pips" aria-hidden="true">
        {levelNames.map((name, at) => (
          <span key={name} data-on={at < level || undefined} />
        ))}
      </span>
      {levelNames[level - 1]}
    </span>
  );
}

import { useState } from "preact/hooks";

const mostKept = 60;
const kept = new Map<string, unknown>();

/** State that outlives its view, so that Back finds things as they were. A reload forgets it. */
export function useKept<Value>(key: string, fresh: Value) {
  const [value, setValue] = useState(() => (kept.has(key) ? (kept.get(key) as Value) : fresh));
  const keep = (next: Value) => {
    kept.delete(key);
    kept.set(key, next);
    for (const old of [...kept.keys()].slice(0, -mostKept)) kept.delete(old);
    setValue(next);
  };
  return [value, keep] as const;
}

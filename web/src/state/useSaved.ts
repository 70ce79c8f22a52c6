import { useEffect, useState } from "preact/hooks";

/** Every later release has to open what an earlier one saved. docs/web.md has the formats. */
const version = 1;

interface Saved<Value> {
  version: number;
  value: Value;
}

// Storage may be switched off, full or damaged. The page then works on without it.

function read<Value>(key: string): Saved<Value> | null {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") as Saved<Value> | null;
  } catch {
    return null;
  }
}

function load<Value>(key: string, fresh: Value, isWhole: (value: Value) => boolean) {
  const saved = read<Value>(key);
  try {
    return saved?.version === version && isWhole(saved.value) ? saved.value : fresh;
  } catch {
    return fresh;
  }
}

function save(key: string, value: unknown) {
  if ((read(key)?.version ?? version) > version) return;
  try {
    localStorage.setItem(key, JSON.stringify({ version, value }));
  } catch (error) {
    console.warn("Progress could not be saved.", error);
  }
}

/**
 * State that survives a reload, and follows other tabs. The name must not change. A saved value is
 * passed over if `isWhole` says no to it, or trips over it.
 */
export function useSaved<Value>(name: string, fresh: Value, isWhole: (value: Value) => boolean) {
  const key = `sendmore/${name}`;
  const [value, setValue] = useState(() => load(key, fresh, isWhole));
  useEffect(() => {
    const follow = (event: StorageEvent) => {
      if (event.key === key) setValue(load(key, fresh, isWhole));
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  const change = (next: (before: Value) => Value) =>
    setValue((before) => {
      const after = next(before);
      save(key, after);
      return after;
    });
  return [value, change] as const;
}

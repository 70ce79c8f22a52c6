import { useEffect, useState } from "preact/hooks";

/** Every later release has to open what an earlier one saved. docs/web.md has the formats. */
export interface Format<Value> {
  version: number;
  fresh: Value;
  /** A saved value is passed over if this says no to it, or trips over it. */
  isWhole: (value: Value) => boolean;
  /** It brings a value of an earlier version up to date. */
  migrate?: (value: unknown) => Value;
}

interface Saved {
  version: number;
  value: unknown;
}

const prefix = "sendmore/";

/** This event tells the page whether all the work is saved. */
export const saveEvent = "sendmore-save";

// Storage may be switched off, full or damaged. The page then works on without it.

function read(key: string): Saved | null {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") as Saved | null;
  } catch {
    return null;
  }
}

export function load<Value>(name: string, { version, fresh, isWhole, migrate }: Format<Value>) {
  const saved = read(prefix + name);
  if (!saved || !(saved.version <= version)) return fresh;
  try {
    const value =
      migrate && saved.version < version ? migrate(saved.value) : (saved.value as Value);
    return isWhole(value) ? value : fresh;
  } catch {
    return fresh;
  }
}

export function savedNames() {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    );
  } catch {
    return [];
  }
}

/** What a later release has saved is never overwritten. */
function save(key: string, version: number, value: unknown) {
  if ((read(key)?.version ?? version) > version) return false;
  try {
    localStorage.setItem(key, JSON.stringify({ version, value }));
    return true;
  } catch {
    return false;
  }
}

const unsaved = new Map<string, Saved>();

/** What could not be saved earlier is tried again with each change. */
function saveAll(key: string, saved: Saved) {
  unsaved.set(key, saved);
  for (const [each, { version, value }] of unsaved)
    if (save(each, version, value)) unsaved.delete(each);
  dispatchEvent(new CustomEvent(saveEvent, { detail: unsaved.size === 0 }));
}

/** State that survives a reload, and follows other tabs. The name must not change. */
export function useSaved<Value>(name: string, format: Format<Value>) {
  const key = prefix + name;
  const [value, setValue] = useState(() => load(name, format));
  useEffect(() => {
    const follow = (event: StorageEvent) => {
      if (event.key === key) setValue(load(name, format));
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  const change = (next: (before: Value) => Value) =>
    setValue((before) => {
      const after = next(before);
      if (after !== before) saveAll(key, { version: format.version, value: after });
      return after;
    });
  return [value, change] as const;
}

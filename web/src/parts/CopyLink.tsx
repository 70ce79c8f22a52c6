import { useEffect, useState } from "preact/hooks";

/** The address bar holds the same link, for a browser that keeps the page from the clipboard. */
export function CopyLink({ hash }: { hash: string }) {
  const [label, setLabel] = useState<string>();
  useEffect(() => setLabel(undefined), [hash]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(new URL(hash, location.href).href);
      setLabel("Link copied");
    } catch {
      history.replaceState(null, "", hash);
      setLabel("Copy it from the address bar");
    }
  };
  return (
    <button type="button" aria-live="polite" onClick={() => void copy()}>
      {label ?? "Copy link"}
    </button>
  );
}

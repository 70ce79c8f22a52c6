import { useEffect, useState } from "preact/hooks";

/** The address bar holds the same link, for a browser that keeps the page from the clipboard. */
export function CopyLink({ hash }: { hash: string }) {
  const [label, setLabel] = useState<string>();
  useEffect(() => setLabel(undefined), [hash]);
  useEffect(() => {
    if (label !== "Link copied") return;
    const timer = setTimeout(() => setLabel(undefined), 3000);
    return () => clearTimeout(timer);
  }, [label]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(new URL(hash, location.href).href);
      setLabel("Link copied");
    } catch {
      history.replaceState(history.state, "", hash);
      setLabel("Copy it from the address bar");
    }
  };
  return (
    <button type="button" aria-live="polite" onClick={() => void copy()}>
      {label ?? "Copy link"}
    </button>
  );
}

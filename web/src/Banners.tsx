import { useEffect, useState } from "preact/hooks";
import { useRelease } from "./offline/useRelease";
import { saveEvent } from "./state/useSaved";

/** What concerns the whole page: a new release, and work that could not be saved. */
export function Banners() {
  const update = useRelease();
  const [isSaved, setSaved] = useState(true);
  useEffect(() => {
    const hear = (event: Event) => setSaved((event as CustomEvent<boolean>).detail);
    addEventListener(saveEvent, hear);
    return () => removeEventListener(saveEvent, hear);
  }, []);
  if (!update && isSaved) return null;
  return (
    <aside class="banners" aria-label="Notices">
      {!isSaved && (
        <p class="fault" role="alert">
          Your work could not be saved, as this browser’s storage is full or switched off. It will
          be lost when you leave the page.
        </p>
      )}
      {update && (
        <p class="card" role="status">
          A new version is ready.{" "}
          <button type="button" onClick={update}>
            Reload
          </button>
        </p>
      )}
    </aside>
  );
}

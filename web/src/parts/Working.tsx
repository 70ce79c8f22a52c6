import { useEffect, useState } from "preact/hooks";
import { keepFocusNearby } from "./focus";

interface Props {
  job: { running: boolean; runs: number; stop: () => void };
  label: string;
  /** From 0 to 1, where that is known. */
  done?: number;
}

/** Progress and a button to stop. Quick work is over before it shows. */
export function Working({ job, label, done }: Props) {
  const [quarters, setQuarters] = useState(0);
  useEffect(() => {
    // Work that follows other work at once starts its own clock, but does not make the bar blink.
    setQuarters((before) => (job.running ? Math.min(before, 1) : 0));
    if (!job.running) return;
    const timer = setInterval(() => setQuarters((before) => before + 1), 250);
    return () => clearInterval(timer);
  }, [job.running, job.runs]);

  if (!job.running || quarters === 0) return null;
  return (
    <div class="working">
      <span>
        {label}… {quarters >= 8 && <span class="quiet">{Math.floor(quarters / 4)} s</span>}
      </span>
      {done ? (
        <progress aria-label={label} value={done} />
      ) : (
        <progress key="unknown" aria-label={label} />
      )}
      <button
        type="button"
        onClick={(event) => {
          keepFocusNearby(event);
          job.stop();
        }}
      >
        Stop
      </button>
    </div>
  );
}

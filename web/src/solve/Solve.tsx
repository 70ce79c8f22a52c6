import { useEffect, useState } from "preact/hooks";
import type { Puzzle, Solved } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { Select, TextField, type Choice } from "../parts/fields";
import { Working } from "../parts/Working";
import { puzzleQuery } from "../state/link";
import { Bases } from "./Bases";
import { Entry } from "./Entry";
import { Result } from "./Result";
import { RuleSwitches } from "./RuleSwitches";

const mostListed = 200;
const pauseMs = 120;
const questions: Choice[] = [
  ["answer", "The value"],
  ["maximize", "The greatest value"],
  ["minimize", "The least value"],
];

interface Props {
  puzzle: Puzzle;
  onChange: (puzzle: Puzzle) => void;
}

function valueOf(count: string) {
  return Number(count.replaceAll(",", ""));
}

export function Solve({ puzzle, onChange }: Props) {
  const job = useJob("solve");
  const [wanted, setWanted] = useState("answer");
  const [expression, setExpression] = useState("");
  const [found, setFound] = useState<{ asked: string; solved: Solved }>();
  const blank = puzzle.text.trim() === "";
  const asked = JSON.stringify([puzzleQuery(puzzle), wanted, expression.trim()]);

  useEffect(() => {
    if (blank) {
      job.clear();
      return;
    }
    let current = true;
    // A first short try shows the reading and some solutions while a long count goes on.
    const request = { ...puzzle, limit: mostListed, [wanted]: expression.trim() };
    const show = (solved: Solved) => setFound({ asked, solved });
    const countOn = (first: Solved) => {
      show(first);
      if (!current || first.complete) return;
      const onNews = ({ doing: countText }: { doing: string }) => {
        if (valueOf(countText) > valueOf(first.countText)) show({ ...first, countText });
      };
      job.run(request, { onNews, onReply: show });
    };
    const timer = setTimeout(
      () => job.run({ ...request, timeout: 0.3 }, { onReply: countOn }),
      pauseMs,
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [asked]);

  // The last result stays, dimmed, only for as long as the next is on its way.
  const isStale = found?.asked !== asked;
  const solved = blank || job.error || (isStale && job.stopped) ? undefined : found?.solved;
  return (
    <div class="solve">
      <Entry puzzle={puzzle} job={job} onChange={onChange} onExample={() => setExpression("")}>
        <div class="fields">
          <Select label="Also find" value={wanted} onChange={setWanted} choices={questions} />
          <TextField
            label="Of the expression"
            placeholder="Such as A + B"
            value={expression}
            onChange={setExpression}
          />
        </div>
      </Entry>
      <RuleSwitches
        rules={puzzle.rules}
        inForce={isStale ? undefined : solved?.board.rules}
        onChange={(rules) => onChange({ ...puzzle, rules: { ...rules, reading: undefined } })}
      />
      <section
        class="card result"
        aria-label="Result"
        data-stale={(solved && isStale) || undefined}
      >
        <Working job={job} label="Counting" />
        <Result solved={solved} stopped={job.stopped} puzzle={puzzle} onChange={onChange} />
        {!blank && <Bases puzzle={puzzle} onChange={onChange} />}
      </section>
    </div>
  );
}

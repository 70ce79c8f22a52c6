import { useEffect } from "preact/hooks";
import type { Puzzle } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { FaultNote } from "../parts/FaultNote";
import { Action } from "../parts/fields";
import { Working } from "../parts/Working";
import { linkTo, puzzleQuery } from "../state/link";
import { NewPuzzle } from "./NewPuzzle";
import { Table } from "./Table";

export function Play({ puzzle }: { puzzle: Puzzle }) {
  return (
    <div class="play">
      <Opened key={puzzleQuery(puzzle)} puzzle={puzzle} />
      <NewPuzzle />
    </div>
  );
}

function Opened({ puzzle }: { puzzle: Puzzle }) {
  const reading = useJob("draw");
  useEffect(() => reading.run(puzzle), []);
  if (reading.reply) return <Table puzzle={puzzle} board={reading.reply} />;
  return (
    <div class="opening">
      <h1 class="unseen">Play</h1>
      <Working job={reading} label="Setting out the puzzle" />
      {reading.stopped && <Action label="Try again" enabled onClick={() => reading.run(puzzle)} />}
      <FaultNote fault={reading.error}>
        <a href={linkTo("solve", puzzle)}>Mend the puzzle</a>
      </FaultNote>
    </div>
  );
}

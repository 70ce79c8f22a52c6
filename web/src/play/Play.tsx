import { useEffect } from "preact/hooks";
import type { Puzzle } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { FaultNote } from "../parts/FaultNote";
import { Action } from "../parts/fields";
import { Working } from "../parts/Working";
import { linkTo, puzzleQuery } from "../state/link";
import { NewPuzzle } from "./NewPuzzle";
import { Path, PlayedList } from "./Progress";
import { Table } from "./Table";
import { usePlayed } from "./usePlayed";

export function Play({ puzzle }: { puzzle: Puzzle }) {
  const played = usePlayed();
  return (
    <div class="play">
      <Opened
        key={puzzleQuery(puzzle)}
        puzzle={puzzle}
        onPlay={(solved) => played.record(puzzle, solved)}
      />
      <div class="onward">
        <NewPuzzle puzzle={puzzle} />
        <Path played={played.all} />
        <PlayedList played={played.all} />
      </div>
    </div>
  );
}

function Opened({ puzzle, onPlay }: { puzzle: Puzzle; onPlay: (solved: boolean) => void }) {
  const reading = useJob("draw");
  useEffect(() => reading.run(puzzle), []);
  if (reading.reply) return <Table puzzle={puzzle} board={reading.reply} onPlay={onPlay} />;
  return (
    <div class="opening">
      <h1 class="unseen">Play</h1>
      <Working job={reading} label="Setting out the puzzle" />
      {reading.stopped && <Action label="Try again" enabled onClick={reading.retry} />}
      <FaultNote job={reading}>
        <a href={linkTo("solve", puzzle)}>Mend the puzzle</a>
      </FaultNote>
    </div>
  );
}

import { useEffect, useState } from "preact/hooks";
import type { Calls, Comparison, Puzzle } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { FaultNote } from "../parts/FaultNote";
import { Select, Tick, type Choice } from "../parts/fields";
import { Sentences } from "../parts/Sentences";
import { Working } from "../parts/Working";
import { linkTo, puzzleQuery } from "../state/link";
import { useKept } from "../state/useKept";
import { Figures } from "./Figures";

const orders: Choice[] = [
  ["", "Every order"],
  ["as-written", "As written"],
  ["random", "Random"],
  ["smallest-domain", "Smallest domain first"],
  ["best", "Best"],
  ["worst", "Worst"],
];
const runCounts = ["1", "5", "20"].map((runs): Choice => [runs, runs]);

export function Compare({ puzzle }: { puzzle: Puzzle }) {
  const [order, setOrder] = useKept("order", "");
  const [runs, setRuns] = useKept("runs", "5");
  const [all, setAll] = useKept("all", false);
  const [given, setGiven] = useKept("given", false);
  const [shown, setShown] = useKept<{ comparison: Comparison; isWhole: boolean } | undefined>(
    `comparison?${puzzleQuery(puzzle)}`,
    undefined,
  );
  const [news, setNews] = useState<Calls["compare"]["news"]>();
  const job = useJob("compare");
  const run = () => {
    job.clear();
    setNews(undefined);
    setShown(undefined);
    job.run(
      {
        ...puzzle,
        order: order ? [order] : [],
        runs: Number(runs),
        all,
        given: given ? ["auto"] : [],
      },
      {
        onNews: (latest) => {
          setNews(latest);
          setShown({ comparison: latest.soFar, isWhole: false });
        },
        onReply: (comparison) => setShown({ comparison, isWhole: true }),
      },
    );
  };
  useEffect(() => {
    if (!shown) run();
  }, []);

  const comparison = shown?.comparison;
  return (
    <div class="compare">
      <form
        class="card"
        onSubmit={(event) => {
          event.preventDefault();
          run();
        }}
      >
        <h1>Compare</h1>
        <p>
          How much work do the textbook search strategies need for{" "}
          <span class="text">{puzzle.text}</span>?{" "}
          <a href={linkTo("solve", puzzle)}>Change the puzzle</a>
        </p>
        <div class="fields">
          <Select label="Order of the letters" value={order} onChange={setOrder} choices={orders} />
          <Select label="Runs" value={runs} onChange={setRuns} choices={runCounts} />
          <div>
            <Tick label="Find all solutions" value={all} onChange={setAll} />
            <Tick label="Also with the leading column given" value={given} onChange={setGiven} />
          </div>
          <button class="primary">Run</button>
        </div>
        <Working job={job} label={news ? `Running ${news.doing}` : "Running"} done={news?.done} />
        <FaultNote job={job} />
        <Sentences kind="note" texts={comparison?.notes.map((note) => `${note}.`) ?? []} />
        <p class="quiet" role="status">
          {!job.running && (shown?.isWhole ? "Finished." : (job.stopped ?? shown) && "Stopped.")}
        </p>
      </form>
      {comparison && comparison.table.length > 0 && <Figures comparison={comparison} />}
    </div>
  );
}

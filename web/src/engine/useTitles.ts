import { useEffect, useState } from "preact/hooks";
import { useJob } from "./useJob";

/** Gives a puzzle's title for a list. Its text stands in until the engine has named it. */
export function useTitles(texts: string[]) {
  const job = useJob("titles");
  const [titles, setTitles] = useState(new Map<string, string>());
  const puzzles = texts.filter((text) => !titles.has(text));
  useEffect(() => {
    if (puzzles.length === 0 || job.running || job.error) return;
    job.run(
      { puzzles },
      {
        onReply: (reply) => {
          const named = puzzles.map((text, at) => [text, reply.titles[at] ?? text] as const);
          setTitles((before) => new Map([...before, ...named]));
        },
      },
    );
  }, [puzzles.length, puzzles[0], job.running]);
  return (text: string) => titles.get(text) ?? text;
}

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Engine } from "./Engine";
import type { Calls, Fault } from "./protocol";

interface Outcome<Reply> {
  running: boolean;
  /** It counts the requests. */
  runs: number;
  stopped?: boolean;
  /** The last reply, which stays while the next is being worked out. */
  reply?: Reply;
  error?: Fault;
}

interface Listeners<Name extends keyof Calls> {
  onNews?: (news: Calls[Name]["news"]) => void;
  onReply?: (reply: Calls[Name]["reply"]) => void;
}

export interface Job<Name extends keyof Calls> extends Outcome<Calls[Name]["reply"]> {
  run: (request: Calls[Name]["request"], listeners?: Listeners<Name>) => void;
  /** Makes the last request again. */
  retry: () => void;
  stop: () => void;
  /** Stops, and forgets the reply. */
  clear: () => void;
}

/** One kind of request to the engine, as state of a component. */
export function useJob<Name extends keyof Calls>(name: Name): Job<Name> {
  const engine = useMemo(() => new Engine(name), [name]);
  const [outcome, setOutcome] = useState<Outcome<Calls[Name]["reply"]>>({
    running: false,
    runs: 0,
  });
  const again = useRef<() => void>(undefined);
  useEffect(() => () => engine.stop(), [engine]);

  const run: Job<Name>["run"] = (request, listeners) => {
    again.current = () => run(request, listeners);
    setOutcome(({ reply, runs }) => ({ running: true, runs: runs + 1, reply }));
    engine.ask({
      request,
      hear: (message) => {
        if ("news" in message) {
          listeners?.onNews?.(message.news);
          return;
        }
        setOutcome(({ runs }) => ({ running: false, runs, ...message }));
        if ("reply" in message) listeners?.onReply?.(message.reply);
      },
    });
  };
  return {
    ...outcome,
    run,
    retry: () => again.current?.(),
    stop: () => {
      engine.stop();
      setOutcome(({ reply, runs }) => ({ running: false, runs, stopped: true, reply }));
    },
    clear: () => {
      if (engine.isBusy) engine.stop();
      setOutcome(({ runs }) => ({ running: false, runs }));
    },
  };
}

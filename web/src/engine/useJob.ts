import { useEffect, useMemo, useState } from "preact/hooks";
import { Engine } from "./Engine";
import type { Calls, Fault } from "./protocol";

interface Outcome<Reply> {
  running: boolean;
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
  stop: () => void;
  /** Stops, and forgets the reply. */
  clear: () => void;
}

/** One kind of request to the engine, as state of a component. */
export function useJob<Name extends keyof Calls>(name: Name): Job<Name> {
  const engine = useMemo(() => new Engine(name), [name]);
  const [outcome, setOutcome] = useState<Outcome<Calls[Name]["reply"]>>({ running: false });
  useEffect(() => () => engine.stop(), [engine]);
  return {
    ...outcome,
    run: (request, listeners) => {
      setOutcome(({ reply, error }) => ({ running: true, reply, error }));
      engine.ask({
        request,
        hear: (message) => {
          if ("news" in message) {
            listeners?.onNews?.(message.news);
            return;
          }
          setOutcome({ running: false, ...message });
          if ("reply" in message) listeners?.onReply?.(message.reply);
        },
      });
    },
    stop: () => {
      engine.stop();
      setOutcome(({ reply }) => ({ running: false, stopped: true, reply }));
    },
    clear: () => {
      if (outcome.running) engine.stop();
      setOutcome({ running: false });
    },
  };
}

import wasmUrl from "../../generated/sendmore.wasm?url";
import { envelope, opened } from "./envelope";
import type { Calls, Message } from "./protocol";
// Inline, so that a new worker needs no connection.
import EngineWorker from "./worker?worker&inline";

/** How long outdated work may go on before it is worth starting a new worker. */
const graceMs = 200;

const outOfMemory = "The engine ran out of memory. A smaller question may still work.";

let compiled: Promise<WebAssembly.Module> | undefined;

// Not the streaming form, which needs the host to know the type of a .wasm file.
async function compile() {
  return WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
}

interface Task<Name extends keyof Calls> {
  request: Calls[Name]["request"];
  hear: (message: Message<Name>) => void;
}

/** A worker for one kind of request. Only the latest request is heard from. */
export class Engine<Name extends keyof Calls> {
  private worker?: Worker;
  private running?: Task<Name>;
  private waiting?: Task<Name>;
  private timer?: number;

  constructor(private readonly name: Name) {}

  get isBusy() {
    return this.running !== undefined;
  }

  ask(task: Task<Name>) {
    this.waiting = task;
    if (this.running) {
      this.timer ??= window.setTimeout(() => this.restart(), graceMs);
    } else {
      this.startNext();
    }
  }

  /** A busy worker reads no messages, so the only way to stop it is to end it. */
  stop() {
    this.waiting = undefined;
    this.restart();
  }

  private restart() {
    this.worker?.terminate();
    this.worker = undefined;
    this.startNext();
  }

  private startNext() {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.running = this.waiting;
    this.waiting = undefined;
    if (!this.running) return;
    const request = envelope(this.name, this.running.request);
    const worker = (this.worker ??= this.newWorker());
    (compiled ??= compile()).then(
      (module) => worker.postMessage({ module, request }),
      () => {
        compiled = undefined;
        this.fail(
          worker,
          "The engine could not be loaded. It needs a connection the first time, and a recent browser.",
        );
      },
    );
  }

  private newWorker() {
    const worker = new EngineWorker();
    worker.onmessage = ({ data }: MessageEvent<string>) => {
      const message = opened<Name>(data);
      // A worker keeps the memory that it has taken, so one that ran out is replaced.
      if ("error" in message && message.error.message === "out of memory")
        this.fail(worker, outOfMemory);
      else if (worker === this.worker) this.receive(message);
    };
    worker.onerror = () => this.fail(worker, outOfMemory);
    return worker;
  }

  private receive(message: Message<Name>) {
    const task = this.waiting ? undefined : this.running;
    if (!("news" in message)) this.startNext();
    task?.hear(message);
  }

  private fail(worker: Worker, message: string) {
    if (worker !== this.worker) return;
    worker.terminate();
    this.worker = undefined;
    this.receive({ error: { message, line: 0, column: 0, excerpt: "", isTheEngines: true } });
  }
}

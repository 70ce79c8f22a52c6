// The page's engine beside the native one, on the puzzles of each kernel. `make bench-web` runs it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { envelope } from "./src/engine/envelope.ts";

const seconds = 1;

// The engine is built for a worker, and asks for no more of one than this.
Object.assign(globalThis, { self: globalThis, WorkerGlobalScope: Object });
const { default: load } = await import("./generated/sendmore.js");
const module = await WebAssembly.compile(readFileSync("generated/sendmore.wasm"));
let posted = "";
const engine = await load({
  onPost: (json) => (posted = json),
  instantiateWasm: (imports, receive) => {
    receive(new WebAssembly.Instance(module, imports));
    return {};
  },
});

function countInWasm(text: string, base: number): string {
  const request = envelope("solve", { text, rules: { base, case_sensitive: true }, limit: 0 });
  const pointer = engine.stringToNewUTF8(request);
  engine._sendmore_answer(pointer);
  engine._free(pointer);
  return (JSON.parse(posted) as { view: { countText: string } }).view.countText.replaceAll(",", "");
}

function countNatively(texts: string[], base: number): string[] {
  const flags = ["--batch", "--count", "--threads=1", "--case-sensitive", `--base=${base}`];
  const printed = execFileSync("../build/sendmore", flags, {
    input: texts.join("\n"),
    stdio: "pipe",
  });
  return printed.toString().trimEnd().split("\n");
}

function timed(count: () => string[]): { counts: string; milliseconds: number } {
  const start = performance.now();
  const counts = count().join();
  return { counts, milliseconds: performance.now() - start };
}

const rows = execFileSync("../build/bench/sendmore_bench", ["--sets"])
  .toString()
  .trimEnd()
  .split("\n")
  .map((line) => line.split("\t"));
for (const kernel of new Set(rows.map(([name]) => name ?? ""))) {
  const own = rows.filter(([name]) => name === kernel);
  const base = Number(own[0]?.[1]);
  const set = own.map((row) => row[2] ?? "");
  // The first round warms the engine up, and tells how many rounds will do.
  const first = timed(() => set.map((text) => countInWasm(text, base)));
  const rounds = Math.ceil((1000 * seconds) / first.milliseconds);
  const texts = Array.from({ length: rounds }, () => set).flat();
  const wasm = timed(() => texts.map((text) => countInWasm(text, base)));
  const native = timed(() => countNatively(texts, base));
  if (wasm.counts !== native.counts) throw new Error(`the two disagree on the set of ${kernel}`);
  const each = (milliseconds: number) => ((1000 * milliseconds) / texts.length).toFixed(0);
  const ratio = (wasm.milliseconds / native.milliseconds).toFixed(1);
  console.log(
    `${kernel.padEnd(11)} ${each(wasm.milliseconds)} µs against ${each(native.milliseconds)} µs natively: ${ratio}x`,
  );
}

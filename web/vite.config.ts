import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";
import { defineConfig, type Plugin } from "vite";

// The browser itself sees to it that the page loads only its own files and sends nothing elsewhere.
const policy =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; " +
  "worker-src 'self' blob:; img-src 'self' data:; form-action 'none'; base-uri 'none'";
const contentPolicy: Plugin = {
  name: "content-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy } },
  ],
};

// The worker that keeps the page offline lists its files, and is new whenever any of them is.
const serviceWorker: Plugin = {
  name: "service-worker",
  apply: "build",
  writeBundle: ({ dir = "dist" }) => {
    const paths = readdirSync(dir, { recursive: true, withFileTypes: true })
      .flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : []))
      .sort();
    const hash = createHash("sha256");
    for (const path of paths) hash.update(readFileSync(path));
    const files = paths.map((path) => relative(dir, path).replace("index.html", "./"));
    const release = JSON.stringify({ name: hash.digest("hex").slice(0, 16), files });
    const source = readFileSync("src/offline/service-worker.ts", "utf8");
    const code = ts.transpile(source, { target: ts.ScriptTarget.ES2022, removeComments: true });
    writeFileSync(join(dir, "service-worker.js"), `const release = ${release};\n${code}`);
  },
};

export default defineConfig({
  // Relative links let the page live under any path.
  base: "./",
  plugins: [contentPolicy, serviceWorker],
  worker: { format: "es" },
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
});

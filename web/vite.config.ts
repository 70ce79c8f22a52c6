import { defineConfig, type Plugin } from "vite";

// The browser itself sees to it that the page loads only its own files and sends nothing elsewhere.
const policy =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; " +
  "worker-src blob:; img-src 'self' data:; form-action 'none'; base-uri 'none'";
const contentPolicy: Plugin = {
  name: "content-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy } },
  ],
};

export default defineConfig({
  // Relative links let the page live under any path.
  base: "./",
  plugins: [contentPolicy],
  worker: { format: "es" },
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
});

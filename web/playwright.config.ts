import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

// Under a sub-path, as a static host may put it.
const port = 4179;
const path = "/some/folder/";
const url = `http://127.0.0.1:${port}${path}`;

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  use: {
    baseURL: url,
    // It would answer requests that tests take over. The tests of working offline allow it.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
    },
  },
  webServer: { command: `vite preview --port ${port} --strictPort --base ${path}`, url },
});

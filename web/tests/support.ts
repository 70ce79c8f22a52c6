import { execFileSync } from "node:child_process";
import { expect, test as base, type Page } from "@playwright/test";

/** Every test also checks that the page raises no error and asks for nothing but its own files. */
export const test = base.extend<{ watch: undefined }>({
  watch: [
    async ({ page, baseURL }, use) => {
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => {
        if (message.type() === "error") faults.push(message.text());
      });
      page.on("request", (request) => {
        const own = request.url().startsWith(baseURL ?? "") || /^(data|blob):/.test(request.url());
        if (!own || request.method() !== "GET") faults.push(request.url());
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const division = [
  "       EH",
  "   ------",
  "NEI)INRDA",
  "    IFEP",
  "    ----",
  "     TADA",
  "     TPII",
  "     ----",
  "      AAN",
].join("\n");

export function command(...words: string[]) {
  return execFileSync("../build/sendmore", words, { stdio: "pipe" }).toString();
}

export function link(view: string, puzzle: string, rules: Record<string, string> = {}) {
  return `#${view}?${new URLSearchParams({ puzzle, ...rules }).toString()}`;
}

export function boxes(page: Page, name: string) {
  return page.getByRole("textbox", { name, exact: true });
}

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

/** Types "S9 E5" into the first box of each letter. */
export async function fill(page: Page, entries: string) {
  for (const entry of entries.split(" "))
    await boxes(page, entry.slice(0, -1)).first().press(entry.slice(-1));
}

export async function createFromSeed(page: Page, seed: string) {
  await page.getByText("More choices").click();
  await page.getByLabel("Seed").fill(seed);
  await button(page, "Create puzzles").click();
  await expect(page.getByText(`from seed ${seed}.`)).toBeVisible();
}

// The pad, the keys, and the ways to a next puzzle.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { path } from "../src/play/path";
import { boxes, button, command, fill, link, test } from "./support";

const key = (page: Page, name: string) => page.locator(".pad").getByRole("button", { name });
const title = (page: Page) => page.getByRole("heading", { level: 1 });

async function followHints(page: Page) {
  const done = page.getByText("Well done");
  const filled = page.locator(".box[data-filled]");
  const all = await page.locator(".box").count();
  while ((await filled.count()) < all) {
    const before = await filled.count();
    await button(page, "The step").click();
    await button(page, "Fill it in").click();
    await expect.poll(() => filled.count()).toBeGreaterThan(before);
    await expect(button(page, "The step")).toHaveAttribute("aria-pressed", "false");
  }
  await expect(done).toBeVisible();
}

test("the pad writes into the carry that is picked", async ({ page }) => {
  await page.goto("");
  await fill(page, "M1");
  const carry = page.getByLabel("carry out of column 1");
  await carry.click();
  await key(page, "0").click();
  await key(page, "1").click();
  await expect(carry).toHaveValue("1");
  await key(page, "Erase").click();
  await expect(carry).toHaveValue("");
  await expect(boxes(page, "M").first()).toHaveValue("1");
});

test("the pad can pencil digits out", async ({ page }) => {
  await page.goto("");
  await key(page, "pencil").click();
  await key(page, "3").click();
  await expect(button(page, "S is not 3")).toHaveAttribute("aria-pressed", "true");
  await expect(boxes(page, "S")).toHaveValue("");
});

test("the digit that leaves no carry is marked, and the right one is not", async ({ page }) => {
  await page.goto("");
  await fill(page, "M1 S2");
  await expect(page.locator(".box[data-wrong] .letter")).toHaveText(["S"]);
});

test("keys work on opening, after the pad, and after a reload", async ({ page }) => {
  await page.goto("");
  await expect(boxes(page, "S")).toBeVisible();
  await expect(async () => {
    await page.keyboard.press("7");
    await expect(boxes(page, "S")).toHaveValue("7", { timeout: 500 });
  }).toPass();
  await key(page, "8").click();
  await page.keyboard.press("9");
  await expect(boxes(page, "S")).toHaveValue("9");
  await page.reload();
  await expect(page.locator(".pad [data-used]")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(boxes(page, "S")).toHaveValue("8");
});

test("each condition has its line in the checklist", async ({ page }) => {
  await page.goto(link("play", "A + B = C; A is prime; B > 3"));
  await fill(page, "A4 B5");
  await expect(page.locator(".checklist [data-state=broken]")).toHaveText("A is prime: broken");
  await expect(page.locator(".checklist [data-state=met]")).toHaveText("B > 3: met");
});

test("hints lead to the end of a skeleton", async ({ page }) => {
  test.slow();
  const made = command("generate", "--skeleton", "--form", "long-division", "--limit", "1");
  for (const text of [made.trim(), readFileSync("../examples/layouts/seven-sevens.txt", "utf8")]) {
    await page.goto(link("play", text));
    await page.reload();
    await expect(title(page)).toContainText("Long division: ");
    await followHints(page);
  }
});

test("the path has puzzles with one solution, and remembers how far one has come", async ({
  page,
}) => {
  for (const { text } of path) expect(command("--count", text), text).toBe("1\n");
  await page.goto("");
  await page.getByRole("link", { name: "Start: A missing digit" }).click();
  await expect(page.getByText("Start with the ones.")).toBeVisible();
  await boxes(page, "blank 1").press("5");
  await page.getByRole("link", { name: "Next: Carrying" }).click();
  await expect(page.getByText("Carry the 1")).toBeVisible();
  await boxes(page, "blank 1").press("5");
  const list = page.getByRole("region", { name: "Your puzzles" }).getByRole("listitem");
  await expect(list).toHaveCount(2);
  await page.reload();
  await expect(list).toHaveText(["?7 + 2? = 83Begun", "3? + 4 = 39Solved"]);
  await expect(page.getByRole("link", { name: "Go on: Carrying" })).toBeVisible();
});

test("the puzzle of the day comes from the date alone", async ({ page }) => {
  const drawn: string[] = [];
  for (const time of ["01T08", "01T22", "02T08", "03T08", "04T08", "05T08", "06T08", "07T08"]) {
    await page.clock.setFixedTime(new Date(`2027-03-${time}:00:00`));
    await page.goto("#play");
    await expect(title(page)).toHaveText("SEND + MORE = MONEY");
    await button(page, "Puzzle of the day").click();
    await expect(page).toHaveURL(/puzzle=/);
    drawn.push(page.url());
  }
  expect(drawn[1]).toBe(drawn[0]);
  expect(new Set(drawn).size).toBe(7);
});

test("a new puzzle is never the one on screen", async ({ page }) => {
  await page.addInitScript(() => (Math.random = () => 0.5));
  await page.goto("");
  for (let round = 0; round < 2; round++) {
    const before = page.url();
    await button(page, "New puzzle").click();
    await expect(page).not.toHaveURL(before);
    await expect(page.locator(".board")).toBeVisible();
  }
});

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, link, test } from "./support";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const sevens = readFileSync("../examples/layouts/seven-sevens.txt", "utf8");

test("a tall skeleton fits, and its hint is beside the boxes that it speaks of", async ({
  page,
}) => {
  await page.goto(link("play", sevens));
  const board = page.locator(".board");
  await expect(board).toBeVisible();
  expect(await board.evaluate((element) => element.scrollWidth - element.clientWidth)).toBeLessThan(
    2,
  );
  await button(page, "Larger boxes").tap();
  await expect(page.locator(".box[data-selected]")).toBeInViewport();
  await button(page, "The step").tap();
  await expect(page.locator(".hint")).toContainText("Look at");
  await expect(page.locator(".hint")).toBeInViewport();
  await expect(page.locator(".box[data-lit]").first()).toBeInViewport();
  await page.screenshot({ path: "test-results/screens/sevens-phone.png" });
});

test("carries and pencil marks take a finger", async ({ page }) => {
  await page.goto("");
  for (const control of [page.getByLabel("carry out of column 1"), button(page, "S is not 3")]) {
    const { width = 0, height = 0 } = (await control.boundingBox()) ?? {};
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
});

test("a rule stays under the finger that ticks it", async ({ page }) => {
  await page.goto(link("solve", "TWO + TWO = FOUR"));
  await expect(page.locator(".count")).toHaveText("7 solutions");
  await page.getByText("Rules", { exact: true }).tap();
  const rule = page.getByLabel("Letters may share a digit");
  await rule.scrollIntoViewIfNeeded();
  const before = await rule.boundingBox();
  await rule.tap();
  await expect(page.locator(".count")).toHaveText(/^\d\d+ solutions/);
  expect(await rule.boundingBox()).toEqual(before);
});

test("the chart is whole", async ({ page }) => {
  await page.goto(link("compare", "TO + GO = OUT"));
  const chart = page.getByRole("region", { name: "Chart of the states" });
  await expect(chart).toContainText("as-written");
  expect(await chart.evaluate((element) => element.scrollWidth)).toBeLessThan(360);
});

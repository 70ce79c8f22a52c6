import { expect } from "@playwright/test";
import { boxes, button, command, fill, link, test } from "./support";

const exam = "Q7. AB x 3 = CAB. Find A + B + C.\n(a) 5   (b) 6   (c) 7   (d) 8";

test("answers a pasted question, and explains and plays it", async ({ page }) => {
  await page.goto("#solve");
  await page.getByLabel("Type or paste a puzzle").fill(exam);
  const answers = page.locator(".sentence-answer");
  const expected = ["A + B + C = 6 (the answer is unique)", "Choice (b) fits."];
  await expect(page.getByText("What is A + B + C?")).toBeVisible();
  await expect(answers).toHaveText(expected);

  await page.getByRole("link", { name: "Explain it" }).click();
  await expect(button(page, "Next")).toBeVisible();
  await expect(answers).toHaveCount(0);
  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(answers).toHaveText(expected);

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await fill(page, "A5 B0 C1");
  await expect(page.getByText("Well done")).toBeVisible();
  await expect(page.getByText("What is A + B + C?")).toBeVisible();
  await expect(answers).toHaveCount(0);
  await button(page, "Show solution").click();
  await expect(answers).toHaveText(expected);
});

test("the rules that a text states hold in play, and a switch outranks them", async ({ page }) => {
  const text = "The digits need not be different.\nA + A = B in base 12.\nA = 5";
  await page.goto(link("play", text));
  await expect(page.locator(".checklist")).toContainText("in base 12");
  await expect(page.locator(".checklist")).not.toContainText("own digit");
  await fill(page, "A5 Ba");
  await expect(page.getByText("Well done")).toBeVisible();

  await page.getByRole("link", { name: "Solve", exact: true }).click();
  await expect(page.locator(".count")).toHaveText("1 solution");
  await page.getByLabel("Base").selectOption("10");
  await expect(page.locator(".count")).toHaveText("No solution");
});

test("finds a value that the text does not ask for", async ({ page }) => {
  await page.goto(link("solve", "TWO + TWO = FOUR"));
  await page.getByLabel("Also find").selectOption("maximize");
  await page.getByLabel("Of the expression").fill("FOUR");
  await expect(page.locator(".sentence-answer")).toContainText("FOUR = 1876 (the maximum");
});

test("an explanation lists the solutions that it announces", async ({ page }) => {
  await page.goto(link("explain", "TWO + TWO = FOUR"));
  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(page.locator(".sentence-answer")).toHaveCount(7);
});

test("a note names the page's own tick box, and no flag", async ({ page }) => {
  await page.goto(link("solve", "AB = B"));
  await expect(page.locator(".sentence-note")).toHaveText(
    "With leading zeros (“A word may start with 0”) there would be a solution.",
  );
});

test("finds the bases in which a puzzle works, and solves it in one", async ({ page }) => {
  await page.goto(link("solve", "1A + 1A = 30; A < 5"));
  await expect(page.locator(".count")).toHaveText("No solution");
  await button(page, "Which bases work?").click();
  const bases = page.locator(".bases").getByRole("button");
  await expect(bases).toHaveText(["6", "8"]);
  await bases.last().click();
  await expect(page.locator(".count")).toHaveText("1 solution");
});

test("a grid of equations is played as it is drawn", async ({ page }) => {
  await page.goto(link("play", "A + B = C\n+ + +\nD + A = E\n= = =\nE + C = F"));
  await expect(boxes(page, "A")).toHaveCount(2);
  await fill(page, "A1 B2 C3 D4 E5 F8");
  await expect(page.getByText("Well done")).toBeVisible();
});

test("another reading is one tap away, and so is the first again", async ({ page }) => {
  await page.goto(link("solve", "A 1/2 + B = C 1/2"));
  await expect(page.locator(".count")).toHaveText("32 solutions");
  await page.getByRole("button", { name: "Read it literally" }).click();
  await expect(page.locator(".statements")).toHaveText("A1 / 2 + B = C1 / 2");
  await page.reload();
  await page.getByRole("button", { name: "Read it with mixed numbers" }).click();
  await expect(page.locator(".count")).toHaveText("32 solutions");
});

test("a tick box shows a rule that the text states", async ({ page }) => {
  await page.goto(link("solve", "The digits need not be different.\nA + A = B"));
  await expect(page.getByLabel("Letters may share a digit, as the text says")).toBeChecked();
});

test("a proof shows what it supposes, and lights the steps that it cites", async ({ page }) => {
  const puzzle = "CRASH + HACKER = REBOOT";
  const { steps } = JSON.parse(command("explain", "--json", puzzle)) as {
    steps: { depth: number; facts: string[]; uses: number[] }[];
  };
  const at = steps.findIndex(({ depth, facts }) => depth === 1 && /^\w = \d$/.test(facts[0] ?? ""));
  await page.goto(link("explain", puzzle));
  await page.getByRole("slider").fill(String(at + 1));
  await expect(page.locator(".supposing")).toContainText("Supposing ");
  await expect(page.locator(".box[data-supposed] .letter")).toContainText([
    steps[at]?.facts[0]?.[0] ?? "?",
  ]);
  await expect(page.locator("[data-cited]")).toHaveCount(steps[at]?.uses.length ?? -1);
  await page.getByRole("slider").press("End");
  await expect(page.locator("[data-supposed]")).toHaveCount(0);
});

test("creates from a pattern and from a text, and mends a near miss", async ({ page }) => {
  await page.goto("#create");
  await button(page, "Words").click();
  await page.getByLabel("Paste a list").fill("Please send more money");
  await page.getByLabel("Use", { exact: true }).selectOption("pattern");
  await page.getByLabel("Pattern", { exact: true }).fill("MONEY - {} = SEND");
  await button(page, "Create puzzles").click();
  await expect(page.locator(".puzzles .text")).toHaveText(["MONEY − MORE = SEND"]);
  await page.getByLabel("Use", { exact: true }).selectOption("consecutive");
  await button(page, "Create puzzles").click();
  await expect(page.locator(".puzzles .text")).toHaveText(["SEND + MORE = MONEY"]);

  await page.getByLabel("A puzzle with several solutions").fill("TWO + TWO = FOUR");
  await button(page, "Find clues that make it unique").click();
  await button(page, "Collect TWO + TWO = FOUR; W = 2").click();
  await expect(page.getByText("1 puzzle collected")).toBeVisible();
});

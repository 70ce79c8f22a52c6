import { expect, type Page } from "@playwright/test";
import { boxes, button, command, createFromSeed, division, fill, link, test } from "./support";

const entry = (page: Page) => page.getByLabel("Type or paste a puzzle");
const count = (page: Page) => page.locator(".count");

test("solves as you type, under the rule switches", async ({ page }) => {
  await page.goto("#solve");
  await expect(count(page)).toHaveText("1 solution");
  await page.getByLabel("A word may start with 0").check();
  await expect(count(page)).toHaveText("25 solutions");
  await page.getByLabel("A word may start with 0").uncheck();
  await entry(page).clear();
  await entry(page).pressSequentially("two+two=four");
  await expect(count(page)).toHaveText("7 solutions");
  await expect(page.locator(".statements")).toHaveText("two + two = four");
  await expect(page.locator(".solutions li")).toHaveCount(7);
  await page.getByLabel("Base").selectOption("16");
  await expect(count(page)).toHaveText(
    `${command("--count", "--base", "16", "two+two=four").trim()} solutions`,
  );
});

test("reads a pasted long division", async ({ page }) => {
  await page.goto("#solve");
  await entry(page).fill(division.replaceAll("\n", "\r\n"));
  await expect(page.locator(".solutions")).toHaveText("56971 = 685 * 83 + 116");
  await expect(page.locator(".statements")).toContainText("NEI * E = IFEP");
  await page.getByRole("link", { name: "Play it" }).click();
  await expect(boxes(page, "A")).toHaveCount(5);
});

test("says what another rule would give", async ({ page }) => {
  await page.goto(link("solve", "X8Y6Z - 3W321 = 231U2"));
  await expect(count(page)).toHaveText("No solution");
  await expect(page.getByText("With repeated digits")).toContainText("1 solution, not 0");
  await page.getByLabel("Letters may share a digit").check();
  await expect(count(page)).toHaveText("1 solution");
  await expect(page.getByText("With repeated digits")).toBeHidden();
});

test("an error points at its place", async ({ page }) => {
  await page.goto("#solve");
  await entry(page).fill("A = B\n🍎 + * 🍌 = C");
  await expect(page.getByRole("alert")).toContainText("Line 2, column 5");
  await button(page, "Go there").click();
  await page.keyboard.type("D +");
  await expect(entry(page)).toHaveValue("A = B\n🍎 + D + 🍌 = C");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a long job shows progress, can be stopped, and leaves the page working", async ({ page }) => {
  await page.goto(link("solve", "ABCDEFGHIJ+KLMNOPQRST=UVWYZABCDE", { base: "30" }));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator(".statements")).toContainText("ABCDEFGHIJ");
  await button(page, "Stop").click();
  await expect(count(page)).toContainText("(stopped)");
  await entry(page).fill("A + A = B; A = 7");
  await expect(count(page)).toHaveText("1 solution");
});

test("a shared link brings the puzzle and its rules", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#solve");
  await page.getByLabel("Base").selectOption("12");
  await page.getByLabel("Letters may share a digit").check();
  await entry(page).fill("Ä + Ä = Ö; Ä = 5");
  await expect(page.locator(".solutions")).toHaveText("5 + 5 = A; 5 = 5");
  await page.getByRole("link", { name: "Play it" }).click();
  await expect(boxes(page, "Ö")).toBeVisible();
  await button(page, "Copy link").click();

  const other = await context.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(other.getByText("in base 12")).toBeVisible();
  await expect(other.getByText("own digit")).toBeHidden();
  await fill(other, "Ä5 Öa");
  await expect(other.getByText("Well done")).toBeVisible();

  await other.goto(link("play", "A + A = B", { base: "99" }));
  await expect(other.getByRole("alert")).toContainText("base");
});

test("steps through the proof that the command gives", async ({ page }) => {
  const { steps } = JSON.parse(command("explain", "--json", "SEND+MORE=MONEY")) as {
    steps: { text: string }[];
  };
  await page.goto("#explain");
  const candidatesOf = (letter: string) =>
    page
      .getByRole("row")
      .filter({ has: page.getByRole("rowheader", { name: letter }) })
      .locator("[data-state=open], [data-state=found]");
  await expect(candidatesOf("O")).toHaveCount(10);
  for (const { text } of steps) {
    await button(page, "Next").click();
    await expect(page.locator(".step")).toContainText(text.split("\n")[0] ?? "");
  }
  await expect(page.locator(".step [data-fits] td")).toHaveText(["5", "6", "7", "2", "fits"]);
  await expect(page.locator(".conclusion")).toContainText("9567 + 1085 = 10652");
  await page.getByRole("slider").fill("3");
  await button(page, "Back").click();
  await expect(page.locator(".box[data-lit] .letter")).toHaveText(["S", "M", "O"]);
  await expect(candidatesOf("O")).toHaveText(["0"]);

  await page.getByLabel("Prove only the value of").fill("M");
  await button(page, "Prove").click();
  await expect(page.locator(".stage .lead")).toContainText("1 step");
});

test("one seed gives the same puzzles and grades as the command", async ({ page }) => {
  const levels = ["Very easy", "Easy", "Medium", "Hard", "Very hard"];
  const expectSameAs = async (...flags: string[]) => {
    const made = command("generate", ...flags, "--seed", "7", "--limit", "10", "--json", "--grade")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line) as { puzzle: string; difficulty: { level: number } });
    expect(made).toHaveLength(10);
    await expect
      .poll(() =>
        page
          .locator(".puzzles a")
          .evaluateAll((links) => links.map((each) => each.getAttribute("href"))),
      )
      .toEqual(made.map(({ puzzle }) => link("play", puzzle)));
    await expect(page.locator(".puzzles .level")).toHaveText(
      made.map(({ difficulty }) => levels[difficulty.level - 1] ?? ""),
    );
  };
  await page.goto("#create");
  await createFromSeed(page, "7");
  await expectSameAs("--theme", "animals");
  await button(page, "Skeletons").click();
  await button(page, "Create puzzles").click();
  await expectSameAs("--skeleton");
  await expect(page.locator(".puzzles .text").first()).toContainText("Long multiplication: ");
  for (const [source, ...flags] of [
    ["Missing digits", "--skeleton", "--form", "sum"],
    ["Shapes", "--symbols", "shapes", "--form", "sum"],
    ["Grids", "--form", "grid"],
    ["Graded set", "--ramp"],
  ]) {
    await button(page, source ?? "").click();
    await button(page, "Create puzzles").click();
    await expectSameAs(...flags);
  }
});

test("creates from pasted words, plays one, and prints the worksheet of the command", async ({
  page,
}) => {
  const title = "<img src=x onerror=alert(1)> & sums";
  await page.goto("#create");
  await button(page, "Words").click();
  await page.getByLabel("Paste a list").fill("Send more money, <b>don't</b>!");
  await createFromSeed(page, "1");
  await expect(page.getByText("1 with apostrophes (don't)")).toBeVisible();
  await page.getByRole("link", { name: "Play SEND + MORE = MONEY" }).click();
  await expect(boxes(page, "S")).toBeVisible();
  await page.goBack();

  await page.getByLabel("Collect SEND + MORE = MONEY").check();
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("Paper").selectOption("a4");
  await page.getByLabel("Secret message").fill("zoo");
  await button(page, "Print view").click();
  await expect(page.getByRole("alert")).toContainText(/\bz\b/i);
  await page.getByLabel("Secret message").fill("my rose");
  await button(page, "Print view").click();
  await expect(page.frameLocator("iframe").getByRole("heading", { level: 1 }).first()).toHaveText(
    title,
  );
  expect(await page.locator("iframe").getAttribute("srcdoc")).toBe(
    command("worksheet", "--title", title, "--phrase", "my rose", "SEND + MORE = MONEY"),
  );
});

test("a search for puzzles can be stopped, and keeps what it has found", async ({ page }) => {
  await page.goto("#create");
  await page.getByLabel("How many").selectOption("1000");
  await page.getByLabel("Difficulty").selectOption("Easy");
  await button(page, "Create puzzles").click();
  await expect(page.locator(".puzzles li").first()).toBeVisible();
  await button(page, "Stop").click();
  await expect(
    page.getByText(`Stopped after ${await page.locator(".puzzles li").count()} puzzle`),
  ).toBeVisible();
});

test("compares the strategies, with the command's counts of states", async ({ page }) => {
  const puzzle = "TO + GO = OUT";
  const { rows } = JSON.parse(command("compare", "--json", "--order", "as-written", puzzle)) as {
    rows: { states_mean: number }[];
  };
  await page.goto(link("compare", puzzle));
  await page.getByLabel("Order of the letters").selectOption("as-written");
  await button(page, "Run").click();
  await expect(page.locator(".figures tbody td:nth-child(2)")).toHaveText(
    rows.map((row) => row.states_mean.toLocaleString("en")),
  );
  const chart = page.getByRole("img", { name: "Bars" });
  await expect
    .poll(() => chart.evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBeGreaterThan(0);
});

// Nothing that the user has made, typed or reached is lost.

import { expect, type Page } from "@playwright/test";
import { button, createFromSeed, fill, link, test } from "./support";

const entry = (page: Page) => page.getByLabel("Type or paste a puzzle");
const view = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).first();

async function collectTen(page: Page) {
  await page.goto("#create");
  await createFromSeed(page, "1");
  await button(page, "Collect all").click();
}

test("a double click removes one puzzle, and removals can be undone", async ({ page }) => {
  await collectTen(page);
  await page.getByText("10 puzzles collected").click();
  await page.locator(".collected button").first().dblclick({ delay: 60 });
  await expect(page.getByText("9 puzzles collected")).toBeVisible();
  await button(page, "Remove all").click();
  await button(page, "Undo the removal").click();
  await expect(page.getByText("9 puzzles collected")).toBeVisible();
  await button(page, "Undo the removal").click();
  await expect(page.getByText("10 puzzles collected")).toBeVisible();
});

test("each puzzle keeps its message, and the sheet its settings", async ({ page }) => {
  await page.goto("#create");
  await page.getByText("More choices").click();
  await page.getByLabel("How many").selectOption("5");
  for (const [seed, message] of ["go", "hi"].entries()) {
    await page.getByLabel("Seed").fill(String(seed));
    await page.getByLabel("Must spell this message").fill(message);
    await button(page, "Create puzzles").click();
    await expect(page.getByText(`5 puzzles from seed ${seed}.`)).toBeVisible();
    await button(page, "Collect all").click();
  }
  await page.getByLabel("Title").fill("Club");
  await page.getByLabel("Show points").check();
  await page.reload();
  await button(page, "Print view").click();
  const sheet = page.frameLocator("iframe");
  await expect(sheet.getByRole("heading", { level: 1 })).toHaveText("Club");
  await expect(sheet.getByText("Message: go")).toHaveCount(5);
  await expect(sheet.getByText("Message: hi")).toHaveCount(5);
  await expect(sheet.locator(".points")).toHaveCount(10);
});

test("the browser's own Print gives the whole sheet and nothing else", async ({
  page,
  context,
}) => {
  const pagesIn = (pdf: Buffer) => pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length;
  await collectTen(page);
  await button(page, "Print view").click();
  const alone = await context.newPage();
  await alone.setContent((await page.locator("iframe").getAttribute("srcdoc")) ?? "");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printed-sheet .exercise:visible")).toHaveCount(10);
  await expect(page.locator(".printed-sheet #key")).toBeVisible();
  await expect(page.locator("button:visible")).toHaveCount(0);
  const options = { preferCSSPageSize: true };
  expect(pagesIn(await page.pdf(options))).toBe(pagesIn(await alone.pdf(options)));
});

test("full storage is reported, and play goes on", async ({ page }) => {
  await page.goto("");
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(String(count), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await fill(page, "M1");
  await expect(page.getByRole("alert")).toContainText("could not be saved");
  await page.evaluate(() => localStorage.clear());
  await fill(page, "S9");
  await button(page, "Start again").click();
  await fill(page, "S9");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("an example sets the user's text aside", async ({ page }) => {
  await page.goto("#solve");
  await entry(page).fill("MY + OWN = TEXT");
  await button(page, "A product").click();
  await button(page, "A grid").click();
  await page.keyboard.press("Control+z");
  await expect(entry(page)).toHaveValue("MY + OWN = TEXT");
  await button(page, "A product").click();
  await button(page, "Bring back my text").click();
  await expect(entry(page)).toHaveValue("MY + OWN = TEXT");
});

test("Back finds the step, the table and the place as they were", async ({ page }) => {
  await page.goto(link("explain", "TO + GO = OUT"));
  await page.getByRole("slider").fill("2");
  await view(page, "Compare").click();
  await expect(page.getByText("Finished.")).toBeVisible();
  const table = await page.locator(".figures").innerText();
  await view(page, "Create").click();
  await page.getByLabel("How many").selectOption("50");
  await createFromSeed(page, "1");
  const last = page.locator(".puzzles a").last();
  await last.click();
  await expect(page.locator(".board")).toBeVisible();
  await page.goBack();
  await expect(last).toBeInViewport();
  await page.goBack();
  await expect(page.locator(".figures")).toHaveText(table, { useInnerText: true });
  await page.goBack();
  await expect(page.locator(".step")).toContainText("Step 2 of");
});

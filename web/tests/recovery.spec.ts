// The page goes on working, and loses nothing, when users leave the beaten path.

import { expect } from "@playwright/test";
import { boxes, button, command, createFromSeed, fill, link, test } from "./support";

test("going back from the print view leaves the page working", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Create" }).click();
  await createFromSeed(page, "1");
  await button(page, "Collect all").click();
  await button(page, "Print view").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await boxes(page, "S").click();
  await expect(boxes(page, "S")).toBeFocused();
});

test("a puzzle with an error is kept while another view is shown", async ({ page }) => {
  await page.goto("#solve");
  await page.getByLabel("Type or paste a puzzle").fill("TWO + TWO = * FOUR");
  await page.getByRole("link", { name: "Explain", exact: true }).click();
  await page.getByRole("link", { name: "Mend the puzzle" }).click();
  await expect(page.getByLabel("Type or paste a puzzle")).toHaveValue("TWO + TWO = * FOUR");
});

test("after a failed case, digits are crossed out from where the case began", async ({ page }) => {
  const puzzle = "CRASH + HACKER = REBOOT";
  const { steps } = JSON.parse(command("explain", "--json", puzzle)) as {
    steps: { text: string; depth: number }[];
  };
  const closing = /^So (\w) is not (\d)\.$/;
  const at = steps.findIndex(({ text, depth }) => depth === 0 && closing.test(text));
  const [, name, digit = ""] = closing.exec(steps[at]?.text ?? "") ?? [];
  await page.goto(link("explain", puzzle));
  await page.getByRole("slider").fill(String(at + 1));
  const row = page.getByRole("row").filter({ has: page.getByRole("rowheader", { name }) });
  await expect(row.locator("[data-state=struck]")).toHaveText(`${digit} is ruled out`);
});

test("damaged saves are passed over", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem(
      "sendmore/game?puzzle=SEND+%2B+MORE+%3D+MONEY",
      '{"version":1,"value":{}}',
    );
    localStorage.setItem("sendmore/collected", '{"version":1,"value":null}');
  });
  await page.goto("");
  await expect(boxes(page, "S")).toBeVisible();
  await page.getByRole("link", { name: "Create" }).click();
  await expect(page.getByText("Tick puzzles")).toBeVisible();
});

test("once loaded it needs no connection, and keeps the keyboard's place", async ({
  page,
  context,
}) => {
  await page.goto("");
  await fill(page, "M2");
  await expect(page.locator(".mistake")).toContainText("cannot add up");
  await boxes(page, "M").first().press("Delete");
  await context.setOffline(true);
  await button(page, "The step").click();
  await button(page, "Fill it in").press("Enter");
  await expect(boxes(page, "M").first()).toHaveValue("1");
  await page.keyboard.press("Control+z");
  await expect(boxes(page, "M").first()).toHaveValue("");
});

test("any blank can be reached and pencilled by keyboard", async ({ page }) => {
  await page.goto(link("play", "?? * 89 = ??? + ?? = ????"));
  await boxes(page, "blank 1").press("ArrowRight");
  await expect(boxes(page, "blank 2")).toHaveAccessibleDescription(
    "row 1, column 1 from the right",
  );
  // The three hints lie between the board and the pad.
  for (let stop = 0; stop < 4; stop++) await page.keyboard.press("Tab");
  await expect(
    page.getByRole("group", { name: "Digit for blank 2" }).locator(":focus"),
  ).toHaveCount(1);
  await expect(button(page, "blank 2 is not 0")).toBeVisible();
});

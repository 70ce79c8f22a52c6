import { expect, type Page } from "@playwright/test";
import { boxes, button, division, fill, link, test } from "./support";

const rule = (page: Page, text: string) => page.getByRole("listitem").filter({ hasText: text });
const wrongBoxes = (page: Page) => page.locator(".box[data-wrong] .letter");

test("opens on the classic, which can be played to the end", async ({ page }) => {
  await page.goto("");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("SEND + MORE = MONEY");
  await fill(page, "E5");
  await expect(boxes(page, "E")).toHaveCount(3);
  for (const box of await boxes(page, "E").all()) await expect(box).toHaveValue("5");
  await fill(page, "S9 N6 D7 M1 O0 R8");
  await expect(page.getByText("Well done")).toBeHidden();
  await boxes(page, "Y").click();
  await page.getByRole("group", { name: "Digit for Y" }).getByRole("button", { name: "2" }).click();
  await expect(page.getByText("Solved. Well done!")).toBeVisible();
  await expect(page.locator(".checklist [data-state=met]")).toHaveCount(3);
});

test("marks each kind of mistake, and undoes it", async ({ page }) => {
  await page.goto("");
  await fill(page, "S0");
  await expect(rule(page, "starts with 0")).toContainText(": broken");
  await fill(page, "S7 D7");
  await expect(rule(page, "own digit")).toContainText(": broken");
  await expect(rule(page, "starts with 0")).toContainText("not broken");
  await boxes(page, "S").press("Backspace");
  await fill(page, "E5 Y3");
  await expect(wrongBoxes(page)).toHaveText(["D", "E", "Y"]);
  await expect(rule(page, "The rows add up")).toContainText(": broken");
  await expect(page.getByText("The ones column does not add up")).toBeVisible();
  await button(page, "Undo").click();
  await expect(boxes(page, "Y")).toHaveValue("");
  await expect(wrongBoxes(page)).toHaveCount(0);

  const carry = page.getByLabel("carry out of column 1");
  await carry.press("0");
  await expect(carry).toHaveAttribute("aria-invalid", "true");
  await carry.press("1");
  await expect(carry).toHaveValue("1");
  await expect(carry).not.toHaveAttribute("aria-invalid");
});

test("gives hints in three strengths, and points out a dead end", async ({ page }) => {
  await page.goto("");
  const hint = page.locator(".hint");
  await button(page, "Where to look").click();
  await expect(hint).toHaveText("Look at the ten thousands.");
  await expect(page.locator(".box[data-lit] .letter")).toHaveText(["M"]);
  await button(page, "Which rule").click();
  await expect(hint).toContainText("longer than those that make it");
  await expect(hint).not.toContainText("M = 1");
  await button(page, "The step").click();
  await expect(hint).toContainText("M = 1");
  await button(page, "Fill it in").click();
  await expect(boxes(page, "M").first()).toHaveValue("1");
  await expect(hint).toBeEmpty();

  await fill(page, "E2");
  await button(page, "Where to look").click();
  await expect(hint).toContainText("A mistake.");
  await expect(wrongBoxes(page)).toHaveText(["E", "E", "E"]);
});

test("a hint starts from the carries that are written", async ({ page }) => {
  await page.goto("");
  await page.getByLabel("carry out of column 3").fill("1");
  await button(page, "Where to look").click();
  await expect(page.locator(".hint")).toContainText("No solution carries 1 from the hundreds");
});

test("can be played with the keyboard alone", async ({ page }) => {
  await page.goto(link("play", "TO + GO = OUT"));
  await expect(boxes(page, "T")).toHaveCount(2);
  await page.getByRole("link", { name: "Compare" }).focus();
  for (const key of "Tab ArrowUp 0 ArrowDown 2 ArrowRight 1 Tab 8 7 Control+z Tab 0".split(" "))
    await page.keyboard.press(key);
  await expect(page.getByLabel("carry out of column 1")).toHaveValue("0");
  await expect(page.getByText("Well done")).toBeVisible();
});

test("shows each solution, and leaves the attempt alone", async ({ page }) => {
  await page.goto(link("play", "TWO + TWO = FOUR"));
  await fill(page, "F1");
  await button(page, "Show solution").click();
  await expect(page.getByText("Solution 1 of 7: 734 + 734 = 1468")).toBeVisible();
  await button(page, "Next solution").click();
  await expect(page.getByText("Solution 2 of 7: 765 + 765 = 1530")).toBeVisible();
  await button(page, "Hide solution").click();
  await expect(boxes(page, "F")).toHaveValue("1");
  await expect(boxes(page, "U")).toHaveValue("");
});

test("keeps progress over a reload and another puzzle", async ({ page }) => {
  await page.goto("");
  await fill(page, "M1 S9");
  await button(page, "E is not 0").click();
  await page.getByLabel("Theme").selectOption("fruit");
  await button(page, "New puzzle").click();
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText(/SEND|Play/);
  await page.goBack();
  await page.reload();
  await expect(boxes(page, "S")).toHaveValue("9");
  await expect(button(page, "E is not 0")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(boxes(page, "S")).toHaveValue("");
});

test("opens what version 1 saved", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem(
      "sendmore/game?puzzle=SEND+%2B+MORE+%3D+MONEY&leading-zeros=1",
      '{"version":1,"value":{"now":{"entries":[[4,1],[0,9]],"carries":{"4":"1"},"struck":[[1,0]]},' +
        '"earlier":[{"entries":[[4,1]],"carries":{},"struck":[]}]}}',
    );
    localStorage.setItem("sendmore/collected", '{"version":1,"value":["TO + GO = OUT"]}');
  });
  await page.goto("#play?puzzle=SEND+%2B+MORE+%3D+MONEY&leading-zeros=1");
  await expect(boxes(page, "S")).toHaveValue("9");
  await expect(page.getByLabel("carry out of column 4")).toHaveValue("1");
  await expect(button(page, "E is not 0")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Undo").click();
  await expect(boxes(page, "S")).toHaveValue("");
  await expect(boxes(page, "M").first()).toHaveValue("1");
  await expect(page.getByRole("region", { name: "Your puzzles" })).toContainText("Begun");
  await page.getByRole("link", { name: "Create" }).click();
  await page.getByText("1 puzzle collected").click();
  await expect(page.getByRole("link", { name: "TO + GO = OUT" })).toBeVisible();
});

test("plays long forms, skeletons and equations in their own layouts", async ({ page }) => {
  await page.goto(link("play", division));
  await fill(page, "N6 E8 I5 F4 P1");
  await expect(wrongBoxes(page)).toHaveText(["I", "P"]);
  await fill(page, "P0 R9 D7 A1 H3 T2");
  await expect(page.getByText("Well done")).toBeVisible();

  await page.goto(link("play", "?? * 89 = ??? + ?? = ????"));
  await expect(page.locator(".picture .box")).toHaveCount(11);
  for (const [at, digit] of Array.from("12108961068").entries())
    await boxes(page, `blank ${at + 1}`).press(digit);
  await expect(page.getByText("Well done")).toBeVisible();

  await page.goto(link("play", "AB * AB = CAB; B = 5"));
  await fill(page, "A2 B5 C6");
  await expect(page.getByText("Well done")).toBeVisible();
});

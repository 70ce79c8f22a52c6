// When something goes wrong, the page says what, and offers a way on.

import { expect, test as plainTest, type Page } from "@playwright/test";
import { boxes, button, link, test } from "./support";

const entry = (page: Page) => page.getByLabel("Type or paste a puzzle");
const endless = "ABCDEFGHIJ+KLMNOPQRST=UVWYZABCDE";

plainTest("a failed load blames no puzzle, and can be tried again", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("");
  await expect(page.locator(".opening")).toContainText("could not be loaded");
  await expect(page.getByText("Mend the puzzle")).toBeHidden();
  await page.unrouteAll();
  await page.locator(".opening").getByRole("button", { name: "Try again" }).click();
  await expect(boxes(page, "S")).toBeVisible();
});

/** The section of a module with the number 5 ends in its greatest size, in pages of 64 KiB. */
function withLittleMemory(module: Buffer) {
  for (let at = 8; ;) {
    const section = module[at++];
    let length = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = module[at++] ?? 0;
      length += (byte & 127) << shift;
      more = byte > 127;
    }
    at += length;
    if (section === 5) return module.fill(Buffer.from([0x80, 0x83, 0x00]), at - 3, at);
  }
}

plainTest("the engine may run out of memory, and then works on", async ({ page }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ body: withLittleMemory(await (await route.fetch()).body()) }),
  );
  await page.goto(link("solve", "ABCDEFGHIJ > 0"));
  await page.getByLabel("Of the expression").fill("ABCDEFGHIJ");
  await expect(page.getByRole("alert")).toContainText("ran out of memory");
  await page.getByLabel("Of the expression").clear();
  await expect(page.locator(".count")).toHaveText("3,265,920 solutions");
});

test("a long count goes up, and Stop never leaves it under another text", async ({ page }) => {
  await page.goto(link("solve", "ABCDEFG * HIJKLM > NOPQRSTUVW", { base: "30" }));
  const count = page.locator(".count");
  await expect(count).toContainText("At least");
  await expect(count).not.toHaveText(await count.innerText());
  await entry(page).fill(endless);
  await button(page, "Stop").click();
  await expect(page.locator(".result")).not.toContainText("HIJKLM >");
});

test("an error's caret is in sight, and Go there finds it in any script", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("#solve");
  for (const start of ["किताब + हिंदी", "👩‍👩‍👧 + e\u0301", "ABCDEFGH + ".repeat(5) + "A"]) {
    await entry(page).fill(`${start} + * B = C`);
    await expect(page.getByRole("alert")).toContainText(
      `column ${Array.from(start.normalize()).length + 4}:`,
    );
    await button(page, "Go there").scrollIntoViewIfNeeded();
    await expect(page.locator(".fault b")).toBeInViewport();
    await button(page, "Go there").click();
    await page.keyboard.type("D +");
    await expect(entry(page)).toHaveValue(`${start} + D + B = C`);
  }
});

test("a bad seed is named, even while it is folded away", async ({ page }) => {
  await page.goto("#create");
  await page.getByText("More choices").click();
  await page.getByLabel("Seed").fill("abc");
  await page.getByText("More choices").click();
  await button(page, "Create puzzles").click();
  await expect(page.getByRole("alert")).toContainText("seed");
  await page.getByLabel("Seed").fill("3");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a recipe that cannot be met is answered in the page's own terms", async ({ page }) => {
  await page.goto("#create");
  await page.getByLabel("Difficulty").selectOption("Very easy");
  await button(page, "Create puzzles").click();
  await expect(page.locator(".made")).toContainText("Try another “Difficulty”");
  await button(page, "Skeletons").click();
  await button(page, "Create puzzles").click();
  await expect(page.getByRole("alert")).toContainText("“Missing digits” with the “Kind”");
});

test("a comparison says when the leading column gives nothing", async ({ page }) => {
  await page.goto(link("compare", "AB + BA = CC"));
  await page.getByLabel("leading column given").check();
  await button(page, "Run").click();
  await expect(page.getByText("proves no digit here")).toBeVisible();
});

import { readdirSync, readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { button, createFromSeed, division, fill, link, test } from "./support";

/** Each view, with something to show. */
const scenes: Record<string, (page: Page) => Promise<void>> = {
  play: async (page) => {
    await page.goto("");
    await fill(page, "D7 E5 Y3");
    await button(page, "S is not 0").click();
    await button(page, "The step").click();
    await expect(page.locator(".hint")).toContainText("mistake");
  },
  solve: async (page) => {
    await page.goto(link("solve", division));
    await expect(page.getByText("1 solution")).toBeVisible();
  },
  explain: async (page) => {
    await page.goto(link("explain", "CRASH + HACKER = REBOOT"));
    await page.getByRole("slider").fill("1");
    while (!(await page.locator(".box[data-supposed]").count())) await button(page, "Next").click();
    await button(page, "Next").click();
  },
  create: async (page) => {
    await page.goto("#create");
    await createFromSeed(page, "3");
    await button(page, "Collect all").click();
  },
  compare: async (page) => {
    await page.goto(link("compare", "TO + GO = OUT"));
    await expect(page.getByText("Finished.")).toBeVisible();
  },
};

const screens = [
  { name: "phone", width: 360, height: 740, colorScheme: "dark" },
  { name: "desk", width: 1280, height: 800, colorScheme: "light" },
] as const;

for (const [view, setUp] of Object.entries(scenes)) {
  test(`${view} passes axe and fits the screen, small and large, dark and light`, async ({
    page,
  }) => {
    await setUp(page);
    for (const { name, width, height, colorScheme } of screens) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.screenshot({ path: `test-results/screens/${view}-${name}.png`, fullPage: true });
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    await page.setViewportSize({ width: 360, height: 740 });
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    await page.screenshot({ path: `test-results/screens/${view}-large-text.png`, fullPage: true });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

test("the whole page is under 800 KB gzipped", () => {
  const files = readdirSync("dist", { recursive: true, encoding: "utf8" })
    .map((name) => `dist/${name}`)
    .filter((path) => statSync(path).isFile());
  expect(files.some((path) => path.endsWith(".wasm"))).toBe(true);
  expect(files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0)).toBeLessThan(
    800_000,
  );
});

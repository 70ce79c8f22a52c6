// Playwright drives only its own builds of Firefox and WebKit, so the system's go through WebDriver.

import { execSync, spawn } from "node:child_process";
import { expect, test } from "@playwright/test";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { command, division, link } from "./support";

const browsers = {
  Firefox: {
    driver: "geckodriver",
    port: 4175,
    capabilities: () => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: execSync("readlink -f $(command -v firefox-esr || command -v firefox)")
          .toString()
          .trim(),
      },
    }),
  },
  WebKit: {
    driver: "WebKitWebDriver",
    port: 4176,
    capabilities: () => ({ browserName: "MiniBrowser" }),
  },
};

async function doTheMainJobs(browser: WebDriver, url: string) {
  const find = (path: string) => browser.wait(until.elementLocated(By.xpath(path)), 40_000, path);
  const see = (text: string) => find(`//*[contains(text(), "${text}")]`);
  const press = async (name: string) => {
    const button = await find(`//button[normalize-space() = "${name}"]`);
    await browser.executeScript("arguments[0].scrollIntoView({ block: 'center' })", button);
    await button.click();
  };

  await browser.get(url + link("play", "TO + GO = OUT"));
  await press("The step");
  await press("Fill it in");
  for (const entry of ["T2", "O1", "G8", "U0"])
    await (await find(`//input[@aria-label = "${entry.charAt(0)}"]`)).sendKeys(entry.charAt(1));
  await see("Well done");
  await browser.navigate().refresh();
  await see("Well done");

  await browser.get(url + link("solve", division));
  await see("56971 = 685 * 83 + 116");
  await browser.get(url + link("explain", "SEND + MORE = MONEY"));
  await press("Next");
  await see("so M = 1");
  await browser.get(url + link("compare", "TO + GO = OUT"));
  await see("Finished.");

  await browser.get(`${url}#create`);
  await (await see("More choices")).click();
  await (await find(`//label[contains(., "Seed")]/input`)).sendKeys("7");
  await press("Create puzzles");
  await see("10 puzzles from seed 7.");
  const listed = await browser.findElements(By.css(".puzzles .text"));
  const made = command("generate", "--theme", "animals", "--seed", "7", "--limit", "10");
  expect(await Promise.all(listed.map((each) => each.getText()))).toEqual(made.trim().split("\n"));
  await press("Collect all");
  await press("Print view");
  await find(`//iframe[contains(@srcdoc, "Answer key")]`);
}

for (const [name, { driver, port, capabilities }] of Object.entries(browsers)) {
  test(`the main jobs can be done in ${name}`, async ({ baseURL, request }) => {
    test.slow();
    const address = `http://127.0.0.1:${port}`;
    const service = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    try {
      await expect(() => request.get(`${address}/status`)).toPass();
      const browser = await new Builder()
        .usingServer(address)
        .withCapabilities(capabilities())
        .build();
      try {
        await doTheMainJobs(browser, baseURL ?? "");
      } finally {
        await browser.quit();
      }
    } finally {
      service.kill();
    }
  });
}

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { expect, test } from "@playwright/test";
import { boxes, button, fill } from "./support";

test.use({ serviceWorkers: "allow" });

const types: Record<string, string> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".html": "text/html",
  ".svg": "image/svg+xml",
};

test("it works offline after one visit, and a new release replaces it", async ({ page }) => {
  let isNew = false;
  const server = createServer((request, response) => {
    const file = `dist${request.url?.replace(/\/$/, "/index.html") ?? ""}`;
    readFile(file).then(
      (body) => {
        const renewed = () =>
          body.toString().replace(`"name":"`, `"name":"new`).replace("<body>", "<body data-new>");
        response.setHeader("Content-Type", types[extname(file)] ?? "application/octet-stream");
        response.end(isNew && /index.html|service-worker/.test(file) ? renewed() : body);
      },
      () => response.writeHead(404).end(),
    );
  });
  const listen = (port: number) =>
    new Promise<void>((done) => server.listen(port, "127.0.0.1", done));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  await listen(0);
  const { port } = server.address() as AddressInfo;
  try {
    await page.goto(`http://127.0.0.1:${port}/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    close();
    await page.reload();
    await fill(page, "M1");
    await button(page, "The step").click();
    await expect(page.locator(".hint")).toContainText("O = 0");

    isNew = true;
    await listen(port);
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await button(page, "Reload").click();
    await expect(page.locator("body[data-new]")).toBeVisible();
    await expect(boxes(page, "M").first()).toHaveValue("1");
    await expect
      .poll(() => page.evaluate(() => caches.keys()))
      .toEqual([expect.stringContaining("new")]);
  } finally {
    close();
  }
});

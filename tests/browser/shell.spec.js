// The site as a host serves it and a browser installs it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { LEAN_CHROMIUM, DIST } from "./support/environment.js";
import { expect, offlineReady, screen, test } from "./support/fixtures.js";

test.use({ hasWorker: true });

test("Chromium finds the app installable", async ({ server }, testInfo) => {
  // A private window, which is what an ordinary test gets, installs nothing.
  const context = await chromium.launchPersistentContext(testInfo.outputPath("profile"), LEAN_CHROMIUM);
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await page.goto(server.url());
  await expect(screen(page, "home")).toBeVisible();
  expect((await devTools.send("Page.getAppManifest")).errors).toEqual([]);
  expect((await devTools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
});

test("each icon has the size that is claimed for it, and the offer to install is held back for the app", async ({ page }) => {
  await page.goto("/");
  const { icons } = JSON.parse(readFileSync(join(DIST, "manifest.json"), "utf8"));
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  const apple = { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [...icons, apple]) {
    const measured = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, src);
    expect(measured).toBe(sizes);
  }

  const outcome = await page.evaluate(() => {
    const offer = new Event("beforeinstallprompt", { cancelable: true });
    dispatchEvent(offer);
    return { prevented: offer.defaultPrevented, kept: window.zankuInstallPrompt === offer };
  });
  expect(outcome).toEqual({ prevented: true, kept: true });
});

test("the app starts on a host that does not know the wasm media type", async ({ page, server }) => {
  server.override(/\.wasm$/, (response, bytes) => response.setHeader("Content-Type", "text/plain").end(bytes));
  await page.goto("/");
  await expect(screen(page, "home")).toBeVisible();
});

test("the security policy stops inline scripts and styles", async ({ page, guard }) => {
  await page.goto("/");
  await offlineReady(page);
  expect(guard).toEqual([]);
  const effects = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    document.body.setAttribute("style", "opacity: 0.5");
    return { ran: "ran" in window, opacity: getComputedStyle(document.body).opacity };
  });
  expect(effects).toEqual({ ran: false, opacity: "1" });
  // This also shows that the guard on every other test notices a violation.
  await expect.poll(() => guard.length).toBe(2);
  guard.length = 0;
});

test("each of the 37 faces shows its own cell of the sheet, which it stays within", async ({ page }) => {
  await page.goto("/");
  await expect(screen(page, "home")).toBeVisible();
  const faces = [..."mps"].flatMap((suit) => [..."0123456789"].map((rank) => rank + suit));
  faces.push(...[..."1234567"].map((rank) => `${rank}z`));
  const seen = await page.evaluate(async (faces) => {
    document.querySelector("#app").innerHTML = '<span class="tile"><i></i></span>';
    const art = document.querySelector("i");
    art.dataset.face = faces[0];
    const sheet = Object.assign(new Image(), { src: getComputedStyle(art).backgroundImage.slice('url("'.length, -2) });
    await sheet.decode();
    const [width, height] = [sheet.width / 10, sheet.height / 4];
    const shown = [];
    for (const face of faces) {
      art.dataset.face = face;
      const { backgroundPosition } = getComputedStyle(art);
      const [across, down] = backgroundPosition.split(" ").map((percent) => parseFloat(percent) / 100);
      const [column, row] = [Math.round(across * 9), Math.round(down * 3)];
      const cell = new OffscreenCanvas(width, height).getContext("2d");
      cell.drawImage(sheet, -width * column, -height * row);
      const isInked = (area) => cell.getImageData(...area).data.some(Boolean);
      const edges = [[0, 0, width, 2], [0, height - 2, width, 2], [0, 0, 2, height], [width - 2, 0, 2, height]];
      shown.push({ face: column + "mpsz"[row], drawn: isInked([0, 0, width, height]), inside: !edges.some(isInked) });
    }
    return shown;
  }, faces);
  // The white dragon is blank.
  expect(seen).toEqual(faces.map((face) => ({ face, drawn: face !== "5z", inside: true })));
});

test("no file names a folder of the machine that built it", () => {
  for (const name of readdirSync(DIST)) {
    const text = readFileSync(join(DIST, name), "latin1");
    expect(text.match(/[\w./-]*(\.cargo|\.rustup|registry)[/\\][\w./-]*/)?.[0], name).toBeUndefined();
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page }) => {
    await page.goto("/");
    await expect(page.locator("noscript p").first()).toBeVisible();
  });
});

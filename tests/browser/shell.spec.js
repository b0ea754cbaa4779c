// The site as a host serves it and a browser installs it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { CHROMIUM, DIST, STYLE_SOURCES } from "./support/environment.js";
import { expect, expectAccessible, offlineReady, screen, test } from "./support/fixtures.js";

test("Chromium finds the app installable", async ({ server }, testInfo) => {
  // A private window, which is what an ordinary test gets, installs nothing.
  const context = await chromium.launchPersistentContext(testInfo.outputPath("profile"), CHROMIUM);
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await page.goto(server.url());
  await expect(screen(page, "home")).toBeVisible();
  expect((await devTools.send("Page.getAppManifest")).errors).toEqual([]);
  expect((await devTools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
});

test("each icon has the size that is claimed for it", async ({ page }) => {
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
});

test("the offer to install is held back for the app", async ({ page }) => {
  await page.goto("/");
  const outcome = await page.evaluate(() => {
    const offer = new Event("beforeinstallprompt", { cancelable: true });
    dispatchEvent(offer);
    return { prevented: offer.defaultPrevented, kept: window.zankuInstallPrompt === offer };
  });
  expect(outcome).toEqual({ prevented: true, kept: true });
});

test("the first screen is painted while the wasm is on its way", async ({ page, server }) => {
  const held = new Promise((resolve) => server.override(/\.wasm$/, (response, bytes) => resolve(() => response.end(bytes))));
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect(page.locator(".splash").getByRole("heading", { name: "Zanku" })).toBeVisible();
  await expectAccessible(page);
  (await held)();
  await expect(screen(page, "home")).toBeVisible();
  await expect(page.locator(".splash")).toHaveCount(0);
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
    document.body.innerHTML = '<span class="tile"><i></i></span>';
    const art = document.querySelector("i");
    const shown = [];
    for (const face of faces) {
      art.dataset.face = face;
      const { backgroundImage, backgroundPosition } = getComputedStyle(art);
      const [across, down] = backgroundPosition.split(" ").map((percent) => parseFloat(percent) / 100);
      const [column, row] = [Math.round(across * 9), Math.round(down * 3)];
      const sheet = Object.assign(new Image(), { src: backgroundImage.slice('url("'.length, -2) });
      await sheet.decode();
      const cell = new OffscreenCanvas(300, 400).getContext("2d");
      cell.drawImage(sheet, -300 * column, -400 * row);
      const isInked = (area) => cell.getImageData(...area).data.some(Boolean);
      const edges = [[0, 0, 300, 2], [0, 398, 300, 2], [0, 0, 2, 400], [298, 0, 2, 400]];
      shown.push({ face: column + "mpsz"[row], drawn: isInked([0, 0, 300, 400]), inside: !edges.some(isInked) });
    }
    return shown;
  }, faces);
  // The white dragon is blank.
  expect(seen).toEqual(faces.map((face) => ({ face, drawn: face !== "5z", inside: true })));
});

test("minifying changes no style rule", async ({ page }) => {
  const read = (dir, names) => names.filter((name) => name.endsWith(".css")).map((name) => readFileSync(join(dir, name), "utf8"));
  const rules = (sheets) =>
    page.evaluate((text) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      // A value with `var()` in it is kept as written, so spaces that mean nothing are dropped here.
      const tidy = (rule) => rule.replace(/\s+/g, " ").replace(/ ?([,/*]) ?|(\() | (\))/g, "$1$2$3");
      return [...sheet.cssRules].map((rule) => tidy(rule.cssText));
    }, sheets.join("\n"));
  const written = await rules(read(STYLE_SOURCES, readdirSync(STYLE_SOURCES).sort()));
  expect(written).not.toEqual([]);
  const withPlainNames = (sheet) => sheet.replace(/-\w{10}\.svg/g, ".svg");
  expect(await rules(read(DIST, readdirSync(DIST)).map(withPlainNames))).toEqual(written);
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

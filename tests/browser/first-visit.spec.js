// What a player sees and can do before the wasm arrives, and how languages are fetched.

import { LANGUAGES } from "./support/environment.js";
import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import * as play from "./support/play.js";
import { notFound } from "./support/server.js";

/** Holds back the files that match, and returns a function that lets them go. */
function hold(server, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  server.override(pattern, (response, bytes) => released.then(() => response.end(bytes)));
  return release;
}

const firstScreen = (page) => page.locator(".splash");

/** The words, place and colours of all that a player can tell apart. */
function appearance(page) {
  return page.locator("#app :is(.hero, h1, .tile, strong, p, button, nav, nav a, path)").evaluateAll((elements) =>
    elements.map((element) => {
      const { color, backgroundColor, fontSize } = getComputedStyle(element);
      const place = Object.values(element.getBoundingClientRect().toJSON()).map(Math.round);
      const says = [element.innerText, element.ariaLabel, element.getAttribute("d"), element.dataset.face];
      return [...says, element.dataset.action, element.hash, ...place, color, backgroundColor, fontSize].join(" ");
    }),
  );
}

test("an address that changes just after the app has read it is the one that opens", async ({ page }) => {
  await page.addInitScript(() => {
    // The app marks the entry as it reads it, and listens for changes only once it has drawn the page.
    history.replaceState = (...marked) => {
      delete history.replaceState;
      history.replaceState(...marked);
      history.pushState(null, "", "#/learn");
    };
  });
  await page.goto("/#/tools");
  await expect(screen(page, "learn")).toBeVisible();
});

for (const language of LANGUAGES) {
  test.describe(`in a browser set to ${language}`, () => {
    test.use({ locale: language });

    test("the HTML alone paints the screen that the app then draws, and no other language is fetched", async ({ page, server }) => {
      const release = hold(server, /\.(css|js|txt|wasm|webp)$/);
      await page.goto("/", { waitUntil: "commit" });
      await expect(firstScreen(page)).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      const before = await appearance(page);

      release();
      await expect(firstScreen(page)).toHaveCount(0);
      await expect.poll(() => appearance(page)).toEqual(before);

      const manifest = await page.evaluate(async () => (await fetch(document.querySelector("link[rel=manifest]").href)).json());
      expect(manifest).toMatchObject({ lang: language, description: await page.locator(".pitch p").textContent() });

      await play.startRun(page);
      expect(server.requests.flatMap((path) => path.match(/messages-(\w+)-/)?.[1] ?? [])).toEqual([language]);
    });
  });
}

const READERS = [
  [["zh-TW", "ja", "en"], "ja"],
  [["zh-Hant-HK", "en-GB"], "en"],
  [["zh-Hans-HK", "en"], "zh"],
  [["zh-TW"], "zh"],
  [["kok-IN", "jam", "KO"], "ko"],
];

test("a reader gets the first language that they listed, before and after the app starts", async ({ page }) => {
  await page.addInitScript(() => {
    const languages = location.search.slice(1).split(",");
    Object.defineProperties(navigator, { language: { value: languages[0] }, languages: { value: languages } });
  });
  for (const [languages, expected] of READERS) {
    await page.goto(`/?${languages}`, { waitUntil: "domcontentloaded" });
    await expect(page.locator("html")).toHaveAttribute("lang", expected);
    await expect(screen(page, "home")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", expected);
  }
});

const EARLY_TAPS = {
  '[data-action="start"]': "question",
  '[data-action="learn"]': "lesson",
  '[data-action="settings"]': "settings",
  'a[href="#/tools"]': "tools",
};

for (const [target, opened] of Object.entries(EARLY_TAPS)) {
  test(`a tap on ${target} before the wasm arrives is kept, and the last tap counts`, async ({ page, server }) => {
    const release = hold(server, /\.wasm$/);
    await page.goto("/", { waitUntil: "domcontentloaded" });
    await page.locator('[data-action="place"]').tap();
    await page.locator(target).tap();
    release();
    await expect(screen(page, opened)).toBeVisible();
  });
}

test("a press that is still held when the wasm arrives is kept", async ({ page, server }) => {
  const release = hold(server, /\.wasm$/);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expectAccessible(page);
  await page.locator('[data-action="start"]').hover();
  await page.mouse.down();
  const arrived = page.waitForEvent("requestfinished", (request) => request.url().endsWith(".wasm"));
  release();
  await arrived;
  await page.waitForTimeout(1000);
  await page.mouse.up();
  await expect(screen(page, "question")).toBeVisible();
});

test("a returning player is not offered a new player's Home, and has their own language", async ({ page, server }) => {
  await page.goto("/manifest.json");
  await play.chooseSettings(page, { language: "ja" });
  hold(server, /\.wasm$/);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(firstScreen(page)).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a language that cannot be fetched leaves the one before it, and says so", async ({ page, server }) => {
  server.override(/messages-ja/, notFound);
  await page.goto("/#/settings");
  await page.locator('button[lang="ja"]').tap();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await page.locator('button[lang="en"]').tap();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

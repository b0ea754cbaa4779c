// What a player sees and can do before the wasm arrives, and how languages are fetched.

import { LANGUAGES } from "./support/environment.js";
import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import { score } from "./support/hand.js";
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

const action = (page, name) => page.locator(`[data-action="${name}"]`);
const setUp = (page) => page.getByRole("group", { name: "Where do you play?" });

/** Answers the first question, and steps past the guard against double taps. */
async function choose(page, amount) {
  await page.locator(`[data-choice="${amount}"]`).tap();
  await play.settle(page);
}

/** The words, place and colours of all that a player can tell apart. */
function appearance(page) {
  return page.locator("main :is(.hero, h1, h2, .tile, strong, p, legend, button, path)").evaluateAll((elements) =>
    elements.map((element) => {
      const { color, backgroundColor, fontSize } = getComputedStyle(element);
      const place = Object.values(element.getBoundingClientRect().toJSON()).map(Math.round);
      return [element.innerText, element.ariaLabel, element.dataset.face, ...place, color, backgroundColor, fontSize].join(" ");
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

for (const [index, language] of LANGUAGES.entries()) {
  test.describe(`in a browser set to ${language}`, () => {
    test.use({ locale: language, viewport: { width: 360, height: 560 } });

    test("the HTML alone plays the screen that the app then draws, and no other language is fetched", async ({ page, server }) => {
      const release = hold(server, /\.(css|js|txt|wasm|webp)$/);
      await page.goto("/", { waitUntil: "commit" });
      await expect(firstScreen(page)).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      // Between them, the languages meet the app with each answer and with none.
      const said = [3900, undefined, 2000, 5200][index % 4];
      if (said) {
        const { pay } = score(await play.readHand(page));
        await choose(page, said);
        await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", said === pay.ron ? "correct" : "wrong");
      }
      for (const name of ["learn", "start"]) await expect(action(page, name)).toBeInViewport({ ratio: 1 });
      const before = await appearance(page);

      release();
      await expect(firstScreen(page)).toHaveCount(0);
      await expect.poll(() => appearance(page)).toEqual(before);
      await expectAccessible(page);

      const manifest = await page.evaluate(async () => (await fetch(document.querySelector("link[rel=manifest]").href)).json());
      expect(manifest.lang).toBe(language);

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

for (const [name, opened] of Object.entries({ learn: "lesson", settings: "settings" })) {
  test(`a tap on ${name} before the wasm arrives is kept, and the last tap counts`, async ({ page, server }) => {
    const release = hold(server, /\.wasm$/);
    await page.goto("/", { waitUntil: "domcontentloaded" });
    await action(page, "start").tap();
    await action(page, name).tap();
    release();
    await expect(screen(page, opened)).toBeVisible();
  });
}

test("rules that are chosen before the wasm arrives hold for a run that is started then", async ({ page, server }) => {
  const release = hold(server, /\.wasm$/);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await choose(page, 2000);
  await page.locator('[data-rules="tenhou-3p"]').tap();
  await action(page, "start").tap();
  release();
  await expect(screen(page, "question").locator('[data-fact="players"]')).toBeVisible();
  await expect(page.locator("[data-hint]")).toHaveCount(0);
});

test("the question of set-up outlasts a reload, and one answer ends it in every tab", async ({ page, context }) => {
  await page.goto("/");
  await expect(screen(page, "home")).toBeVisible();
  await choose(page, 3900);
  await expect(page.locator("[data-verdict]")).toBeFocused();
  await page.reload();
  await expect(screen(page, "home").locator("[data-verdict]")).toBeVisible();
  const other = await context.newPage();
  await other.goto("/");
  await setUp(other).getByRole("button", { name: "EMA 2025" }).tap();
  await page.bringToFront();
  for (const tab of [page, other]) {
    await expect(play.button(tab, "EMA 2025 rules")).toBeVisible();
    await expect(tab.locator("[data-rules], [data-choice]")).toHaveCount(0);
  }
});

test("a player who goes straight to ten hands is offered hints at the second miss, and is asked where they play at Home", async ({ page }) => {
  await page.goto("/");
  await play.startRun(page);
  await play.answer(page, 1, 1);
  await play.type(page, play.doubled((await play.solve(page)).pay));
  await play.settle(page);
  await action(page, "hints").tap();
  await expect(screen(page, "question").locator('[data-hint="han"]')).toBeVisible();
  await action(page, "leave").tap();
  await expect(setUp(page)).toBeVisible();
});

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
  await expect(page.locator("button, [data-tile]")).toHaveCount(0);
});

test("a language that cannot be fetched leaves the one before it, and says so", async ({ page, server }) => {
  server.override(/messages-ja/, notFound);
  await page.goto("/#/settings");
  await page.locator('button[lang="ja"]').tap();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await page.locator('button[lang="en"]').tap();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

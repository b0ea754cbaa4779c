import { readFile } from "node:fs/promises";

import { CLOSED_TSUMO, CROWDED, DEALER_TSUMO } from "./support/cases.js";
import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import { linkTo } from "./support/link.js";
import * as play from "./support/play.js";

const { button } = play;
const PAGES = ["", "learn", "learn/limits", "learn/fu", "table", "table/fu", "table/yaku", "rules", "settings", "data", "nowhere"];

test.use({ viewport: { width: 360, height: 560 } });

/** Shows every screen, with something on it, and calls `check` at each. It reads no words, so any language does. */
async function tour(page, check) {
  const visit = async (route) => {
    await page.goto(`/#/${route}`);
    await expect(page.locator("[data-screen]")).toBeVisible();
  };
  await visit("progress");
  await check();
  await visit("data");
  const buffer = await readFile(new URL("../fixtures/format-1/backup.json", import.meta.url));
  await page.locator("input[type=file]").setInputFiles({ name: "b.json", mimeType: "application/json", buffer });
  await expect(page.locator(".coach")).toContainText("23");
  for (const route of [...PAGES, "progress", "calculator"]) await visit(route).then(check);
  for (const notation of ["234m567p23678s55s", "123m67p88s [666z] {4444z} +0p", "12"]) {
    await page.getByRole("textbox").fill(notation);
    await page.keyboard.press("Enter");
    await check();
  }
  await visit("");
  await page.locator(".place").nth(2).tap();
  await check();
  await visit("table");
  await page.locator("[data-drill]").tap();
  await check();
  await page.goto(linkTo([CLOSED_TSUMO, DEALER_TSUMO], { hints: 0b1001 }));
  for (const pay of [{ child: 1300, dealer: 2600 }, DEALER_TSUMO.pay]) {
    await check();
    await play.declare(page, pay);
    await check();
    await play.next(page);
  }
  await check();
  await page.locator("li .row").first().tap();
  await check();
}

for (const [colorScheme, locale] of [["dark", "en-GB"], ["light", "en-GB"], ["light", "ja-JP"]]) {
  test.describe(`${colorScheme}, ${locale}`, () => {
    test.use({ colorScheme, locale });

    test("no screen has an axe violation or scrolls sideways", async ({ page }) => {
      test.slow();
      await tour(page, async () => {
        await expectAccessible(page);
        expect((await play.overflow(page))[0], page.url()).toBe(0);
      });
      await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
    });
  });
}

test("at 200% text, with reduced motion, every screen works without scrolling sideways", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = "200%")));
  await tour(page, async () => {
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `${page.url()} ${await page.locator("main").getAttribute("data-screen")}`).toBe(360);
  });
});

test("a hand reads in order, and the focus follows the run", async ({ page }) => {
  await page.goto(linkTo([DEALER_TSUMO, CLOSED_TSUMO]));
  await expect(page.getByRole("heading", { name: "Hand 1 of 2" })).toBeFocused();
  const names = await page.locator(".felt [role=img]").evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
  expect(names.join("; ")).toBe(
    "9 sou; 5 man; 6 man; 7 man; 2 pin; 3 pin; 8 pin; 8 pin; 4 pin, winning tile; " +
      "red dragon; red dragon, sideways; red dragon; 3 sou, sideways; 4 sou; 5 sou",
  );
  await play.answerRightly(page);
  await expect(button(page, "Next")).toBeFocused();
  await play.next(page);
  await expect(page.getByRole("heading", { name: "Hand 2 of 2" })).toBeFocused();
});

test("large tiles wrap evenly, marks show, and the keypad changes hands", async ({ page }) => {
  await play.turnOn(page, "Large tiles", "Index marks", "Left-handed");
  await page.goto(linkTo([CROWDED[3]]));
  await expect(screen(page, "question")).toBeVisible();
  const tiles = await page.locator('[data-part="concealed"] [data-tile]').evaluateAll((all) =>
    all.map((tile) => ({ ...tile.getBoundingClientRect().toJSON(), mark: getComputedStyle(tile, "::before").content })),
  );
  expect(tiles.map(({ x, width }) => [x, width])).toEqual(tiles.map((_, place) => [4 + (place % 8) * 40, 40]));
  expect(tiles[0].mark).toBe('"2"');
  const left = async (key) => (await page.locator(`[data-key="${key}"]`).boundingBox()).x;
  expect(await left("ok")).toBeLessThan(await left("1"));
});

test("an answer can buzz, speak in an offline voice, and move on by itself when right", async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    navigator.vibrate = (pattern) => window.heard.push(pattern.length);
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [false, true].map((localService) => ({ lang: "en-US", localService }));
    speechSynthesis.speak = ({ text, voice }) => window.heard.push(`${text} (${voice.localService})`);
  });
  await play.turnOn(page, "Vibrate", "Speak", "Move on");
  await page.clock.install();
  await page.goto(linkTo([CLOSED_TSUMO, DEALER_TSUMO]));
  await page.keyboard.type("1000/2000\n");
  await expect(page.getByRole("heading", { name: "Hand 2 of 2" })).toBeVisible();
  await play.declare(page, { each: 500 });
  await page.clock.runFor(10_000);
  await expect(screen(page, "answered")).toBeVisible();
  expect(await page.evaluate(() => window.heard)).toEqual([1, "Tsumo, 1000, 2000 (true)", 3, "Tsumo, 500 all, with honba 700 all (true)"]);
});

test("the language, the theme and the names of yaku can be switched", async ({ page }) => {
  await play.turnOn(page, "English names");
  await page.goto(linkTo([DEALER_TSUMO], { hints: 1 }));
  await expect(page.locator("[data-hint]")).toHaveText("Red dragon");
  await page.goto("/#/settings");
  await button(page, "Dark").tap();
  await button(page, "日本語").tap();
  await page.goto(linkTo([DEALER_TSUMO], { hints: 1 }));
  await page.reload();
  await expect(screen(page, "question")).toContainText(/東家・親.*2本場.*オール/);
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

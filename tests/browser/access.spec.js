// Every screen, for every player: by screen reader, with large text, on a narrow phone, and with the comforts on.

import { readFile } from "node:fs/promises";

import { CLOSED_TSUMO, DEALER_TSUMO } from "./support/cases.js";
import { LANGUAGES } from "./support/environment.js";
import { brokenWords } from "./support/fit.js";
import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import { linkTo } from "./support/link.js";
import * as play from "./support/play.js";

const { button } = play;
const TABS = ["", "learn", "practice", "tools", "progress"];
const PAGES = ["learn/first-hands", "table?win=tsumo", "table/fu", "table/yaku", "rules", "settings", "nowhere", "calculator"];
const FOLDED = ["practice", "progress", "rules", "settings"];

test.use({ viewport: { width: 320, height: 560 } });

/** Shows every screen, with something on it, and calls `check` at each. It reads no words, so any language does. */
async function tour(page, check) {
  const visit = async (route) => {
    await page.goto(`/#/${route}`);
    await expect(page.locator("h1")).toBeFocused();
    await expect(screen(page, "bad-link"), route).toHaveCount(Number(route === "nowhere"));
  };
  await visit("").then(check);
  await visit("data");
  const buffer = await readFile(new URL("../fixtures/format-1/backup.json", import.meta.url));
  await page.locator("input[type=file]").setInputFiles({ name: "b.json", mimeType: "application/json", buffer });
  await expect(page.locator(".callout")).toContainText("23");
  await check();
  for (const route of [...TABS, ...PAGES]) {
    await visit(route);
    if (FOLDED.includes(route)) await page.locator('[aria-expanded="false"]').evaluateAll((all) => all.forEach((fold) => fold.click()));
    await check();
  }
  for (const notation of ["234m567p23678s55s", "123m67p88s [666z] {4444z} +0p"]) {
    await page.getByRole("textbox").fill(notation);
    await page.keyboard.press("Enter");
    await check();
  }
  await page.locator('[data-action="details"]').tap();
  await expect(screen(page, "details")).toBeVisible();
  await check();
  await page.goto(linkTo([CLOSED_TSUMO], { hints: 0b1001 }));
  await expect(screen(page, "question")).toBeVisible();
  await check();
  await play.declare(page, { child: 1300, dealer: 2600 });
  await check();
  await play.next(page);
  await check();
}

/**
 * Runs in the page. Names each control under 44 px tall, or under 38 px wide, which seven in a row must be at 320 px.
 * A term in a sentence is exempt, and so are tiles, which lie nine or fourteen across.
 */
function smallTargets() {
  const controls = document.querySelectorAll("button:not(.term, :has(.tile), .rack *), a, input:not([hidden])");
  const isSmall = ({ width, height }) => width > 0 && (height < 43.5 || width < 38);
  return [...controls].filter((control) => isSmall(control.getBoundingClientRect())).map((control) => control.textContent);
}

/** Axe is slow and reads no words, so it sees each theme once. */
const AXE_THEMES = { en: "light", ja: "dark" };

for (const locale of LANGUAGES) {
  const colorScheme = AXE_THEMES[locale] ?? "light";
  test.describe(`${colorScheme}, ${locale}`, () => {
    test.use({ colorScheme, locale, reducedMotion: "reduce" });

    test("no screen has an axe violation, a broken word or a small target, or scrolls sideways", async ({ page }) => {
      test.slow();
      await tour(page, async () => {
        if (locale in AXE_THEMES) await expectAccessible(page);
        const faults = {
          sideways: await page.evaluate(() => document.documentElement.scrollWidth - 320),
          broken: await page.evaluate(brokenWords),
          small: await page.evaluate(smallTargets),
        };
        expect.soft(faults, page.url()).toEqual({ sideways: 0, broken: [], small: [] });
      });
      await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${locale}`));
    });
  });
}

test("at 200% text every screen works without scrolling sideways", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.addInitScript(() => addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = "200%")));
  await tour(page, async () => {
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `${page.url()} ${await page.locator("main").getAttribute("data-screen")}`).toBe(360);
  });
});

test("where the system doubles all text, the tabs and Tenpai's prompt grow to hold it", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  for (const [route, holder] of [["tools", ".tab-bar a"], ["play?exercise=tenpai", "#prompt"]]) {
    await page.goto(`/#/${route}`);
    await expect(page.locator(holder).first()).toBeVisible();
    const clipped = await page.locator(holder).evaluateAll((holders) => {
      // Unlike a larger root size, this overrides every cap in the style sheets.
      const all = holders.flatMap((one) => [one, ...one.children]);
      const sizes = all.map((one) => parseFloat(getComputedStyle(one).fontSize));
      all.forEach((one, index) => (one.style.fontSize = `${2 * sizes[index]}px`));
      const overflows = (one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 4;
      const sticksOut = (one) => {
        const [inner, outer] = [one, one.closest(".dock, .tab-bar")].map((box) => box.getBoundingClientRect());
        return inner.top < outer.top - 1 || inner.right > 361;
      };
      return holders.filter((one) => overflows(one) || sticksOut(one)).map((one) => one.textContent);
    });
    expect(clipped).toEqual([]);
  }
});

test("the hand can lie in one row, marks show and the keypad changes hands", async ({ page }) => {
  await play.turnOn(page, "Hand in one row", "Index marks", "Left-handed");
  await page.goto(linkTo([DEALER_TSUMO, CLOSED_TSUMO]));
  await expect(page.getByRole("heading", { name: "Hand 1 of 2" })).toBeFocused();
  const tiles = await page.locator('[data-part="concealed"] [data-tile]').evaluateAll((all) =>
    all.map((tile) => ({ top: tile.getBoundingClientRect().top, mark: getComputedStyle(tile, "::before").content })),
  );
  expect([new Set(tiles.map(({ top }) => top)).size, tiles[0].mark]).toEqual([1, '"5"']);
  const left = async (key) => (await page.locator(`[data-key="${key}"]`).boundingBox()).x;
  expect(await left("ok")).toBeLessThan(await left("1"));
});

test("an answer can buzz, speak in the default offline voice, and move on by itself when right", async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    navigator.vibrate = (pattern) => window.heard.push(pattern.length);
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () =>
      [
        { voiceURI: "online", localService: false, default: true },
        { voiceURI: "com.apple.speech.synthesis.voice.Bells", localService: true, default: true },
        { voiceURI: "other", localService: true, default: false },
        { voiceURI: "usual", localService: true, default: true },
      ].map((voice) => ({ ...voice, lang: "en-US" }));
    speechSynthesis.speak = ({ text, voice }) => window.heard.push(`${text} (${voice.voiceURI})`);
  });
  await page.clock.install();
  await play.turnOn(page, "Vibrate", "Speak");
  await page.goto(linkTo([CLOSED_TSUMO, DEALER_TSUMO]));
  await expect(screen(page, "question")).toBeVisible();
  await page.keyboard.type("1000/2000\n");
  await page.clock.fastForward(1000);
  await expect(page.getByRole("heading", { name: "Hand 2 of 2" })).toBeVisible();
  await play.settle(page);
  await play.type(page, { each: 500 });
  await page.clock.fastForward(10_000);
  await expect(button(page, "Result")).toBeVisible();
  expect(await page.evaluate(() => window.heard)).toEqual([1, "Tsumo, 1000, 2000 (usual)", 3, "Tsumo, 500 all, with honba 700 all (usual)"]);
});

test.describe("in Firefox for Android", () => {
  test.use({ userAgent: "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0" });

  test("a voice is found under its own kind of tag, and no buzz is offered", async ({ page }) => {
    await page.addInitScript(() => {
      speechSynthesis.getVoices = () => [{ voiceURI: "android", lang: "eng-US-f000", localService: true }];
    });
    await page.goto("/#/settings");
    await button(page, "Customise").tap();
    await expect(page.getByRole("switch", { name: "Speak" })).toContainText("may be sent");
    await expect(page.getByRole("switch", { name: "Vibrate" })).toHaveCount(0);
  });
});

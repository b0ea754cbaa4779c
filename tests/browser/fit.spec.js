import { AMBIGUOUS, CROWDED, CROWDED_OF_THREE } from "./support/cases.js";
import { LANGUAGES } from "./support/environment.js";
import { brokenWords, collectScreens, measureScreens } from "./support/fit.js";
import { expect, screen, test } from "./support/fixtures.js";
import { linkTo, threePlayerLinkTo } from "./support/link.js";
import { chooseSettings, settle } from "./support/play.js";

/** DejaVu Sans and Verdana are about an eighth wider than a phone's own font. */
const WIDE_FONT = '"DejaVu Sans", Verdana, sans-serif';
/** Every switch of a link's rules but the first, which no preset has. */
const CUSTOM_RULES = 0x1ffffe;

/**
 * `tile` is the least width of a closed tile, and `squeezedTile` that with Show me open, with pulled Norths or in the most crowded hands.
 * A roomy window measures only one screen in `every`.
 */
const WINDOWS = [
  { width: 320, height: 568, tile: 26, squeezedTile: 18, every: 2 },
  { width: 360, height: 560, tile: 28, squeezedTile: 18 },
  { width: 390, height: 844, tile: 40, squeezedTile: 32, every: 2 },
  { width: 360, height: 560, tile: 28, squeezedTile: 18, every: 11, font: "" },
  { width: 390, height: 664, tile: 26, every: 11 },
  { width: 667, height: 375, tile: 24, every: 5 },
  { width: 768, height: 1024, tile: 48, squeezedTile: 40, every: 13 },
  { width: 1440, height: 900, tile: 56, every: 13 },
];

/** Each language is dealt other hands, so more languages are also more seeds. */
for (const [index, language] of LANGUAGES.entries()) {
  test(`every exercise, level, format and tile option fits from 320 to 1440 px in ${language}`, async ({ page, context }) => {
    test.slow();
    await page.addInitScript(() => {
      // Lets the test step past the guard against double taps without waiting.
      const now = performance.now.bind(performance);
      let skipped = 0;
      performance.now = () => now() + skipped;
      window.skip = (milliseconds) => (skipped += milliseconds);
    });
    await page.addInitScript(`window.brokenWords = ${brokenWords}`);
    // The settings are changed in a second tab, so that the first keeps its copies.
    const other = await context.newPage();
    await other.goto("/manifest.json");
    await chooseSettings(other, { language, toggles: ["wait_for_next"] });
    await page.goto("/#/practice");
    await page.bringToFront();
    await expect(page.locator(`html[lang|="${language}"] [data-exercise="payment"]`)).toBeVisible();
    const exercises = await page.locator("[data-exercise]").evaluateAll((cards) => cards.map((card) => card.dataset.exercise));

    // Nothing is measured until the screens have been collected, and painting them would take most of the time.
    const setHidden = (hidden) => page.evaluate((hidden) => void (document.documentElement.style.display = hidden ? "none" : ""), hidden);
    await setHidden(true);
    let seed = 100 * index;
    const play = (query, hands) => page.evaluate(collectScreens, { address: `/#/play?${query}&seed=${++seed}`, hands });
    const playCrowded = (hands, options, link = linkTo) =>
      page.evaluate(collectScreens, { address: link(hands, options), name: "crowded", hands: hands.length, crowded: true });
    // Each hand comes twice, so that it is seen with and without the steps opened.
    await playCrowded([...CROWDED, ...CROWDED], { hints: 15, rules: CUSTOM_RULES });
    for (const hand of [CROWDED[0], CROWDED[3]]) {
      await page.evaluate(collectScreens, { address: linkTo([hand]), name: "crowded steps", hands: 1, crowded: true, inSteps: true });
    }
    await page.evaluate(collectScreens, { address: linkTo([AMBIGUOUS]), name: "guess", hands: 1, amounts: ["1200", "2200"] });
    expect(await page.evaluate(() => window.kept.at(-1).screen.querySelectorAll("[data-counted]").length)).toBeGreaterThan(1);
    for (const level of ["intro", "intermediate", "expert"]) await play(`rules=tenhou&level=${level}`, 4);
    for (const exercise of exercises) await play(`rules=tenhou&level=standard&exercise=${exercise}`, 3);
    for (const exercise of ["payment", "call", "yaku", "what-if", "sticks"]) await play(`rules=tenhou&level=standard&exercise=${exercise}&input=aloud`, 2);
    for (const format of ["sprint", "survival", "test"]) await play(`rules=mahjong-soul&format=${format}`, 1);
    await playCrowded([...CROWDED_OF_THREE, ...CROWDED_OF_THREE.toReversed()], { hints: 15 }, threePlayerLinkTo);
    await play("rules=mahjong-soul-3p&level=intro", 2);
    for (const exercise of exercises) await play(`rules=tenhou-3p&level=standard&exercise=${exercise}`, 1);

    await chooseSettings(other, { language, toggles: ["wait_for_next", "one_row", "tile_marks", "english_yaku", "five_hundred_stick"] });
    await expect(page.locator("html[data-tile-marks]")).toBeAttached();
    await playCrowded(CROWDED, { hints: 15, twists: 1 });
    for (const exercise of ["payment", "yaku", "sticks"]) await play(`rules=tenhou&exercise=${exercise}`, 3);
    expect(await page.evaluate(() => window.kept.length)).toBeGreaterThan(170);

    await setHidden(false);
    for (const { width, height, every = 1, font = WIDE_FONT, ...tiles } of WINDOWS) {
      await page.setViewportSize({ width, height });
      const faults = await page.evaluate(measureScreens, { font, every, ...tiles });
      expect.soft(faults.slice(0, 10), `at ${width}×${height} in ${font || "the page's own font"}`).toEqual([]);
    }
  });
}

test("enlarged text scrolls the felt and nothing else", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto(linkTo([CROWDED[3]], { hints: 15 }));
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  const scrolls = (selector) => page.locator(selector).evaluate((one) => one.scrollHeight > one.clientHeight + 1);
  for (const [name, last] of [["question", '[data-key="ok"]'], ["answered", '[data-action="next"]']]) {
    await expect(screen(page, name)).toBeVisible();
    await expect(page.locator(last)).toBeInViewport({ ratio: 1 });
    expect([await scrolls(".felt"), await scrolls("html")]).toEqual([true, false]);
    await settle(page);
    if (name === "question") await page.keyboard.type("1000\n2000\n");
  }
});

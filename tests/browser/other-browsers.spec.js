// The engines of iPhones and of Firefox.

import { SHORT_RUN } from "./support/cases.js";
import { findProgram } from "./support/environment.js";
import { expect, hostedTest as test } from "./support/fixtures.js";
import { caseOnScreen, keysFor, score } from "./support/hand.js";
import { linkTo } from "./support/link.js";
import { holdFeedback } from "./support/play.js";
import { BROWSERS, withBrowser } from "./support/webdriver.js";

test.use({ hasWorker: true });

const shownScreen = () => document.querySelector("[data-screen]:not(.splash)")?.dataset.screen;

async function answerRightly(browser) {
  await browser.waitFor('[data-screen="question"]');
  const { pay } = score(await browser.evaluate(caseOnScreen));
  await holdFeedback(browser);
  for (const key of keysFor(pay)) await browser.click(`[data-key="${key}"]`);
  await browser.waitFor('[data-verdict="correct"]');
}

/** The guard against double taps may swallow a click, so this insists. */
async function next(browser) {
  await expect(async () => {
    if ((await browser.evaluate(shownScreen)) === "answered") await browser.click('[data-action="next"]');
    expect(await browser.evaluate(shownScreen)).not.toBe("answered");
  }).toPass({ intervals: [150], timeout: 20_000 });
}

async function drawsTiles() {
  const face = document.querySelector("[data-tile][data-face]");
  const sheet = Object.assign(new Image(), { src: getComputedStyle(face).backgroundImage.slice('url("'.length, -2) });
  await sheet.decode();
  return sheet.naturalWidth > 0 && face.getBoundingClientRect().width > 0;
}

for (const [name, kind] of Object.entries(BROWSERS)) {
  test(`${name} downloads each file once, refuses a damaged module, plays a whole run, recovers it and reloads offline`, async ({ server }) => {
    const missing = kind.needs.filter((program) => !findProgram(program));
    test.skip(missing.length > 0 && !process.env.ZANKU_ALL_BROWSERS, `not on PATH: ${missing}`);
    expect(missing, "programs that are not on PATH").toEqual([]);
    test.slow();

    await withBrowser(kind, async (browser) => {
      const mend = server.override(/second-\w+\.wasm$/, (response, bytes) => response.end(bytes.fill(0, 1000, 1100)));
      await browser.goto(server.url(linkTo(SHORT_RUN)));
      await browser.waitFor('[data-action="try-again"]');
      mend();
      await browser.click('[data-action="try-again"]');
      for (let hand = 0; hand < SHORT_RUN.length; hand++) {
        await answerRightly(browser);
        await next(browser);
      }
      await browser.waitFor('[data-screen="result"]');

      await expect.poll(() => browser.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
      const byThePage = server.requests.slice(0, server.requests.indexOf("/sw.js")).filter((path) => !path.includes("second-"));
      expect(byThePage.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
      expect(byThePage.filter((path, at) => byThePage.indexOf(path) !== at)).toEqual([]);

      await browser.goto(server.url("/no-such-page"));
      await browser.evaluate(() => localStorage.clear());
      await browser.goto(server.url("/#/progress"));
      await browser.waitFor(".run-ring");

      await server.stop();
      // WebDriver's own refresh bypasses the worker in Firefox.
      await browser.goto("about:blank");
      await browser.goto(server.url("/#/play?rules=basic&level=standard&seed=1"));
      await answerRightly(browser);
      expect(await browser.evaluate(drawsTiles)).toBe(true);
      await browser.goto(server.url("/#/sheet"));
      await browser.waitFor('[data-screen="table"]');
    });
  });
}

// From a tap to its painted response: starting a run, a key, declaring, and the next hand.

import { caseOnScreen, keysFor, score } from "../../tests/browser/support/hand.js";
import { HANDS_IN_A_RUN, holdFeedback } from "../../tests/browser/support/play.js";
import { seededRun, slowPage, withPhone } from "./phone.js";
import { Samples } from "./statistics.js";
import { timeTap, visit } from "./stopwatch.js";

const ROUNDS = 4;
const STARTS_A_ROUND = 6;
const FLOOR_TAPS_A_ROUND = 20;

const doubled = (pay) => Object.fromEntries(Object.entries(pay).map(([payer, amount]) => [payer, 2 * amount]));

/** Release 1 does not count in hundreds. */
const keysWithZeros = (pay) => keysFor(pay).flatMap((key) => (key === "ok" ? ["00", key] : key));

/** Opens a page, and lets its service worker finish installing so that it takes no time from the taps. */
async function settledPage(context, url) {
  const page = await slowPage(context);
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

/** Every other answer is wrong, and so has to be diagnosed. */
async function timeRun(page, record, keysOf) {
  for (let hand = 1; hand <= HANDS_IN_A_RUN; hand++) {
    await page.waitForSelector('[data-screen="question"]');
    const { pay } = score(await page.evaluate(caseOnScreen));
    const isRight = hand % 2 === 0;
    for (const key of keysOf(isRight ? pay : doubled(pay)).slice(0, -1)) {
      record("key_ms", await timeTap(page, `[data-key="${key}"]`));
    }
    await holdFeedback(page);
    record("declare_ms", await timeTap(page, '[data-key="ok"]'));
    await page.waitForSelector(`[data-verdict="${isRight ? "correct" : "wrong"}"]`);
    const onward = await timeTap(page, '[data-action="next"]');
    if (hand < HANDS_IN_A_RUN) record("next_hand_ms", onward);
  }
}

async function timeStarts(page, record) {
  for (let run = 0; run < STARTS_A_ROUND; run++) {
    await visit(page, "/", "home");
    record("start_ms", await timeTap(page, '[data-action="start"]'));
    await page.waitForSelector('[data-screen="question"]');
  }
}

/** The apps take turns, each on a new phone, which spreads a busy spell of the machine over all of them. */
export async function measureTaps(browser, { floor, ...releases }) {
  const samples = new Samples();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [app, site] of Object.entries(releases)) {
      await withPhone(browser, undefined, async (context) => {
        const page = await settledPage(context, site + seededRun(round));
        const record = (figure, time) => samples.add(figure, app, time);
        await timeRun(page, record, app === "release_1" ? keysWithZeros : keysFor);
        await timeStarts(page, record);
      });
    }
    await withPhone(browser, undefined, async (context) => {
      const page = await settledPage(context, floor);
      for (let tap = 0; tap < FLOOR_TAPS_A_ROUND; tap++) {
        const time = await timeTap(page, "button");
        // Its one tap is the yardstick for each of ours.
        for (const figure of samples.figures()) samples.add(figure, "floor", time);
      }
    });
  }
  return samples.medians();
}

// From a tap to its painted response: starting a run, a key, declaring, and the next hand.

import { setTimeout as sleep } from "node:timers/promises";

import { caseOnScreen, keysFor, score } from "../../tests/browser/support/hand.js";
import { doubled, HANDS_IN_A_RUN, holdFeedback } from "../../tests/browser/support/play.js";
import { seededRun, slowPage, withPhone } from "./phone.js";
import { Samples } from "./statistics.js";
import { timeTap, visit } from "./stopwatch.js";

const ROUNDS = 4;
const STARTS_A_ROUND = 4;
const OPENINGS_A_ROUND = 2;
/** The least that a player looks at a hand before the first key. */
const THINKING_MS = 1000;
/** The least that they look at its feedback. */
const READING_MS = 500;
const FLOOR_TAPS_A_ROUND = 20;

/** Release 2 does not count in hundreds. */
const keysWithZeros = (pay) => keysFor(pay).flatMap((key) => (key === "ok" ? ["00", key] : key));

/** Opens a page, and lets its service worker finish installing so that it takes no time from the taps. */
async function settledPage(context, url) {
  const page = await slowPage(context);
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

/** Returns the time of Declare, and records those of the keys before it. */
async function timeAnswer(page, record, keysOf, isRight) {
  await page.waitForSelector('[data-screen="question"]');
  await sleep(THINKING_MS);
  const { pay } = score(await page.evaluate(caseOnScreen));
  for (const key of keysOf(isRight ? pay : doubled(pay)).slice(0, -1)) {
    record("key_ms", await timeTap(page, `[data-key="${key}"]`));
  }
  await holdFeedback(page);
  const time = await timeTap(page, '[data-key="ok"]');
  await page.waitForSelector(`[data-verdict="${isRight ? "correct" : "wrong"}"]`);
  return time;
}

/** Every other answer is wrong, and so has to be diagnosed. The first is. */
async function timeRun(page, record, keysOf) {
  for (let hand = 1; hand <= HANDS_IN_A_RUN; hand++) {
    const isRight = hand % 2 === 0;
    const figure = hand === 1 ? "first_declare_ms" : `${isRight ? "right" : "wrong"}_declare_ms`;
    record(figure, await timeAnswer(page, record, keysOf, isRight));
    await sleep(READING_MS);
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
        const keysOf = app === "release_2" ? keysWithZeros : keysFor;
        await timeRun(page, record, keysOf);
        await timeStarts(page, record);
        await page.close();
        for (let opening = 1; opening <= OPENINGS_A_ROUND; opening++) {
          const reopened = await settledPage(context, site + seededRun(opening * ROUNDS + round));
          record("first_declare_ms", await timeAnswer(reopened, record, keysOf, false));
          await reopened.close();
        }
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

// From a key to its digit, and from declaring to the feedback.

import { caseOnScreen, keysFor, score } from "../../tests/browser/support/hand.js";
import { HANDS_IN_A_RUN } from "../../tests/browser/support/play.js";
import { slowPage, withPhone } from "./phone.js";
import { medians, summary } from "./statistics.js";
import { timeTap } from "./stopwatch.js";

const RUNS_OF_EACH_HISTORY = 5;
const FLOOR_TAPS_A_ROUND = 30;

const doubled = (pay) => Object.fromEntries(Object.entries(pay).map(([payer, amount]) => [payer, 2 * amount]));

/** Every other answer is wrong, and so has to be diagnosed. */
async function timeRun(page, keyTimes, declareTimes) {
  for (let hand = 0; hand < HANDS_IN_A_RUN; hand++) {
    await page.waitForSelector('[data-screen="question"]');
    const { pay } = score(await page.evaluate(caseOnScreen));
    const isRight = hand % 2 === 1;
    for (const key of keysFor(isRight ? pay : doubled(pay))) keyTimes.push(await timeTap(page, `[data-key="${key}"]`));
    declareTimes.push(keyTimes.pop());
    await page.waitForSelector(`[data-verdict="${isRight ? "correct" : "wrong"}"]`);
    await timeTap(page, '[data-action="next"]');
  }
}

/** What the browser alone makes of a tap: the least Yew app changes one digit. */
function timeFloorTaps(browser, floor) {
  return withPhone(browser, undefined, async (context) => {
    const page = await slowPage(context);
    await page.goto(floor);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const times = [];
    for (let tap = 0; tap < FLOOR_TAPS_A_ROUND; tap++) times.push(await timeTap(page, "button"));
    return times;
  });
}

export async function measureAnswering(browser, { zanku, floor, histories }) {
  const [keys, floorTaps, declares] = [[], [], {}];
  for (let seed = 0; seed < RUNS_OF_EACH_HISTORY; seed++) {
    floorTaps.push(...(await timeFloorTaps(browser, floor)));
    for (const { name, stored } of histories) {
      await withPhone(browser, stored, async (context) => {
        const page = await slowPage(context);
        // `tenhou` scores as `basic` does, and adds kans, red fives, ura and honba.
        await page.goto(`${zanku}#/play?rules=tenhou&level=standard&seed=${seed}`);
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        await timeRun(page, keys, (declares[name] ??= []));
      });
    }
  }
  return {
    floor_tap_to_paint_ms: summary(floorTaps),
    key_to_paint_ms: summary(keys),
    declare_to_feedback_ms: summary(Object.values(declares).flat()),
    declare_by_history_ms: medians(declares),
  };
}

// How soon the app is usable: beside the least Yew app, and with a short and a long history.

import { slowPage, withPhone } from "./phone.js";
import { medians } from "./statistics.js";

const ROUNDS = 5;

/** Opens a new tab, and returns the milliseconds from the navigation to the painted home screen. */
async function timeOpening(context, url) {
  const page = await slowPage(context);
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.stopwatch.usableAt);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  return time;
}

/** Opens each of `visits` on a new phone, and then again. Taking turns spreads a busy spell over all. */
async function timeVisits(browser, visits) {
  const [cold, warm] = [{}, {}];
  for (let round = 0; round < ROUNDS; round++) {
    for (const { name, url, stored } of visits) {
      await withPhone(browser, stored, async (context) => {
        (cold[name] ??= []).push(await timeOpening(context, url));
        (warm[name] ??= []).push(await timeOpening(context, url));
      });
    }
  }
  return { cold: medians(cold), warm: medians(warm) };
}

export async function measureOpening(browser, { zanku, floor, histories }) {
  const apps = await timeVisits(browser, Object.entries({ zanku, floor }).map(([name, url]) => ({ name, url })));
  const filled = await timeVisits(browser, histories.map((history) => ({ ...history, url: zanku })));
  return { usable_cold_ms: apps.cold, usable_warm_ms: apps.warm, usable_warm_by_history_ms: filled.warm };
}

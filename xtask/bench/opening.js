// How soon the app is usable, beside the least Yew app.

import { timeOpening, withPhone } from "./phone.js";
import { medians } from "./statistics.js";

const ROUNDS = 7;

/** @param {Record<string, string>} sites the address of each app, by name */
export async function measureOpening(browser, sites) {
  const [cold, warm] = [{}, {}];
  // Taking turns spreads a busy spell over both.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, url] of Object.entries(sites)) {
      await withPhone(browser, async (context) => {
        (cold[name] ??= []).push(await timeOpening(context, url));
        (warm[name] ??= []).push(await timeOpening(context, url));
      });
    }
  }
  return { usable_cold_ms: medians(cold), usable_warm_ms: medians(warm) };
}

// Plays the drill by touch.

import { expect, screen } from "./fixtures.js";
import { caseOnScreen, keysFor, score } from "./hand.js";

export const HANDS_IN_A_RUN = 10;

export function readHand(page) {
  return page.evaluate(caseOnScreen);
}

/** The verdict on the question that is on screen. */
export async function solve(page, rules) {
  await expect(screen(page, "question")).toBeVisible();
  return score(await readHand(page), rules);
}

/** Enters and declares a payment, shaped like a verdict's `pay`. */
export async function declare(page, pay) {
  for (const key of keysFor(pay)) await page.locator(`[data-key="${key}"]`).tap();
  await expect(screen(page, "answered")).toBeVisible();
}

export async function answerRightly(page, rules) {
  await declare(page, (await solve(page, rules)).pay);
  await expect(page.locator('[data-verdict="correct"]').first()).toBeVisible();
}

/** Leaves the feedback. The guard against double taps may swallow a tap, so this insists. */
export async function next(page) {
  await expect(async () => {
    if (await screen(page, "answered").isVisible()) await page.locator('[data-action="next"]').tap({ timeout: 2000 });
    await expect(screen(page, "answered")).toBeHidden({ timeout: 400 });
  }).toPass({ intervals: [0], timeout: 20_000 });
}

export async function startRun(page) {
  await page.locator('[data-action="start"]').first().tap();
  await expect(screen(page, "question")).toBeVisible();
}

/** Answers every hand of a run that has just started. */
export async function playRun(page, rules) {
  for (let hand = 0; hand < HANDS_IN_A_RUN; hand++) {
    await answerRightly(page, rules);
    await next(page);
  }
  await expect(screen(page, "result")).toBeVisible();
}

/** Waits out the guard against double taps. */
export function settle(page) {
  return page.waitForTimeout(300);
}

export function button(page, name) {
  return page.getByRole("button", { name }).first();
}

/** Answers a whole run, and gives `wrongly(pay)` in place of the first `misses` answers. */
export async function playWithMisses(page, misses, wrongly = doubled) {
  for (let hand = 0; hand < HANDS_IN_A_RUN; hand++) {
    const { pay } = await solve(page);
    await declare(page, hand < misses ? wrongly(pay) : pay);
    await next(page);
  }
  await expect(screen(page, "result")).toBeVisible();
  await settle(page);
}

function doubled(pay) {
  return Object.fromEntries(Object.entries(pay).map(([payer, amount]) => [payer, 2 * amount]));
}

/** All of the app's entries in storage, by name. */
export function stored(page) {
  return page.evaluate(() => Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key.replace("zanku/", ""), text])));
}

/** The marking of every answer in the stored runs. */
export async function storedAnswers(page) {
  const runs = Object.entries(await stored(page)).filter(([name]) => name.startsWith("v3/run/"));
  return runs.flatMap(([, text]) => JSON.parse(text).data.turns.flatMap(({ marking }) => marking ?? []));
}

/** Turns on settings by their labels, and returns home. */
export async function turnOn(page, ...labels) {
  await page.goto("/#/settings");
  for (const name of labels) await page.getByRole("switch", { name }).tap();
  await page.goto("/#/");
}

/** How far the page can scroll, sideways and down. */
export function overflow(page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [Math.max(0, scrollWidth - innerWidth), Math.max(0, scrollHeight - innerHeight)];
  });
}

/** Stores settings as the app would. The app's other tabs follow at once, and this one when it is reloaded. */
export function chooseSettings(page, data) {
  return page.evaluate((data) => localStorage.setItem("zanku/v3/settings", JSON.stringify({ version: 3, data })), data);
}

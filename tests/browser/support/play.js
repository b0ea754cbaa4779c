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

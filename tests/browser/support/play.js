// Plays the drill.

import { expect, screen } from "./fixtures.js";
import { amounts, caseOnScreen, keysFor, score } from "./hand.js";

export const HANDS_IN_A_RUN = 10;

export function readHand(page) {
  return page.evaluate(caseOnScreen);
}

/** The verdict on the question that is on screen. */
export async function solve(page) {
  await expect(screen(page, "question")).toBeVisible();
  return score(await readHand(page));
}

/** Puts a finger on Why as the coming feedback appears, so that a right answer stays however slow the test is. */
export function holdFeedback(page) {
  return page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const why = document.querySelector('[data-action="why"]');
      why?.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      if (why) observer.disconnect();
    }).observe(document.body, { childList: true, subtree: true });
  });
}

/** Taps in and declares a payment, shaped like a verdict's `pay`. Its feedback stays until `next`. */
export async function declare(page, pay) {
  await settle(page);
  await holdFeedback(page);
  for (const key of keysFor(pay)) await page.locator(`[data-key="${key}"]`).tap();
  await expect(screen(page, "answered")).toBeVisible();
}

/** The same by keyboard, which takes a tenth of the time. */
export async function type(page, pay) {
  await holdFeedback(page);
  await page.keyboard.type(`${amounts(pay).join("\n")}\n`);
  await expect(screen(page, "answered")).toBeVisible();
}

export async function answerRightly(page) {
  await type(page, (await solve(page)).pay);
  await expect(page.locator('[data-verdict="correct"]').first()).toBeVisible();
}

/** Leaves the feedback. */
export async function next(page) {
  await expect(screen(page, "answered")).toBeVisible();
  await settle(page);
  await page.locator('[data-action="next"]').tap();
  await expect(screen(page, "answered")).toBeHidden();
}

export async function startRun(page) {
  await page.locator('[data-action="start"]').first().tap();
  await expect(screen(page, "question")).toBeVisible();
}

/** Steps past the guard against double taps, by putting forward the clock that it goes by. */
export function settle(page) {
  return page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 300;
  });
}

export function button(page, name) {
  return page.getByRole("button", { name }).first();
}

/** Answers so many hands by keyboard, the first `misses` of them wrongly, and moves on from each. */
export async function answer(page, hands, misses = 0) {
  for (let hand = 0; hand < hands; hand++) {
    const { pay } = await solve(page);
    await type(page, hand < misses ? doubled(pay) : pay);
    await settle(page);
    await page.keyboard.press("Enter");
    await expect(screen(page, "answered")).toBeHidden();
  }
}

/** The same for the rest of a run. */
export async function finish(page, hands, misses = 0) {
  await answer(page, hands, misses);
  await expect(screen(page, "result")).toBeVisible();
  await settle(page);
}

export function doubled(pay) {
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
  await page.locator('[data-fold="customise"]').tap();
  for (const name of labels) await page.getByRole("switch", { name }).tap();
  await page.goto("/#/");
}

/** Stores settings as the app would. The app's other tabs follow at once, and this one when it is reloaded. */
export function chooseSettings(page, data) {
  return page.evaluate((data) => localStorage.setItem("zanku/v3/settings", JSON.stringify({ version: 3, data })), data);
}

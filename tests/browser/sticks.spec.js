// Paying with sticks.

import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import * as play from "./support/play.js";

const fact = async (page, name) => {
  const element = page.locator(`[data-fact="${name}"]`);
  return (await element.count()) ? Number(await element.getAttribute("data-value")) : undefined;
};

/** Lays down the largest sticks until they cover what is owed, or for change while they fit. */
async function settle(page) {
  await expect(screen(page, "question")).toBeVisible();
  await play.settle(page);
  const [owed, given] = [await fact(page, "owed"), await fact(page, "given")];
  let left = given ? given - owed : owed;
  for (const key of await page.locator("[data-stick]").all()) {
    const [value, count] = [Number(await key.getAttribute("data-stick")), Number(await key.getAttribute("data-count"))];
    for (let laid = 1; laid <= count && (given ? value <= left : left > 0); laid++, left -= value) {
      await key.tap();
      await expect(key).toHaveAttribute("data-count", String(count - laid));
    }
  }
  await play.holdFeedback(page);
  await page.locator('[data-key="ok"]').tap();
}

test("a run is settled from what the page shows, across a reload, with the player's own sticks", async ({ page }) => {
  await play.turnOn(page, "Plain sticks", "Sets with a 500 stick");
  await page.goto("/#/play?rules=tenhou&level=intro&exercise=sticks&seed=1");
  await expect(page.locator("[data-stick]")).toHaveCount(5);
  const fills = await page.locator('[data-stick]:not([data-stick="500"]) svg').evaluateAll((all) => all.map((one) => getComputedStyle(one).fill));
  expect(new Set(fills).size).toBe(1);
  await expectAccessible(page);
  for (let question = 0; question < play.HANDS_IN_A_RUN; question++) {
    if (question === 4) await page.reload();
    await settle(page);
    await expect(page.locator('[data-verdict="correct"]')).toBeVisible();
    await play.next(page);
  }
  await expect(screen(page, "result")).toContainText("10/10");
});

test("at Standard no amount is given, a stick can be taken back, and a miss says what is wrong", async ({ page }) => {
  await page.goto("/#/play?rules=tenhou&level=standard&exercise=sticks&seed=1");
  await expect(page.locator("[data-stick]")).toHaveCount(4);
  await expect(page.locator('[data-fact="owed"], [data-fact="given"]')).toHaveCount(0);
  await play.settle(page);
  const key = page.locator('[data-stick]:not([data-count="0"])').last();
  const count = await key.getAttribute("data-count");
  await key.tap();
  await page.locator('[data-key="back"]').tap();
  await expect(key).toHaveAttribute("data-count", count);
  await page.keyboard.type("11112222333333334444444444\n");
  await expect(page.locator(".feedback-note")).toContainText(/straight back|too much/);
  await expectAccessible(page);
});

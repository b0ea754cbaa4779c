// The feedback and the next hand are laid out while the player thinks. Nothing of them may show before its time.

import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import { doubled, next, readHand, settle, solve, storedAnswers, type } from "./support/play.js";

/** Those that only the style sheet reads. */
const OWN_ATTRIBUTES = ["data-area", "data-face", "data-mark"];

/** The feedback on a hit and on a miss, and the next felt with its keys. */
const PARTS = 4;

const prepared = (page) => page.locator(".prepared");

for (const rules of ["tenhou", "tenhou-3p"]) {
  test(`under ${rules} a prepared hand is unseen, unread and unmarked, and is the one that Next shows`, async ({ page }) => {
    await page.goto(`/#/play?rules=${rules}&level=intro&seed=3`);
    for (let hand = 0; hand < 6; hand++) {
      await expect(prepared(page)).toHaveCount(PARTS);
      const { names, shown } = await page.evaluate(() => {
        const parts = [...document.querySelectorAll(".prepared *")];
        window.preparedFelt = document.querySelector(".prepared .felt");
        return {
          names: parts.flatMap((part) => part.getAttributeNames()).filter((name) => name.startsWith("data-") || name === "id"),
          shown: parts.filter((part) => part.checkVisibility({ visibilityProperty: true })).length,
        };
      });
      expect(names.filter((name) => !OWN_ATTRIBUTES.includes(name))).toEqual([]);
      expect(shown).toBe(0);
      await expect(page.getByRole("group", { name: "Keypad" })).toHaveCount(1);
      expect(await page.locator("main").ariaSnapshot()).not.toMatch(/Next|Why|You said/);

      const asked = await readHand(page);
      const { pay } = await solve(page);
      await type(page, hand % 2 ? pay : doubled(pay));
      await next(page);
      expect(await page.evaluate(() => window.preparedFelt.querySelector("[data-tile]").checkVisibility({ visibilityProperty: true }))).toBe(true);
      expect(await readHand(page)).not.toEqual(asked);
    }
    await expectAccessible(page);
    expect(await storedAnswers(page)).toHaveLength(6);
  });
}

test("a prepared hand takes up the hints that are chosen after a miss", async ({ page }) => {
  await page.goto("/");
  await page.locator('[data-action="start"]').tap();
  await type(page, doubled((await solve(page)).pay));
  await next(page);
  await type(page, doubled((await solve(page)).pay));
  await expect(page.locator(".prepared .felt")).toHaveCount(1);
  await settle(page);
  await page.locator('[data-action="hints"]').tap();
  await expect(screen(page, "question").locator('[data-hint="han"]')).toBeVisible();
});

test("a test prepares no feedback, and a prepared one takes no key or tap", async ({ page }) => {
  await page.goto("/#/play?format=test&seed=1");
  await expect(page.locator(".prepared .felt")).toHaveCount(1);
  await expect(page.locator(".feedback, .at-a-glance")).toHaveCount(0);

  await page.goto("/#/play?seed=1");
  await expect(prepared(page)).toHaveCount(PARTS);
  await page.keyboard.type("w3");
  await page.locator('[data-part="concealed"]').tap();
  await expect(page.locator("[data-ask] .field-typed").first()).toHaveText("3");
  expect(page.url()).not.toContain("hand=");
});

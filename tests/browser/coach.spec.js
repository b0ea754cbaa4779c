// Practice, the formats and the coach, as far as they need a browser: timers and taps.

import { AMBIGUOUS } from "./support/cases.js";
import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import { linkTo } from "./support/link.js";
import * as play from "./support/play.js";

const { button } = play;

async function openWithClock(page, address) {
  await page.clock.install();
  await page.goto(address);
  await expect(page.locator("[data-screen]")).toBeVisible();
}

test("Practice applies its options to an exercise, keeps them and its folds through a reload, and resets them", async ({ page }) => {
  await page.goto("/#/practice");
  for (const name of ["Options", "Survival", "40 fu", "Counting"]) await button(page, name).tap();
  await expect(page.locator('[data-exercise="fu"]')).toBeDisabled();
  await page.locator('[data-exercise="table"]').tap();
  await expect(page.locator('[data-fact="fu"]')).toHaveAttribute("data-value", "40");
  await expect(page.getByRole("img", { name: "Lives: 3" })).toBeVisible();
  await page.locator('[data-action="leave"]').tap();
  await page.reload();
  await expect(page.getByRole("button", { pressed: true })).toHaveText(["Survival", "Typed", "40 fu"]);
  await expect(page.locator('[data-exercise="han"]')).toBeVisible();
  await expectAccessible(page);
  await button(page, "Reset").tap();
  await expect(page.getByRole("button", { pressed: true })).toHaveText(["Ten", "Typed"]);
});

test("a number that was begun as the clock ran out is not finished on the next question", async ({ page }) => {
  await openWithClock(page, "/#/play?exercise=fu&format=test&seed=1");
  await expect(screen(page, "question")).toBeVisible();
  await page.keyboard.press("3");
  await expect(page.locator(".key.begun")).toHaveText("30");
  await page.clock.fastForward(18_000);
  await expect(screen(page, "time-up").getByRole("alert")).toHaveText("Time is up");
  await page.clock.fastForward(1500);
  await expect(page.locator("h1")).toHaveText("2/20");
  await expect(page.locator(".key.begun")).toHaveCount(0);
});

test("the second half of a double tap on Next types nothing", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await openWithClock(page, "/#/play?seed=1");
  const three = await page.locator('[data-key="3"]').boundingBox();
  await play.answerRightly(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  const tap = () => page.touchscreen.tap(three.x + three.width - 10, three.y + three.height - 10);
  await tap();
  await expect(screen(page, "question")).toBeVisible();
  await tap();
  await expect(page.locator("[data-ask] .field-typed").first()).toBeEmpty();
  await tap();
  await expect(page.locator("[data-ask] .field-typed").first()).toHaveText("3");
});

test("where the coach guesses, one tap settles it", async ({ page }) => {
  await page.goto(linkTo([AMBIGUOUS]));
  await expect(screen(page, "question")).toBeVisible();
  await play.type(page, { child: 1200, dealer: 2200 });
  await expect(page.locator(".feedback-note")).toContainText("A guess");
  await play.settle(page);
  await page.locator("[data-counted]").first().tap();
  await expect(page.locator(".feedback-note")).toContainText(/That (points|narrows)/);
  await expect(page.locator("[data-counted]")).toHaveCount(0);
  await expect(page.locator("body")).not.toContainText("The answer is");
});

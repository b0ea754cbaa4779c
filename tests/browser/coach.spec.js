// Practice, the formats and the coach, as far as they need a browser: timers, reloads and taps.

import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import { score } from "./support/hand.js";
import * as play from "./support/play.js";

const { button } = play;
const notice = (page) => page.locator(".run-notice");

/** Answers a question on the dora, and waits for the next one or for the feedback. */
async function countDora(page, { right }) {
  await expect(screen(page, "question")).toBeVisible();
  const { dora, aka, ura } = score(await play.readHand(page));
  await page.clock.runFor(300);
  await page.locator(`[data-choice="${dora + aka + ura + (right ? 0 : 1)}"]`).tap();
}

async function openWithClock(page, address) {
  await page.clock.install();
  await page.goto(address);
  await expect(page.locator("[data-screen]")).toBeVisible();
}

test("three taps choose a format, a theme and an exercise, and Practice remembers them", async ({ page }) => {
  await page.goto("/#/practice");
  await button(page, "Survival").tap();
  await button(page, "40 fu").tap();
  await expect(page.locator('[data-exercise="fu"]')).toBeDisabled();
  await page.locator('[data-exercise="table"]').tap();
  await expect(page.locator('[data-fact="fu"]')).toHaveAttribute("data-value", "40");
  await expect(page.getByRole("img", { name: "Lives: 3" })).toBeVisible();
  await page.locator('[data-action="leave"]').tap();
  await page.reload();
  await expect(page.getByRole("button", { pressed: true })).toHaveText(["Survival", "40 fu"]);
  await expectAccessible(page);
});

test("a sprint deals as it goes, flashes a miss, ends by its clock and keeps its best", async ({ page }) => {
  await openWithClock(page, "/#/play?exercise=dora&format=sprint&seed=1");
  await expect(notice(page)).toContainText("60 s. A miss costs 5 s");
  for (let right = 1; right <= 11; right++) {
    await countDora(page, { right: true });
    await expect(page.locator(".run-caption")).toContainText(`${right} right`);
  }
  await countDora(page, { right: false });
  await expect(page.locator('[data-verdict="wrong"]')).toContainText("−5 s");
  await page.clock.fastForward(1500);
  await expect(screen(page, "question")).toBeVisible();
  await page.clock.fastForward(60_000);
  await expect(screen(page, "result").locator(".review-row")).toHaveCount(1);
  await page.goto("/#/practice");
  await button(page, "Sprint").tap();
  await expect(page.locator('[data-exercise="dora"]')).toContainText("Best 11");
});

test("a test survives a reload, says that it sets no best, and ends on a marked paper", async ({ page }) => {
  await openWithClock(page, "/#/play?exercise=dora&format=test&seed=1");
  await countDora(page, { right: true });
  await page.reload();
  await expect(notice(page)).toContainText("sets no best");
  for (let place = 2; place <= 20; place++) {
    await expect(page.locator("h1")).toHaveText(`${place}/20`);
    await expect(page.locator("[data-verdict], .run-steps .hit, .run-steps .miss")).toHaveCount(0);
    await page.clock.fastForward(12_000);
    await expect(page.getByRole("alert")).toHaveText("Time is up");
    await page.clock.fastForward(1500);
  }
  await expect(page.locator("[data-passed]")).toHaveAttribute("data-passed", "false");
  await expect(page.locator(".review-row")).toHaveCount(20);
  await expect(screen(page, "result")).toContainText("sets no best");
});

test("a number that was begun as the clock ran out is not finished on the next question", async ({ page }) => {
  await openWithClock(page, "/#/play?exercise=fu&format=test&seed=1");
  await expect(screen(page, "question")).toBeVisible();
  await page.keyboard.press("3");
  await expect(page.locator(".key.begun")).toHaveText("30");
  await page.clock.fastForward(18_000);
  await expect(screen(page, "time-up")).toBeVisible();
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
  await expect(page.locator(".field-amount").first()).toBeEmpty();
  await tap();
  await expect(page.locator(".field-amount").first()).toHaveText("3");
});

test("survival outlasts a reload and ends with the third miss", async ({ page }) => {
  await openWithClock(page, "/#/play?exercise=dora&format=survival&seed=1");
  for (const lives of [2, 1, 0]) {
    await countDora(page, { right: false });
    await page.reload();
    await expect(page.getByRole("img", { name: `Lives: ${lives}` })).toBeVisible();
    await play.next(page);
  }
  await expect(screen(page, "result")).toBeVisible();
});

test("where the coach guesses, one tap settles it, also after a reload", async ({ page }) => {
  await page.goto("/#/play?level=standard&seed=1");
  const counted = page.locator("[data-counted]");
  for (let hand = 0; hand < 9; hand++) {
    await expect(screen(page, "question")).toBeVisible();
    await play.declare(page, score({ ...(await play.readHand(page)), dora: "" }).pay);
    if (await counted.count()) break;
    await play.next(page);
  }
  await expect(page.locator(".feedback-note")).toContainText("A guess");
  await play.settle(page);
  await counted.first().tap();
  await page.reload();
  await expect(page.locator(".feedback-note")).toContainText(/That (points|narrows).*Dora missed/);
  await expect(counted).toHaveCount(0);
});

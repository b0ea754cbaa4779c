import { SEVENTY_SEVEN, SHORT_RUN } from "./support/cases.js";
import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import { linkTo } from "./support/link.js";
import * as play from "./support/play.js";

const choice = (page, name) => page.locator(`[data-choice="${name}"]`);

async function expectAsked(page, what) {
  await expect(screen(page, "question").locator("[data-ask]")).toHaveAttribute("data-ask", what);
  await play.settle(page);
}

test("a missed hand is replayed in steps by keyboard, and Back returns to its run", async ({ page }) => {
  await page.goto(linkTo([SEVENTY_SEVEN, ...SHORT_RUN]));
  await expectAsked(page, "payment");
  await play.type(page, { ron: 3900 });
  await play.settle(page);
  await page.keyboard.press("w");
  await page.locator('[data-action="steps"]').press("Enter");

  await expectAsked(page, "yaku");
  for (const yaku of ["riichi", "tanyao"]) await page.keyboard.press(await choice(page, yaku).getAttribute("aria-keyshortcuts"));
  await expectAccessible(page);
  await expect(page.getByRole("button", { pressed: true })).toHaveText(["Riichi", "Tanyao"]);
  await page.keyboard.press("Enter");

  await expectAsked(page, "han");
  await page.keyboard.press("4");
  await expectAsked(page, "fu");
  await expectAccessible(page);
  await page.keyboard.type("30");
  await expectAsked(page, "payment");
  await page.keyboard.type("7700\n");
  await expect(page.locator('[data-verdict="wrong"]')).toContainText("Missed: Yaku");

  await page.goBack();
  await expect(screen(page, "details")).toBeVisible();
  await page.goBack();
  await expect(screen(page, "answered")).toContainText("You said 3900");
  await play.next(page);
  await expect(screen(page, "question")).toContainText("2/3");
});

test("yaku, dora, han and a part's fu are answered by touch, and their questions and feedback are accessible", async ({ page }) => {
  for (const exercise of ["yaku", "dora", "han", "fu-part"]) {
    await page.goto(`/#/play?rules=tenhou&exercise=${exercise}&seed=1`);
    await expectAsked(page, exercise);
    await expectAccessible(page);
    await page.locator("[data-choice]").last().tap();
    if (exercise === "yaku") await page.locator('[data-key="ok"]').tap();
    await expect(page.locator('[data-verdict="wrong"]'), exercise).toBeVisible();
    await expectAccessible(page);
  }
});

test("a tap on Why or Next that comes after the run has moved on answers nothing", async ({ page }) => {
  for (const [exercise, height] of [["han", 560], ["dora", 844], ["fu", 664]]) {
    await page.setViewportSize({ width: 360, height });
    await page.goto(`/#/play?level=standard&seed=3&exercise=${exercise}`);
    const { han, fu, dora } = await play.solve(page);
    await play.settle(page);
    await play.holdFeedback(page);
    await page.locator(`[data-choice="${{ han, fu, dora }[exercise]}"]`).tap();
    const boxes = [await page.locator('[data-action="why"]').boundingBox(), await page.locator('[data-action="next"]').boundingBox()];
    await play.next(page);
    for (const box of boxes) {
      await play.settle(page);
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await expect(screen(page, "question")).toBeVisible();
    }
  }
});

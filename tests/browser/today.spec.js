import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import * as play from "./support/play.js";

const action = (page, name) => page.locator(`[data-action="${name}"]`);

test.use({ viewport: { width: 360, height: 560 } });

test("Find my level leads to a plan whose button is in view", async ({ page }) => {
  await page.goto("/");
  await page.locator('[data-choice="3900"]').tap();
  await expect(action(page, "place")).toBeInViewport({ ratio: 1 });
  await action(page, "place").tap();
  for (let question = 0; question < 3; question++) {
    await expect(screen(page, "question")).toBeVisible();
    await play.settle(page);
    await play.button(page, "I don't know").tap();
    await play.next(page);
  }
  await expect(page.getByRole("heading", { level: 1 })).toContainText("You start at");
  await expectAccessible(page);

  await page.goto("/#/");
  await expect(page.locator('[aria-current="step"]')).toContainText("Price your first hands");
  await expectAccessible(page);
  await expect(action(page, "today")).toBeInViewport({ ratio: 1 });
  await action(page, "today").tap();
  await expect(screen(page, "lesson")).toBeVisible();
});

test("a stall is shown on the result, opens from its bar and is retried, and the pace reaches Home and Progress", async ({ page }) => {
  await page.clock.install();
  await page.goto("/#/play?level=standard&seed=3");
  await expect(screen(page, "question")).toBeVisible();
  for (let hand = 0; hand < play.HANDS_IN_A_RUN; hand++) {
    if (hand === 3) await page.clock.fastForward(60_000);
    await play.answer(page, 1, Number(hand === 0));
  }
  const pace = await page.locator("[data-pace]").getAttribute("data-pace");
  await expect(page.locator("[data-seconds]")).toHaveCount(10);
  await expectAccessible(page);
  await page.clock.fastForward(2000);
  await page.locator("[data-seconds]").nth(3).tap();
  await expect(screen(page, "details")).toBeVisible();
  await page.goBack();
  await action(page, "retry").tap();
  await expect(page.getByRole("heading", { name: "Hand 1 of 2" })).toBeVisible();

  for (const route of ["", "progress"]) {
    await page.goto(`/#/${route}`);
    await expect(page.locator("[data-pace]")).toHaveAttribute("data-pace", pace);
    await expect(page.getByText("90% right")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  }
});

test("a term opens the glossary at its entry, and Back returns to the question", async ({ page }) => {
  await page.goto("/#/play?seed=1");
  await page.locator(".wall-label .term").first().tap();
  await play.button(page, "In the glossary").tap();
  await expect(page.locator('[aria-current="true"]')).toContainText("Indicator");
  await expect(page.locator('[aria-current="true"]')).toBeInViewport();
  await page.getByRole("textbox").fill("3900");
  await expect(page.getByRole("term")).toHaveText(["Zanku 3900"]);
  await expectAccessible(page);
  await page.goBack();
  await expect(screen(page, "question")).toBeVisible();
});

import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import * as play from "./support/play.js";

const action = (page, name) => page.locator(`[data-action="${name}"]`);

test.use({ viewport: { width: 360, height: 560 } });

test("Find my level leads to a plan whose button is in view", async ({ page }) => {
  await page.goto("/");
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
  await expect(page.locator('[aria-current="step"]')).toContainText("Lesson 1");
  await expectAccessible(page);
  await expect(action(page, "learn")).toBeInViewport({ ratio: 1 });
  await action(page, "learn").tap();
  await expect(screen(page, "lesson")).toBeVisible();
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

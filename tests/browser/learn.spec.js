// A lesson, as far as it needs a browser: a tapped term, the way on, and paging through its cards.

import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import * as play from "./support/play.js";

/** A non-dealer's ron at 30 fu, from 1 han. */
const THIRTY_FU = [1000, 2000, 3900, 7700];

const action = (page, name) => page.locator(`[data-action="${name}"]`);

async function turnCard(page) {
  await play.settle(page);
  await page.locator('[data-action="next"]').tap();
}

async function openFirstLesson(page) {
  await page.goto("/#/learn");
  await page.locator("[data-lesson]").first().tap();
  await expect(screen(page, "lesson")).toBeVisible();
}

/** Turns the cards up to the next question, and returns their headings. */
async function readCards(page) {
  const headings = [];
  while (await screen(page, "lesson").isVisible()) {
    headings.push(await page.locator("h1").innerText());
    await turnCard(page);
    await expect(page.locator("h1")).not.toHaveText(headings.at(-1));
  }
  return headings;
}

/** Answers a question of the first lesson: a cell, a count of dora or a whole hand. */
async function answer(page, { right }) {
  await readCards(page);
  const cell = page.locator('[data-fact="han"]');
  if (await page.locator('[data-ask="dora"]').isVisible()) {
    const { dora, aka, ura } = await play.solve(page);
    await play.settle(page);
    await play.holdFeedback(page);
    await page.locator(`[data-choice="${dora + aka + ura}"]`).tap();
  } else if (await cell.isVisible()) {
    const han = Number(await cell.getAttribute("data-value"));
    await play.type(page, { ron: right ? THIRTY_FU[han - 1] : 100 });
  } else {
    await play.answerRightly(page);
  }
  await play.next(page);
}

test("a newcomer passes the first lesson, with a miss, and is led to the second", async ({ page }) => {
  await openFirstLesson(page);
  await expect(screen(page, "lesson")).toContainText("5 of 7 to pass");
  await page.locator(".lesson-words").getByRole("button", { name: "ron" }).tap();
  await expect(page.getByRole("dialog")).toContainText("Ron");
  await turnCard(page);
  await expect(screen(page, "lesson")).toContainText("3900");
  await expectAccessible(page);

  for (let question = 0; question < 7; question++) await answer(page, { right: question !== 2 });
  await expect(screen(page, "question")).toContainText("Second try");
  await answer(page, { right: true });

  await expect(page.locator('[data-passed="true"]')).toBeVisible();
  await play.settle(page);
  await action(page, "learn").tap();
  await expect(screen(page, "lesson")).toContainText("Lesson 2");
  await action(page, "leave").tap();
  await expect(page.locator("[data-lesson]").first()).toContainText("Passed");
});

test("the cards can be reread during a question, which is then as it was", async ({ page }) => {
  await openFirstLesson(page);
  const headings = await readCards(page);
  await page.keyboard.type("7");
  const question = await screen(page, "question").innerText();

  await play.settle(page);
  await action(page, "cards").tap();
  await expect(page.locator("h1")).toHaveText(headings.at(-1));
  await expectAccessible(page);
  await action(page, "back").tap();
  await expect(page.locator("h1")).toHaveText(headings.at(-2));
  await page.goBack();
  await expect(screen(page, "question")).toHaveText(question, { useInnerText: true });

  await page.keyboard.press("c");
  await expect(screen(page, "lesson")).toBeVisible();
  await page.keyboard.press("Backspace");
  await page.reload();
  await expect(page.locator("h1")).toHaveText(headings.at(-2));
  await turnCard(page);
  await play.settle(page);
  // The second tap falls on the keypad.
  const { x, y, width, height } = await action(page, "next").boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 30 });
  await expect(screen(page, "question")).toHaveText(question, { useInnerText: true });
  await action(page, "leave").tap();
  await expect(screen(page, "learn")).toBeVisible();
});

test("the first card leads to the tiles and back, and gives way to Find my level", async ({ page }) => {
  await openFirstLesson(page);
  await action(page, "tiles").tap();
  await expect(screen(page, "tiles").locator("[data-tile-marks] [data-mark]")).toHaveCount(34);
  await expectAccessible(page);
  await page.getByRole("switch").tap();
  await expect(page.locator("html")).toHaveAttribute("data-tile-marks");
  await page.goBack();

  await turnCard(page);
  await play.settle(page);
  await action(page, "back").tap();
  await play.settle(page);
  await action(page, "place").tap();
  await expect(screen(page, "question")).toBeVisible();
  await page.goBack();
  await expect(screen(page, "learn")).toBeVisible();
});

// The app before its second module has arrived, and when that fails.

import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import { answer, HANDS_IN_A_RUN, startRun, storedAnswers } from "./support/play.js";
import { notFound } from "./support/server.js";

const SECOND_MODULE = /second-\w+\.wasm$/;
const FAULTS = {
  "the module is missing": [SECOND_MODULE, notFound],
  "the module is damaged": [SECOND_MODULE, (response, bytes) => response.end(bytes.fill(0, 1000, 1100))],
  "its messages are missing": [/second-en-\w+\.txt$/, notFound],
};

const tryAgain = (page) => page.locator('[data-action="try-again"]');

test("it is fetched with no tap, after the first screen, and no later page fetches anything", async ({ page, server }) => {
  const screenAtRequest = page.waitForRequest(SECOND_MODULE).then(() => screen(page, "home").count());
  await page.goto("/");
  expect(await screenAtRequest).toBe(1);
  await expect(page.locator("html")).not.toHaveAttribute("data-downloading");
  await server.stop();
  await page.locator('[data-action="learn"]').tap();
  await expect(screen(page, "lesson")).toBeVisible();
});

test("a whole run is played and saved without it, and the result follows a retry", async ({ page, server }) => {
  const mend = server.override(/second-/, notFound);
  await page.goto("/");
  await startRun(page);
  await answer(page, HANDS_IN_A_RUN, 3);
  await expect(tryAgain(page)).toBeVisible();
  await expectAccessible(page);
  expect(await storedAnswers(page)).toHaveLength(HANDS_IN_A_RUN);
  mend();
  await tryAgain(page).tap();
  await expect(screen(page, "result")).toBeVisible();
});

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`a lesson's address says that ${name}, and opens once it is there`, async ({ page, server }) => {
    const mend = server.override(...fault);
    await page.goto("/");
    await page.locator('[data-action="learn"]').tap();
    await expect(page.getByRole("alert").filter({ hasText: /\w/ })).toBeVisible();
    await page.evaluate(() => (location.hash = "#/learn/first-hands"));
    await page.reload();
    await tryAgain(page).tap();
    await expect(tryAgain(page)).toBeVisible();
    mend();
    await tryAgain(page).tap();
    await expect(screen(page, "lesson")).toBeVisible();
  });
}

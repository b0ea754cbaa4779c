// The overtake exercise and its tool.

import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import * as play from "./support/play.js";

test("a question is answered by keyboard, and it and its feedback are accessible", async ({ page }) => {
  for (const [rules, players] of [["tenhou", 4], ["tenhou-3p", 3]]) {
    await page.goto(`/#/play?rules=${rules}&exercise=overtake&seed=2`);
    await expect(screen(page, "question").locator("[data-score]")).toHaveCount(players);
    await page.keyboard.type("1");
    await expect(page.locator(".field-amount").first()).toHaveText("100");
    await expectAccessible(page);
    await page.keyboard.type((await page.locator(".field").count()) === 1 ? "\n" : "\n1\n");
    await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "wrong");
    await expect(page.getByRole("list", { name: "Scores afterwards" }).getByRole("listitem")).toHaveCount(players);
    await expectAccessible(page);
  }
});

test("the tool answers for each place above, names a bad score and outlasts a reload", async ({ page }) => {
  await page.goto("/#/tools");
  await play.button(page, /^Overtake/).tap();
  await expect(screen(page, "overtake")).toBeVisible();
  const field = (name) => page.getByRole("textbox", { name });
  await field("East").fill("26000");
  await field("South").fill("202");
  await field("West").fill("55000");
  await expect(page.getByRole("alert").filter({ hasText: "202 does not" })).toBeVisible();
  await field("South").fill("20200");
  await field("North").fill("2200");
  for (const name of ["Change the sign for North", "One honba more", "One stick more"]) await play.button(page, name).tap();

  const needs = ["2600", "5200", "5200", "800 / 1600", /^Even a yakuman/, "24000", /^Even a yakuman/, "8000 / 16000"];
  await expect(page.locator("[data-need]")).toHaveText(needs);
  await page.reload();
  await expect(page.locator("[data-need]")).toHaveText(needs);
  await expect(field("North")).toHaveValue("-2200");
  await expectAccessible(page);
  await play.button(page, "Clear").tap();
  await expect(field("East")).toHaveValue("");
});

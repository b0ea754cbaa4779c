// The overtake exercise and its tool, played from what the page shows.

import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import * as play from "./support/play.js";

/** Rons and tsumos of at most 50 fu, from a printed table. */
const PRICES = {
  ron: [1000, 1300, 1600, 2000, 2600, 3200, 3900, 5200, 6400, 7700, 8000, 12000, 16000, 24000, 32000],
  dealerRon: [1500, 2000, 2400, 2900, 3900, 4800, 5800, 7700, 9600, 11600, 12000, 18000, 24000, 36000, 48000],
  child: [300, 400, 400, 500, 700, 800, 1000, 1300, 1600, 2000, 2000, 3000, 4000, 6000, 8000],
  dealer: [500, 700, 800, 1000, 1300, 1600, 2000, 2600, 3200, 3900, 4000, 6000, 8000, 12000, 16000],
};

/** The amounts to type for the cheapest win, and for the one after it. */
async function workOut(page) {
  const facts = await page.locator("[data-fact]").evaluateAll((all) => all.map(({ dataset }) => [dataset.fact, dataset.value]));
  const { seat, rival, way, gap, sticks, honba = 0, players = 4 } = Object.fromEntries(facts);
  const wins = PRICES.ron.map((_, row) => {
    const [ron, dealer] = [PRICES[seat === "E" ? "dealerRon" : "ron"][row], PRICES.dealer[row]];
    const child = seat === "E" ? dealer : PRICES.child[row];
    if (way !== "tsumo") return { amounts: [ron], closes: (way === "direct" ? 2 : 1) * (ron + 100 * honba * (players - 1)) };
    const closes = dealer + child * (players - 2) + (rival === "E" ? dealer : child) + 100 * honba * players;
    return { amounts: seat === "E" ? [dealer] : [child, dealer], closes };
  });
  const first = wins.findIndex(({ closes }) => closes + 1000 * sticks > gap);
  return [wins[first], wins[first + 1] ?? wins[0]].map(({ amounts }) => `${amounts.join("\n")}\n`);
}

for (const [rules, players] of [["tenhou", 4], ["tenhou-3p", 3]]) {
  test(`a run under ${rules} is answered by keyboard, wrongly and rightly, across a reload`, async ({ page }) => {
    await page.goto(`/#/play?rules=${rules}&exercise=overtake&seed=2`);
    for (let question = 0; question < 4; question++) {
      await expect(page.locator('[data-ask="overtake"]')).toBeVisible();
      await expect(page.locator("[data-score]")).toHaveCount(players);
      const keys = (await workOut(page))[question === 0 ? 1 : 0];
      await play.settle(page);
      await page.keyboard.type(keys[0]);
      if (question === 1) {
        await page.reload();
        await expect(page.locator(".field-amount").first()).toHaveText(keys[0]);
        await expectAccessible(page);
      }
      await page.keyboard.type(keys.slice(1));
      await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", question === 0 ? "wrong" : "correct");
      await expect(page.getByRole("list", { name: "Scores afterwards" }).getByRole("listitem")).toHaveCount(players);
      if (question === 0) await expectAccessible(page);
      await play.next(page);
    }
  });
}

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

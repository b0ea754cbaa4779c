import { expect, screen, test } from "./support/fixtures.js";
import { score } from "./support/hand.js";
import * as play from "./support/play.js";

const { button } = play;

/** A simulated player who never sees the dora. */
async function playBlindToDora(page) {
  for (let hand = 0; hand < 10; hand++) {
    await expect(screen(page, "question")).toBeVisible();
    await play.declare(page, score({ ...(await play.readHand(page)), dora: "" }).pay);
    await play.next(page);
  }
  await play.settle(page);
}

test("a habit is named, counted, drilled, and gone once it stops", async ({ page }) => {
  await page.goto("/#/play?rules=basic&level=standard&seed=1");
  await playBlindToDora(page);
  await page.locator('[data-action="start"]').tap();
  await playBlindToDora(page);
  await expect(screen(page, "result")).toContainText("misses fit one habit: Dora missed");
  await expect(page.getByRole("list", { name: "Seconds per hand" }).getByRole("listitem")).toHaveCount(10);

  await page.goto("/#/progress");
  await expect(screen(page, "progress")).toContainText(/Weak pointsDora missed.*Dora miscounts.*Payments most confused/);
  await expect(page.getByRole("list", { name: "Percent right" }).getByRole("listitem")).toHaveCount(2);
  await page.goto("/#/");
  await button(page, "Drill your weak point").tap();
  let tested = 0;
  for (let hand = 0; hand < 10; hand++) {
    const { pay } = await play.solve(page);
    await expect(page.locator('[data-hint="dora"], [data-hint="han"]')).toHaveCount(0);
    const blind = score({ ...(await play.readHand(page)), dora: "" }).pay;
    tested += Number(JSON.stringify(blind) !== JSON.stringify(pay));
    await play.declare(page, pay);
    await play.next(page);
  }
  expect(tested).toBeGreaterThanOrEqual(6);
  await page.goto("/#/progress");
  await expect(screen(page, "progress")).toContainText("No weak point shows");
});

test("even with no answers, a cell of the map starts its drill", async ({ page }) => {
  await page.goto("/#/progress");
  await button(page, /^2 han 70 fu/).tap();
  let found = 0;
  for (let hand = 0; hand < 10; hand++) {
    const { han, fu, pay } = await play.solve(page);
    found += Number(han === 2 && fu === 70);
    await play.declare(page, pay);
    await play.next(page);
  }
  expect(found).toBeGreaterThanOrEqual(7);
});

test("the path leads from a step's example through its run to the next step", async ({ page }) => {
  await page.goto("/");
  await button(page, "Learn step by step").tap();
  await expect(page.getByRole("row", { name: /Haneman/ })).toContainText(/6–7 han12000.*18000/);
  await page.goto("/#/learn/han");
  const example = () => page.locator(".felt").innerHTML();
  const first = await example();
  await button(page, "Another example").tap();
  await expect.poll(example).not.toBe(first);
  await button(page, "Practise").tap();
  await play.playWithMisses(page, 1);
  await button(page, "Next step").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("4. Fu by pattern");
  await page.goto("/#/learn");
  await expect(button(page, "Han and dora")).toContainText("passed");
});

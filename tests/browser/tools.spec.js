// The calculator, the references, the rules and a player's data.

import { expect, screen, test } from "./support/fixtures.js";
import { button } from "./support/play.js";

const exactly = (page, name) => page.getByRole("button", { name, exact: true }).first();

async function add(page, tiles) {
  for (const tile of tiles.split(" ")) await page.locator(`[data-add="${tile}"]`).tap();
}

async function type(page, text) {
  await page.getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
}

test("the calculator takes taps, shows waits at 13 tiles, and explains the win", async ({ page }) => {
  await page.goto("/#/calculator");
  await exactly(page, "Pon").tap();
  await add(page, "7z 7z");
  await expect(page.locator('[data-add="7z"]')).toBeDisabled();
  await button(page, "Backspace").tap();
  await add(page, "1m 2m 3m 5p 6p 7p 9s 9s 3s 4s");
  await expect(page.locator(".waits li")).toHaveText(["Ron 1000Tsumo 300 / 500", "Ron 1000Tsumo 300 / 500"]);
  await button(page, "The next five is red").tap();
  await add(page, "0s 8s");
  await exactly(page, "East").tap();
  // Red dragon, a red five and two dora, at 30 fu, for the dealer.
  await expect(page.locator(".worth")).toContainText("116004 han 30 fu");
  await button(page, "Details").tap();
  await page.reload();
  await expect(screen(page, "details")).toContainText("11600");
  await button(page, "Drill hands like this").tap();
  await expect(screen(page, "question")).toBeVisible();
});

test("the calculator's keys lie under its hand, and neither moves as the felt fills", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto("/#/calculator");
  const boxes = () => Promise.all([".entered-tiles", '[data-add="1m"]', '[data-add="9m"]'].map((one) => page.locator(one).boundingBox()));
  const [hand, first, ninth] = await boxes();
  expect(first.y - (hand.y + hand.height)).toBeLessThan(70);
  expect(first.height).toBeGreaterThanOrEqual(44);
  expect(ninth.y).toBe(first.y);
  await exactly(page, "Pon").tap();
  await add(page, "7z");
  expect((await boxes()).map(({ y }) => Math.round(y))).toEqual([hand, first, ninth].map(({ y }) => Math.round(y)));
  await expect(page.locator('[data-add="7z"]')).toBeInViewport({ ratio: 1 });
});

test("a typed hand is mended, read again, replaced, refused and cleared by the calculator's buttons", async ({ page }) => {
  const price = page.locator(".worth strong");
  await page.goto("/#/calculator");
  await type(page, "934m567p24678s55s3s");
  await exactly(page, "Riichi").tap();
  await button(page, "Remove 9 man").tap();
  await add(page, "2m");
  await expect(price).toHaveText("2600");
  await button(page, "Change winning tile").tap();
  await button(page, "Make 2 man the winning tile").tap();
  await expect(price).toHaveText("3900");

  await exactly(page, "Clear").tap();
  for (const name of ["Tsumo", "Riichi", "One honba more"]) await exactly(page, name).tap();
  await type(page, "234m567p34678s55s+2s");
  await exactly(page, "Read").tap();
  await expect(price).toHaveText("1400 / 2700");
  await type(page, "345678m88p23467p+5p");
  await expect(price).toHaveText("2000");
  await exactly(page, "Undo").tap();
  await expect(price).toHaveText("1400 / 2700");

  await type(page, "123m<b>");
  await expect(page.getByRole("alert")).toContainText("Character 5: “<” is not");
  await exactly(page, "Clear").tap();
  await expect(page.getByRole("textbox")).toHaveValue("");
  await expect(page.getByRole("alert")).toBeEmpty();
  await exactly(page, "Undo").tap();
  await expect(price).toHaveText("1400 / 2700");
});

test("the score table opens at a cell, and its choices keep the focus and add no step to Back", async ({ page }) => {
  await page.goto("/#/table?at=limit/yakuman");
  await expect(page.locator("td[aria-current]")).toBeInViewport();
  await page.goto("/#/tools");
  await button(page, "Cheat sheet and tables").tap();
  await exactly(page, "Payments").tap();
  for (const name of ["Dealer", "Tsumo"]) {
    await exactly(page, name).press("Enter");
    await expect(exactly(page, name)).toBeFocused();
  }
  await expect(page.getByRole("row", { name: /^25 fu/ }).getByRole("cell")).toHaveText(["", "", "1600 all", "3200 all"]);
  await exactly(page, "Yaku").tap();
  await page.goBack();
  await expect(screen(page, "tools")).toBeVisible();
});

test("a switch on a preset leaves the player's own rules alone, and the calculator follows the rules to three players", async ({ page }) => {
  const kiriage = page.getByRole("switch", { name: /^Kiriage/ });
  await page.goto("/#/rules");
  await button(page, "Customise").tap();
  await kiriage.tap();
  await button(page, "Tenhou").tap();
  await page.getByRole("switch", { name: /^Red fives/ }).tap();
  await page.reload();
  await expect(button(page, "Replace my rules")).toBeInViewport();
  await exactly(page, "My rules").tap();
  await expect(kiriage).toBeChecked();

  await page.getByText("Tenhou 3P", { exact: true }).tap();
  await page.goto("/#/calculator");
  await type(page, "99m123456p23789s+4s");
  await add(page, "1m");
  await button(page, "One pulled North more").tap();
  // Pinfu, a pair of dora and a North.
  await expect(page.locator(".worth")).toContainText("77004 han 30 fu");
});

test("a link can be pasted into the app", async ({ page }) => {
  await page.goto("/#/tools");
  await type(page, "ten hands for you");
  await expect(page.getByRole("alert")).toContainText("not a link");
  await type(page, "Try this (https://example.org/#/play?seed=3).");
  await expect(screen(page, "question")).toBeVisible();
});

test("on the data page a double tap erases nothing", async ({ page }) => {
  await page.goto("/#/rules");
  await button(page, "Tenhou").tap();
  await page.goto("/#/data");
  const keys = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith("settings")));
  await button(page, "Erase everything").dblclick();
  expect(await keys()).toHaveLength(1);
  await button(page, "Erase everything").tap();
  await button(page, "Yes, erase").tap();
  await expect(page.locator(".callout")).toContainText("erased");
  expect(await keys()).toEqual([]);
});

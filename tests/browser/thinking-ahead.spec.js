// Tenpai and what-if, played from what the page shows.

import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import { amounts, score, verdicts } from "./support/hand.js";
import * as play from "./support/play.js";

const TILES = [..."mpsz"].flatMap((suit) => [...(suit === "z" ? "1234567" : "123456789")].map((rank) => rank + suit));
const total = ({ pay }) => pay.ron ?? (pay.each ? 3 * pay.each : 2 * pay.child + pay.dealer);
const typed = (pay) => `${amounts(pay).join("\n")}\n`;

test("a ready hand is answered by keyboard, and each stage is accessible", async ({ page }) => {
  await page.goto("/#/play?rules=tenhou&exercise=tenpai&seed=5");
  await expect(page.locator('[data-ask="waits"] [data-choice]')).toHaveCount(TILES.length);
  const ready = await play.readHand(page);
  expect([ready.win_tile, ready.win, ready.ura, ready.flags]).toEqual(["", undefined, "", []]);
  const tries = TILES.flatMap((tile) => ["ron", "tsumo"].map((win) => ({ ...ready, id: tile, win_tile: tile, win })));
  const complete = verdicts(tries).filter(({ result }) => ["scored", "no_yaku"].includes(result));
  const waits = [...new Set(complete.map(({ id }) => id))];
  const wins = complete.filter(({ pay }) => pay).sort((one, other) => total(one) - total(other));
  const picked = () => page.locator('[data-choice][aria-pressed="true"]').evaluateAll((all) => all.map((one) => one.dataset.choice));

  await play.settle(page);
  await page.keyboard.type(waits.join(""));
  await expect.poll(picked).toEqual(waits);
  await expectAccessible(page);
  await play.settle(page);
  await page.keyboard.press("Enter");
  await expect(page.locator('[data-ask="payment"]')).toBeVisible();
  await page.keyboard.type(typed(wins[0].pay));
  await expect(page.getByRole("status").filter({ hasText: "dearest" })).toContainText(String(amounts(wins[0].pay)[0]));
  await expectAccessible(page);
  await play.type(page, wins.at(-1).pay);

  await expect(page.locator('[data-verdict="correct"]')).toBeVisible();
  await play.button(page, "Why").tap();
  await expect(page.getByRole("table").getByRole("img")).toHaveCount(waits.length);
  await expectAccessible(page);
});

test("the changed table has one mark and pays what it shows, not what it did", async ({ page }) => {
  await page.goto("/#/play?rules=basic&exercise=what-if&seed=1");
  await expect(screen(page, "question")).toBeVisible();
  const marked = () => [...document.querySelectorAll(".felt *")].filter((one) => getComputedStyle(one).outlineStyle === "dashed").length;
  expect(await page.evaluate(marked)).toBe(1);
  await expectAccessible(page);
  const { pay } = score(await play.readHand(page));
  expect((await page.locator(".what-was b").textContent()).match(/\d+/g).map(Number)).not.toEqual(amounts(pay));
  await play.type(page, pay);
  await expect(page.locator('[data-verdict="correct"]')).toBeVisible();
  await play.button(page, "Why").tap();
  await expect(page.getByRole("list", { name: "What moved" }).getByRole("listitem")).not.toHaveCount(0);
  await expectAccessible(page);
});

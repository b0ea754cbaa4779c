import { execFileSync } from "node:child_process";

import { CLOSED_TSUMO, CROWDED, DEALER_TSUMO, SEVENTY_SEVEN } from "./support/cases.js";
import { ZANKU } from "./support/environment.js";
import { expect, screen, test } from "./support/fixtures.js";
import { amounts, score } from "./support/hand.js";
import { linkTo } from "./support/link.js";
import * as play from "./support/play.js";

const { button } = play;
const key = (page, name) => page.locator(`[data-key="${name}"]`);
const sorted = (notation) =>
  [...notation.matchAll(/(\d+)([mpsz])/g)].flatMap(([, digits, suit]) => [...digits].map((digit) => suit + digit)).sort();

/** A case in a form that does not depend on the order of its tiles. */
function normal({ concealed, melds, win_tile, win, round, seat, riichi, flags, dora, ura, honba }) {
  const calls = melds.map(({ kind, tiles }) => [kind, sorted(tiles)]);
  return [sorted(concealed), calls, win_tile, win, round, seat, riichi, flags, sorted(dora), sorted(ura), honba];
}

test("a whole run by touch ends in a result that lists the misses first", async ({ page }) => {
  await page.goto("/");
  await expect(button(page, "Intro")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Basic rules")).toBeVisible();
  await play.startRun(page);
  await play.answerRightly(page);
  await play.next(page);
  for (let hand = 2; hand <= 10; hand++) {
    const { pay } = await play.solve(page);
    await play.declare(page, hand === 7 ? { ...pay, [Object.keys(pay)[0]]: 100 } : pay);
    await play.next(page);
  }
  await expect(screen(page, "result")).toContainText(/Intro · Basic rules.*9\/10.*median.*new best/);
  await expect(page.locator(".ordinal")).toHaveText(["7", "1", "2", "3", "4", "5", "6", "8", "9", "10"]);
  await page.locator("li .row").first().tap();
  await expect(screen(page, "details")).toContainText("You said 100");
  await page.goBack();
  await play.settle(page);
  await button(page, "Retry misses").tap();
  await expect(page.getByRole("heading", { name: "Hand 1 of 1" })).toBeVisible();
  await button(page, "Leave the run").tap();
  await expect(screen(page, "home")).toContainText(/Best \d+/);
});

test("a whole run by keyboard", async ({ page }) => {
  await page.goto("/#/play?rules=tenhou&level=standard&seed=5");
  for (let hand = 0; hand < 10; hand++) {
    const [first, second] = amounts((await play.solve(page)).pay);
    await page.keyboard.type("77");
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Backspace");
    await page.keyboard.type(second ? `${first}${"/ \n"[hand % 3]}${second}\n` : `${first}\n`);
    await expect(page.locator('[data-verdict="correct"]')).toBeVisible();
    await play.settle(page);
    await page.keyboard.press("Enter");
  }
  await expect(screen(page, "result")).toContainText("10/10");
  await play.settle(page);
  await page.keyboard.press("Enter");
  await expect(screen(page, "question")).toBeVisible();
});

for (const [rules, level, hints] of [["basic", "intro", 4], ["tenhou", "intermediate", 1], ["m-league", "standard", 0]]) {
  test(`${rules} at ${level} shows all of the hands that the command deals from the same seed`, async ({ page }) => {
    const args = ["deal", "--json", "--rules", rules, "--seed", "11"];
    const lines = execFileSync(ZANKU, args, { encoding: "utf8", stdio: "pipe" }).trim().split("\n");
    await page.goto(`/#/play?rules=${rules}&level=${level}&seed=11`);
    for (const dealt of lines.map((line) => JSON.parse(line))) {
      await expect(screen(page, "question")).toBeVisible();
      expect(normal(await play.readHand(page))).toEqual(normal(dealt));
      await expect(page.locator("[data-hint]")).toHaveCount(hints);
      await play.declare(page, dealt.expect.pay);
      await expect(page.locator('[data-verdict="correct"]')).toBeVisible();
      await play.next(page);
    }
    expect((await play.stored(page)).settings).toBeUndefined();
  });
}

test("hints are set one by one, and an unsorted hand holds the same tiles", async ({ page }) => {
  await page.goto("/");
  await button(page, "Intermediate").tap();
  await button(page, "Yaku").tap();
  await play.startRun(page);
  await expect(page.locator("[data-hint]")).toHaveAttribute("data-hint", "yaku");

  await page.goto(linkTo([CLOSED_TSUMO], { hints: 0b1100, twists: 1 }));
  await expect(page.locator("[data-hint]")).toHaveText(["30 fu", "Dora 1"]);
  await expect(page.locator(".bar")).toContainText("Basic rules");
  const { concealed } = await play.readHand(page);
  expect(concealed).not.toContain("2m3m4m1p1p1p");
  expect(sorted(concealed)).toEqual(sorted(CLOSED_TSUMO.concealed));
});

test("the fields fit the win, an empty one is not declared, and a double tap skips nothing", async ({ page }) => {
  await page.goto(linkTo([CLOSED_TSUMO, DEALER_TSUMO, SEVENTY_SEVEN]));
  await expect(page.locator(".field")).toHaveText(["non-dealers", "dealer"]);
  await expect(key(page, "ok")).toHaveText("Dealer ›");
  for (const name of ["ok", "1", "0", "00", "ok", "ok", "2", "0", "00"]) await key(page, name).tap();
  await expect(key(page, "ok")).toHaveText("Declare");
  // Both taps come from inside the page, so that a busy machine cannot stretch the gap between them.
  await page.evaluate(async () => {
    document.querySelector('[data-key="ok"]').click();
    while (!document.querySelector('[data-action="next"]')) await new Promise((resolve) => setTimeout(resolve));
    document.querySelector('[data-action="next"]').click();
  });
  await play.settle(page);
  await expect(page.locator('[data-verdict="correct"]')).toBeVisible();
  await play.next(page);
  await expect(page.locator(".field")).toHaveText([/with honba.*all/]);
  await play.declare(page, { each: 500 });
  await expect(screen(page, "answered")).toContainText(/500 all \+ 2 honba = 700 all.*leave out the 2 honba/);
  await play.next(page);
  await play.declare(page, { ron: 8000 });
  await expect(screen(page, "answered")).toContainText("It would be right under M-League, WRC, EMA rules.");
});

test("the feedback regroups the hand in place, asks about the slip, and lights what is tapped", async ({ page }) => {
  await page.goto(linkTo([CLOSED_TSUMO]));
  const top = async () => (await page.locator('.hand [data-tile="2m"]').boundingBox()).y;
  const before = await top();
  await play.declare(page, { child: 500, dealer: 1000 });
  expect(await top()).toBe(before);
  await expect(page.locator(".coach")).toHaveText("One han short. Did you miss the dora, 4 sou?");
  await expect(page.getByRole("status").last()).toContainText("Wrong. The answer is 1000 / 2000, 3 han 30 fu.");
  await expect(page.locator(".block")).toHaveText(["", "8 fu", "two-sided wait", "", ""]);
  await button(page, "Dora 1").tap();
  await expect(page.locator(".hand [data-tile]:not([data-unlit])")).toHaveAttribute("data-tile", "4s");
  await expect(page.locator(".meaning")).toHaveText("3 sou points to 4 sou.");
  await button(page, "Details").tap();
  await expect(screen(page, "details")).toContainText(/20 \+ 8 \+ 2 = 30 fu.*960 base points.*That holds here/);
  await page.goBack();
  await button(page, "3 han 30 fu").tap();
  await expect(page.locator("[aria-current]")).toHaveText("1000 /2000");
});

for (const locale of ["en-GB", "ja-JP"]) {
  test.describe(`at 360×560 in ${locale}`, () => {
    test.use({ viewport: { width: 360, height: 560 }, locale });

    test("the most crowded hands fit, with large enough tiles and keys that stay put", async ({ page }) => {
      await page.goto(linkTo([CLOSED_TSUMO, ...CROWDED], { hints: 15 }));
      const boxes = (selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      let keys;
      for (const hand of [CLOSED_TSUMO, ...CROWDED]) {
        await expect(screen(page, "question")).toBeVisible();
        expect(await play.overflow(page)).toEqual([0, 0]);
        keys ??= await boxes("[data-key]");
        expect(await boxes("[data-key]")).toEqual(keys);
        expect(Math.min(...keys.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(44);
        const tiles = await boxes("[data-tile]");
        expect(Math.min(...tiles.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(26);
        await play.declare(page, score(hand).pay);
        expect(await play.overflow(page)).toEqual([0, 0]);
        await play.next(page);
      }
    });
  });
}

test("a closed kan has its ends face down, and a called one a tile sideways", async ({ page }) => {
  await page.goto(linkTo([CROWDED[0], CROWDED[1]]));
  await expect(page.locator('[data-meld="ankan"] .face-down')).toHaveCount(8);
  await expect(page.locator(".sideways")).toHaveCount(0);
  await play.answerRightly(page);
  await play.next(page);
  await expect(page.locator('[data-meld="kakan"] .stack .sideways')).toHaveCount(8);
});

test("the rules screen marks what differs from basic, and a run keeps the rules that it began with", async ({ page }) => {
  await page.goto("/#/rules");
  await expect(page.getByRole("switch")).toHaveCount(21);
  await expect(page.locator(".badge")).toHaveCount(0);
  await button(page, "EMA").tap();
  await expect(page.getByRole("switch", { name: /^Kiriage/ })).toContainText("differs from Basic");
  await page.goto("/#/");
  await play.startRun(page);
  await page.goto("/#/rules");
  await page.getByRole("switch", { name: /^Red fives/ }).tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Custom rules");
  await page.goto("/#/run");
  await play.playRun(page, { kiriage: true, double_wind_fu: 2, kazoe: false, stack_yakuman: false });
  await expect(screen(page, "result")).toContainText("EMA rules");
});

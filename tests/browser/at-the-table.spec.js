import { NO_YAKU, SEVENTY_SEVEN } from "./support/cases.js";
import { PHONE } from "./support/environment.js";
import { expect, screen, test } from "./support/fixtures.js";
import { amounts } from "./support/hand.js";
import { linkTo } from "./support/link.js";
import * as play from "./support/play.js";

const { button } = play;
const exactly = (page, name) => page.getByRole("button", { name, exact: true }).first();
const shared = async (page) => {
  await expect(page.locator(".toast")).toContainText("Copied");
  return page.evaluate(() => navigator.clipboard.readText());
};

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the calculator takes taps, shows waits at 13 tiles, and explains the win", async ({ page }) => {
  await page.goto("/#/calculator");
  const add = async (tiles) => {
    for (const tile of tiles.split(" ")) await page.locator(`[data-add="${tile}"]`).tap();
  };
  await exactly(page, "Pon").tap();
  await add("7z 7z");
  await expect(page.locator('[data-add="7z"]')).toBeDisabled();
  await button(page, "Backspace").tap();
  await add("1m 2m 3m 5p 6p 7p 9s 9s 3s 4s");
  await expect(page.locator(".waits li")).toHaveText(["Ron 1000Tsumo 300 / 500", "Ron 1000Tsumo 300 / 500"]);
  await button(page, "The next five is red").tap();
  await add("0s 8s");
  await exactly(page, "East").tap();
  // Red dragon, a red five and two dora, at 30 fu, for the dealer.
  await expect(page.locator(".worth")).toContainText("116004 han 30 fu");
  await button(page, "Details").tap();
  await expect(screen(page, "details")).toContainText("20 + 4 = 24 → 30 fu");
  await button(page, "Drill hands like this").tap();
  await expect(screen(page, "question")).toBeVisible();
});

test("pasted notation gets a payment, or a plain reason why not", async ({ page }) => {
  await page.goto("/#/calculator");
  for (const [notation, message] of [
    ["２３４ｍ５６７ｐ３４６７８５５ｓ＋２ｓ", "20002 han 30 fu"],
    ["123m567p46s999s西西+5s", "No yaku."],
    ["123m567p46s999s22z+9m", "Not a winning shape"],
    ["11111m567p999s222z", "more than four of 1 man"],
    ["123m<b>", "Character 5: “<” is not"],
    ["1m".repeat(101), "limit is 200 characters"],
  ]) {
    await page.getByRole("textbox").fill(notation);
    await button(page, /^Read$/).tap();
    await expect(screen(page, "calculator")).toContainText(message);
  }
});

test("the score table follows the rules and leaves impossible cells blank", async ({ page }) => {
  const row = (fu) => page.getByRole("row", { name: new RegExp(`^${fu} fu`) }).getByRole("cell");
  await page.goto("/#/table");
  await expect(row(20)).toHaveText(["", "", "", ""]);
  await expect(row(30)).toHaveText(["1000", "2000", "3900", "7700"]);
  await exactly(page, "Dealer").tap();
  await exactly(page, "Tsumo").tap();
  await expect(row(25)).toHaveText(["", "", "1600 all", "3200 all"]);
  await page.goto("/#/rules");
  await button(page, "M-League").tap();
  await page.goto("/#/table");
  await expect(row(30)).toHaveText(["1000", "2000", "3900", "Mangan"]);
  await exactly(page, "Yaku").tap();
  await expect(page.locator(".entry .felt")).toHaveCount(45);
});

test("the table drill asks han and fu alone", async ({ page }) => {
  await page.goto("/#/table");
  await button(page, "Drill the table").tap();
  for (let hand = 0; hand < 10; hand++) {
    await expect(screen(page, "question")).toBeVisible();
    await expect(page.locator("[data-tile]")).toHaveCount(0);
    const asked = await page.locator(".felt").innerText();
    const [, han, fu] = asked.match(/(\d+) han (\d+) fu/) ?? [0, asked.includes("Double") ? 26 : 13, 0];
    const limit = [[26, 16000], [13, 8000], [11, 6000], [8, 4000], [6, 3000], [5, 2000]].find(([from]) => han >= from);
    const base = fu > 0 && han >= 13 ? 8000 : (limit?.[1] ?? Math.min(2000, fu * 2 ** (Number(han) + 2)));
    const share = (times) => Math.ceil((base * times) / 100) * 100;
    const dealer = asked.startsWith("Dealer");
    const tsumo = dealer ? { each: share(2) } : { child: share(1), dealer: share(2) };
    await play.declare(page, asked.includes("Ron") ? { ron: share(dealer ? 6 : 4) } : tsumo);
    await expect(page.locator('[data-verdict="correct"]'), asked).toBeVisible();
    await play.next(page);
  }
});

test("about half the calls are wrong, and an objection takes the right payment", async ({ page }) => {
  await page.goto("/");
  await button(page, "Check the call").tap();
  let wrong = 0;
  for (let hand = 0; hand < 10; hand++) {
    const { pay } = await play.solve(page);
    const claim = (await page.locator("[data-claim]").innerText()).match(/\d+/g).map(Number);
    await play.settle(page);
    if (String(claim) === String(amounts(pay))) {
      await button(page, "Accept").tap();
    } else {
      wrong++;
      await button(page, "Object").tap();
      await play.declare(page, pay);
    }
    await expect(page.locator('[data-verdict="correct"]')).toBeVisible();
    await play.next(page);
  }
  expect([4, 5, 6]).toContain(wrong);
});

test("the daily run goes by the calendar date, builds a streak, and shares no hand", async ({ page, browser, baseURL }) => {
  const firstHand = async (timezoneId, time) => {
    const other = await browser.newPage({ ...PHONE, baseURL, timezoneId });
    await other.clock.install({ time });
    await other.goto("/#/daily");
    await expect(screen(other, "question")).toBeVisible();
    return play.readHand(other).finally(() => other.close());
  };
  const inTokyo = await firstHand("Asia/Tokyo", "2027-03-01T00:30+09:00");
  expect(await firstHand("America/Lima", "2027-03-01T23:00-05:00")).toEqual(inTokyo);
  expect(await firstHand("America/Lima", "2027-03-01T00:30+09:00")).not.toEqual(inTokyo);

  await page.clock.install({ time: "2027-03-01T12:00" });
  await page.goto("/#/daily");
  await expect(page.locator("[data-hint]")).toHaveCount(0);
  await play.playWithMisses(page, 2);
  await button(page, "Close").tap();
  await page.clock.fastForward("24:00:00");
  await button(page, "Daily run").tap();
  await play.playWithMisses(page, 1);
  await button(page, "Share result").tap();
  expect(await shared(page)).toMatch(/^Zanku daily 2027-03-02\n❌(🟩){9}\n9\/10 · score \d+ · 2-day streak\nhttp.*#\/daily$/);
});

test("a run and a single hand travel as links", async ({ page, browser }) => {
  await page.goto("/#/play?rules=tenhou&level=expert&seed=3");
  await expect(screen(page, "question")).toBeVisible();
  const first = await play.readHand(page);
  await play.playWithMisses(page, 1);
  await button(page, "Share this run").tap();
  const run = await shared(page);
  expect(run.length).toBeLessThan(400);
  await page.locator("li .row").first().tap();
  await page.evaluate(() => (navigator.share = async ({ url }) => (window.sheet = url)));
  await button(page, "Share this hand").tap();
  const hand = await (await page.waitForFunction(() => window.sheet)).jsonValue();

  const friend = await browser.newPage(PHONE);
  for (const [link, length] of [[run, 10], [hand, 1]]) {
    await friend.goto(link);
    await expect(friend.getByRole("heading", { name: `Hand 1 of ${length}`, exact: true })).toBeVisible();
    expect(await play.readHand(friend)).toEqual(first);
  }
});

test("a cut, altered or yakuless link gets a message and no question", async ({ page }) => {
  const link = linkTo([SEVENTY_SEVEN]);
  for (const [bad, message] of [
    [link.slice(0, -3), "cut short or altered"],
    [linkTo([SEVENTY_SEVEN, NO_YAKU]), "no yaku"],
    [link.replace("AAA", "AAB"), "cut short or altered"],
    ["/#/play?rules=<img src=x>", "“rules”"],
  ]) {
    await page.goto(bad);
    await expect(screen(page, "bad-link")).toContainText(message);
  }
});

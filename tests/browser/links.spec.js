import { SHORT_RUN } from "./support/cases.js";
import { PHONE } from "./support/environment.js";
import { expect, screen, test } from "./support/fixtures.js";
import { linkTo } from "./support/link.js";
import * as play from "./support/play.js";

const { button } = play;
const shared = async (page) => {
  await expect(page.locator(".toast")).toContainText("Copied");
  return page.evaluate(() => navigator.clipboard.readText());
};

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test.describe("in Lima", () => {
  test.use({ timezoneId: "America/Lima" });

  test("the daily run goes by the calendar date, outlasts midnight, builds a streak, and shares no hand", async ({ page, browser, baseURL }) => {
    const handOn = async (tab) => {
      await expect(screen(tab, "question")).toBeVisible();
      return play.readHand(tab);
    };
    // It is 1 March in Tokyo, and still February in Lima.
    const time = "2027-03-01T00:30+09:00";
    const tokyo = await browser.newPage({ ...PHONE, baseURL, timezoneId: "Asia/Tokyo" });
    for (const tab of [tokyo, page]) {
      await tab.clock.install({ time });
      await tab.goto("/#/daily");
    }
    const inTokyo = await handOn(tokyo).finally(() => tokyo.close());
    expect(await handOn(page)).not.toEqual(inTokyo);
    await expect(page.locator("[data-hint]")).toHaveCount(0);
    await play.answer(page, 9, 2);

    const last = await handOn(page);
    await page.clock.setSystemTime("2027-03-01T23:00-05:00");
    await page.reload();
    expect(await handOn(page)).toEqual(last);
    await page.goto("/#/");
    await page.locator('[data-action="resume"]').tap();
    expect(await handOn(page)).toEqual(last);
    await play.finish(page, 1);
    await button(page, "Close").tap();
    await expect(screen(page, "home")).toBeVisible();

    await page.goto("/#/daily");
    expect(await handOn(page)).toEqual(inTokyo);
    await play.finish(page, play.HANDS_IN_A_RUN, 1);
    await page.getByRole("button", { name: "Share", exact: true }).tap();
    expect(await shared(page)).toMatch(/^Zanku daily 2027-03-01 \(version 3\)\n❌(🟩){9}\n9\/10 · \d+\.\d s a hand · 2-day streak\nhttp.*#\/daily$/);
  });
});

test("a run and a single hand travel as links", async ({ page, browser }) => {
  await page.goto(linkTo(SHORT_RUN));
  await expect(screen(page, "question")).toBeVisible();
  const first = await play.readHand(page);
  await play.finish(page, SHORT_RUN.length, 1);
  await button(page, "Share the 2 questions alone").tap();
  const run = await shared(page);
  await page.locator(".review-row").first().tap();
  await page.evaluate(() => (navigator.share = async ({ url }) => (window.sheet = url)));
  await button(page, /^Share/).tap();
  const hand = await (await page.waitForFunction(() => window.sheet)).jsonValue();

  const friend = await browser.newPage(PHONE);
  for (const [link, length] of [[run, 2], [hand, 1]]) {
    await friend.goto(link);
    await expect(screen(friend, "question")).toContainText(`1/${length}`);
    expect(await play.readHand(friend)).toEqual(first);
  }
  await friend.close();
});

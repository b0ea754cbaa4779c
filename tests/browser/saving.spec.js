import { readFile } from "node:fs/promises";

import { SEVENTY_SEVEN } from "./support/cases.js";
import { PHONE } from "./support/environment.js";
import { expect, screen, test } from "./support/fixtures.js";
import { linkTo } from "./support/link.js";
import * as play from "./support/play.js";

const { button } = play;
const FIXTURE = new URL("../fixtures/format-1/backup.json", import.meta.url);
const toast = (page) => page.locator(".toast");
const snapshot = async (page) => {
  await expect(screen(page, "question")).toBeVisible();
  return [await play.readHand(page), await page.locator(".bar").innerText()];
};

function importFile(page, content) {
  return page.locator("input[type=file]").setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(content) });
}

test("a reload, a killed tab and Back all keep the question and the score", async ({ page, context }) => {
  await page.goto("/");
  await play.startRun(page);
  await play.answerRightly(page);
  await page.reload();
  await expect(page.locator('[data-verdict="correct"]')).toBeVisible();
  await play.next(page);
  const second = await snapshot(page);
  await page.locator('[data-key="7"]').tap();
  await page.reload();
  expect(await snapshot(page)).toEqual(second);
  await expect(page.locator(".amount").first()).toHaveText("7");

  await page.close();
  const reopened = await context.newPage();
  await reopened.goto("/");
  expect(await snapshot(reopened)).toEqual(second);
  await reopened.goBack();
  await reopened.reload();
  await button(reopened, "Resume 2/10").tap();
  expect(await snapshot(reopened)).toEqual(second);
  expect(await play.storedAnswers(reopened)).toHaveLength(1);
});

test("a drill begun from a run's feedback does not replace the run", async ({ page }) => {
  await page.goto("/");
  await play.startRun(page);
  await play.answerRightly(page);
  await page.locator(".declaration button").tap();
  await button(page, "Drill the table").tap();
  await page.goBack();
  await page.goBack();
  await expect(page.locator('[data-verdict="correct"]')).toBeVisible();
});

test("time counts across a reload, but not while the page is hidden or left", async ({ page }) => {
  await page.clock.install();
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await page.goto(linkTo([SEVENTY_SEVEN]));
  await expect(screen(page, "question")).toBeVisible();
  await page.clock.fastForward("10:00");
  await setHidden(true);
  await page.clock.fastForward("01:00:00");
  await setHidden(false);
  await button(page, "Leave the run").tap();
  await page.clock.fastForward("01:00:00");
  await button(page, "Resume").tap();
  await page.reload();
  await play.answerRightly(page);
  await expect(page.locator("[data-verdict]")).toHaveText("Right +200");
  const [{ ms }] = await play.storedAnswers(page);
  expect(Math.floor(ms / 600_000)).toBe(1);
});

test("damaged data is set aside and newer data left alone, and home still works", async ({ page }) => {
  await page.goto("/");
  await expect(screen(page, "home")).toBeVisible();
  const newer = '{"version":2,"anything":[1]}';
  await page.evaluate((text) => {
    localStorage.setItem("zanku/achievements", "<b>{cut");
    localStorage.setItem("zanku/settings", text);
  }, newer);
  await page.reload();
  await expect(toast(page)).toContainText("set aside");
  await button(page, "Close").tap();
  await expect(toast(page)).toContainText("newer Zanku");
  await button(page, "Expert").tap();
  await play.startRun(page);
  await play.answerRightly(page);
  const entries = await play.stored(page);
  expect(entries.settings).toBe(newer);
  expect(Object.entries(entries).filter(([name]) => name.startsWith("aside/")).map(([, text]) => text)).toEqual(["<b>{cut"]);
});

const OUT_OF_ORDER = {
  full: () => {
    for (let size = 1 << 22, count = 0; size > 0; ) {
      try {
        localStorage.setItem(`other${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  forbidden: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
};
for (const [state, arrange] of Object.entries(OUT_OF_ORDER)) {
  test(`with storage ${state} a run plays, and the app says once that it is not saving`, async ({ page }) => {
    await page.addInitScript(arrange);
    await page.goto("/");
    await expect(screen(page, "home")).toBeVisible();
    let told = await toast(page).count();
    await play.startRun(page);
    for (let hand = 0; hand < 10; hand++) {
      await play.answerRightly(page);
      told += await toast(page).filter({ hasText: "not being saved" }).count();
      await play.next(page);
    }
    await expect(screen(page, "result")).toContainText("10/10");
    expect(told).toBe(1);
  });
}

test("two tabs lose no answers", async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto("/#/play?seed=1");
  await other.goto("/#/play?seed=2");
  for (let hand = 0; hand < 10; hand++) {
    for (const tab of [other, page]) {
      await tab.bringToFront();
      await play.answerRightly(tab);
      await play.next(tab);
    }
  }
  await page.goto("/#/data");
  await expect(screen(page, "data")).toContainText("Answers on record: 20.");
});

test("a backup moves to another device, merges once, and erasing asks first", async ({ page, browser, baseURL }) => {
  await page.goto("/#/play?seed=1");
  await play.answerRightly(page);
  await page.goto("/#/data");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").tap()]);
  const backup = await readFile(await download.path(), "utf8");

  const tablet = await browser.newPage({ ...PHONE, baseURL });
  await tablet.goto("/#/data");
  const resaved = `\ufeff${JSON.stringify(JSON.parse(backup), null, 2).replaceAll("\n", "\r\n")}`;
  for (const [file, added] of [[await readFile(FIXTURE), 23], [Buffer.from(resaved, "utf16le"), 1], [backup, 0]]) {
    await importFile(tablet, file);
    await expect(screen(tablet, "data")).toContainText(`New answers: ${added}.`);
  }
  const before = await play.stored(tablet);
  for (const [file, cause] of [
    [backup.slice(0, -9), "cut short"],
    ["[".repeat(200_000), "nested too deeply"],
    [" ".repeat(6_000_000), "limit is 5 MB"],
    ['{"<img src=x>":1}', "not a Zanku backup"],
  ]) {
    await importFile(tablet, file);
    await expect(screen(tablet, "data")).toContainText(cause);
  }
  await button(tablet, "Erase everything").tap();
  await button(tablet, "Cancel").tap();
  expect(await play.stored(tablet)).toEqual(before);
  await button(tablet, "Erase everything").tap();
  await button(tablet, "Yes, erase").tap();
  await expect(screen(tablet, "data")).toContainText("Answers on record: 0.");
  expect(await play.stored(tablet)).toEqual({});
});

test("after a run the app asks to persist, and home offers to install until that is declined", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = [];
    navigator.storage.persist = async () => window.asked.push("persist");
  });
  const offer = () =>
    page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => window.asked.push("install") })));
  await page.goto("/");
  await offer();
  await play.startRun(page);
  await play.playRun(page);
  await button(page, "Close").tap();
  await button(page, "Install").tap();
  await expect.poll(() => page.evaluate(() => window.asked)).toEqual(["persist", "install"]);

  await page.addInitScript(() => Object.defineProperty(navigator, "standalone", { value: false }));
  await page.reload();
  await expect(screen(page, "home")).toContainText("Add to Home Screen");
  await button(page, "Close").tap();
  await page.reload();
  await expect(screen(page, "home")).not.toContainText("Add to Home Screen");
});

// What only a browser shows of saving: its history, its real storage, its files and its other tabs.
// The rules themselves are tested in src/trainer.

import { readFile } from "node:fs/promises";

import { SEVENTY_SEVEN } from "./support/cases.js";
import { PHONE } from "./support/environment.js";
import { expect, screen, test } from "./support/fixtures.js";
import { linkTo } from "./support/link.js";
import * as play from "./support/play.js";

const { button } = play;
const FORMAT_1 = new URL("../fixtures/format-1/every-slot.json", import.meta.url);
const toast = (page) => page.locator(".toast");
const resumes = (page) => page.locator('[data-action="resume"]');

async function handOnScreen(page) {
  await expect(screen(page, "question")).toBeVisible();
  return play.readHand(page);
}

async function expectOnRecord(page, count) {
  await page.goto("/#/data");
  await expect(screen(page, "data")).toContainText(new RegExp(`(?<!\\d)${count} answers? on record`));
}

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").tap()]);
  return readFile(await download.path(), "utf8");
}

function importFile(page, content) {
  return page.locator("input[type=file]").setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(content) });
}

test("a reload, a killed tab and a visit to Home all keep the question and what was typed", async ({ page, context }) => {
  await page.goto("/");
  await play.startRun(page);
  await play.answerRightly(page);
  await page.reload();
  await expect(page.locator('[data-verdict="correct"]')).toBeVisible();
  await play.next(page);
  const second = await handOnScreen(page);
  await page.locator('[data-key="7"]').tap();
  await page.reload();
  expect(await handOnScreen(page)).toEqual(second);
  await expect(page.locator("[data-ask] .field").first()).toContainText("7");

  await page.close();
  const reopened = await context.newPage();
  await reopened.goto("/");
  expect(await handOnScreen(reopened)).toEqual(second);
  await reopened.goto("/#/");
  await reopened.reload();
  await resumes(reopened).tap();
  expect(await handOnScreen(reopened)).toEqual(second);
  await expectOnRecord(reopened, 1);
});

test("time counts across a reload, but not while the page is hidden", async ({ page }) => {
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
  await page.reload();
  await play.answerRightly(page);
  const [{ time }] = await play.storedAnswers(page);
  expect(Math.floor(time / 600_000)).toBe(1);
});

test("the first release's data is there on opening, and damage in it is set aside", async ({ page }) => {
  const { entries } = JSON.parse(await readFile(FORMAT_1, "utf8"));
  await page.goto("/manifest.json");
  await page.evaluate((entries) => {
    for (const [name, entry] of Object.entries(entries)) localStorage.setItem(`zanku/${name}`, JSON.stringify(entry));
    localStorage.setItem("zanku/run/own", "<b>{cut");
  }, entries);
  await page.goto("/");
  await expect(toast(page)).toContainText("set aside");
  await resumes(page).first().tap();
  await expect(screen(page, "question")).toBeVisible();
  await expectOnRecord(page, 44);
  expect(Object.values(await play.stored(page))).toContain("<b>{cut");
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
  test(`with storage ${state} a run plays, the app says so, and the export is whole`, async ({ page }) => {
    await page.addInitScript(arrange);
    await page.goto(linkTo([SEVENTY_SEVEN, SEVENTY_SEVEN]));
    await expect(toast(page)).toContainText("not being saved");
    await play.finish(page, 2);
    await expectOnRecord(page, 2);
    expect((await exported(page)).match(/"right":true/g)).toHaveLength(2);
  });
}

test("a second tab follows the first through a run, and writes nothing back after an erase", async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto("/#/play?seed=1");
  await expect(screen(page, "question")).toBeVisible();
  await other.goto("/#/play?seed=1");
  for (const [tab, follower] of [[other, page], [page, other]]) {
    await tab.bringToFront();
    await play.answerRightly(tab);
    await expect(screen(follower, "answered")).toBeVisible();
    await play.next(tab);
    expect(await handOnScreen(follower)).toEqual(await handOnScreen(tab));
  }
  await expectOnRecord(page, 2);
  await button(page, "Erase everything").tap();
  await button(page, "Yes, erase").tap();
  await expect(screen(other, "home")).toBeVisible();
  await other.close({ runBeforeUnload: true });
  expect(await play.stored(page)).toEqual({});
});

test("a backup moves to another device, merges once, and erasing asks first", async ({ page, browser, baseURL }) => {
  await page.goto("/#/play?seed=1");
  await play.answerRightly(page);
  await page.goto("/#/data");
  const backup = await exported(page);

  const tablet = await browser.newPage({ ...PHONE, baseURL });
  await tablet.goto("/#/data");
  const resaved = `\ufeff${JSON.stringify(JSON.parse(backup), null, 2).replaceAll("\n", "\r\n")}`;
  for (const [file, added] of [[await readFile(FORMAT_1), 44], [Buffer.from(resaved, "utf16le"), 1], [backup, 0]]) {
    await importFile(tablet, file);
    await expect(screen(tablet, "data")).toContainText(`New answers: ${added}.`);
  }
  const before = await play.stored(tablet);
  await importFile(tablet, backup.slice(0, -9));
  await expect(screen(tablet, "data")).toContainText("cut short");
  await button(tablet, "Erase everything").tap();
  await button(tablet, "Cancel").tap();
  expect(await play.stored(tablet)).toEqual(before);
  await tablet.close();
});

test("after a run the app asks to persist, and until it may, Home offers to install or back up", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = [];
    navigator.storage.persist = async () => window.asked.push("persist");
    navigator.storage.persisted = async () => window.promised ?? false;
  });
  await page.goto(linkTo(Array(10).fill(SEVENTY_SEVEN)));
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => window.asked.push("install") })),
  );
  await play.finish(page, 10);
  await page.goto("/#/");
  const offer = button(page, "Answers in no backup: 10.");
  await expect(offer).toContainText("Install, or make a backup");
  await offer.tap();
  await expect(screen(page, "data")).toContainText("has not promised");
  await page.getByRole("button", { name: "Install", exact: true }).tap();
  await expect.poll(() => page.evaluate(() => window.asked)).toEqual(["persist", "install"]);

  await page.evaluate(() => (window.promised = true));
  await page.goto("/#/");
  await expect(screen(page, "home")).toBeVisible();
  await expect(offer).toHaveCount(0);
  await page.goto("/#/data");
  await expect(screen(page, "data")).toContainText("has promised");

  await page.goto("/#/");
  await page.reload();
  await button(page, "Not now").tap();
  await expect(offer).toHaveCount(0);
});

test("where no file can be saved, a backup goes out and comes in as text", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/#/play?seed=1");
  await play.answerRightly(page);
  await page.goto("/#/data");
  await expect(screen(page, "data")).toContainText("No backup yet");
  await button(page, "Copy as text").tap();
  await expect(screen(page, "data")).toContainText("Last backup");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  await button(page, "Copy as text").tap();
  await expect(page.getByRole("textbox")).toHaveValue(copied);

  await button(page, "Erase everything").tap();
  await button(page, "Yes, erase").tap();
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await button(page, "Paste text").tap();
  for (const [text, outcome] of [[copied.slice(0, -9), "cut short"], [` ${copied}\n`, "New answers: 1."]]) {
    await page.getByRole("textbox").fill(text);
    await button(page, "Import this text").tap();
    await expect(screen(page, "data")).toContainText(outcome);
  }
});

test("an installed app exports through the share sheet within the tap on an iPhone, and as a download on a Mac", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "maxTouchPoints", { get: () => (window.isAMac ? 0 : 5) });
    navigator.standalone = true;
    navigator.share = async ({ files: [file] }) => {
      if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
      if (window.cancels) throw new DOMException("", "AbortError");
      window.saved = JSON.parse(await file.text());
    };
  });
  await page.goto("/#/data");
  for (const [state, said] of [[{}, "has been handed over"], [{ cancels: true }, "no backup was saved"], [{ isAMac: true }, "in your downloads"]]) {
    await page.evaluate((state) => void Object.assign(window, state), state);
    await page.locator('[data-action="export"]').tap();
    await expect(page.locator(".callout")).toContainText(said);
  }
  expect(await page.evaluate(() => window.saved.app)).toBe("zanku");
});

test("a setting chosen while storage is full outlasts a reload once there is room", async ({ page }) => {
  await page.goto("/#/settings");
  await expect(screen(page, "settings")).toBeVisible();
  await page.evaluate(OUT_OF_ORDER.full);
  await button(page, "Dark").tap();
  await expect(toast(page)).toContainText("not being saved");
  await page.evaluate(() => localStorage.removeItem("other0"));
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

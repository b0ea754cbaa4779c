// A browser that is killed before it has written its storage to disk.

import { chromium } from "@playwright/test";

import { LEAN_CHROMIUM, PHONE } from "./support/environment.js";
import { expect, screen, test } from "./support/fixtures.js";
import * as play from "./support/play.js";

const { answer } = play;
const RUN = "/#/play?seed=1";

/** How long the second copy may take to reach the disk. */
const GRACE_MS = 2000;

/** Opens an address on what storage held earlier, as a kill leaves it. */
async function reopenOn(page, entries, address) {
  await page.goto("/manifest.json");
  await page.evaluate((entries) => {
    localStorage.clear();
    for (const [name, text] of Object.entries(entries)) localStorage.setItem(`zanku/${name}`, text);
  }, entries);
  await page.goto(address);
}

test("an answer survives a real kill two seconds later", async ({ server }, testInfo) => {
  const launch = () => chromium.launchPersistentContext(testInfo.outputPath("profile"), { ...LEAN_CHROMIUM, ...PHONE });
  const killed = await launch();
  const page = await killed.newPage();
  await page.goto(server.url(RUN));
  await answer(page, 9);
  const devTools = await killed.browser().newBrowserCDPSession();
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  await page.waitForTimeout(GRACE_MS);
  // Its helpers share its process group.
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await killed.waitForEvent("close");

  const context = await launch();
  const reopened = await context.newPage();
  await reopened.goto(server.url(RUN));
  await expect(reopened.locator("h1")).toHaveText("10/10");
  await context.close();
});

test("each way back into a run finds the recovered question", async ({ page }) => {
  await page.goto(RUN);
  await answer(page, 1);
  const early = await play.stored(page);
  const id = Object.keys(early).find((name) => name.startsWith("v3/run/")).slice("v3/run/".length);
  await answer(page, 2);
  await page.waitForTimeout(GRACE_MS);
  for (const [entries, address] of [[early, "/"], [{}, `/#/run/${id}`], [{}, RUN]]) {
    await reopenOn(page, entries, address);
    await expect(page.locator("h1")).toHaveText("4/10");
  }
  await page.reload();
  await answer(page, 1);
  await page.goto("/#/");
  await expect(page.locator('[data-action="resume"]')).toHaveCount(1);
});

test("an erase takes the second copy and the tools of every tab along, and outlasts a kill", async ({ page, context }) => {
  await page.goto(RUN);
  await answer(page, 1);
  const other = await context.newPage();
  const kept = (tab) => tab.evaluate(() => sessionStorage.length);
  for (const [tab, tool] of [[other, "calculator"], [page, "overtake"]]) {
    await tab.goto(`/#/${tool}`);
    await expect.poll(() => kept(tab)).toBe(1);
  }
  const before = await play.stored(page);
  await page.goto("/#/data");
  await play.button(page, "Erase everything").tap();
  await play.button(page, "Yes, erase").tap();
  await expect(screen(other, "home")).toBeVisible();
  expect([await kept(page), await kept(other)]).toEqual([0, 0]);
  await other.close();

  await page.waitForTimeout(GRACE_MS);
  await reopenOn(page, before, "/#/data");
  await expect(screen(page, "data")).toContainText("0 answers on record");
  expect(await play.stored(page)).toEqual({});
});

for (const [state, open] of Object.entries({ refuses: "throw new DOMException('no', 'SecurityError')", hangs: "return {}" })) {
  test(`where IndexedDB ${state}, the app plays and saves without it`, async ({ page }) => {
    await page.addInitScript(`IDBFactory.prototype.open = () => { ${open} }`);
    await page.goto(RUN);
    await answer(page, 1);
    await page.reload();
    await expect(page.locator("h1")).toHaveText("2/10");
  });
}

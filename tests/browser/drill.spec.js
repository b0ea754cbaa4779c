import { execFileSync } from "node:child_process";

import { CLOSED_TSUMO, CROWDED, DEALER_TSUMO, SEVENTY_SEVEN } from "./support/cases.js";
import { ZANKU } from "./support/environment.js";
import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import { amounts } from "./support/hand.js";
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

test("a run by keyboard, with help, a correction and a term", async ({ page }) => {
  await page.goto(linkTo([CLOSED_TSUMO, CLOSED_TSUMO, CLOSED_TSUMO, DEALER_TSUMO]));
  for (const separator of ["/", " ", "\n", undefined]) {
    const [first, second] = amounts((await play.solve(page)).pay);
    await play.settle(page);
    await page.keyboard.type("s77");
    await expect(page.locator('[data-hint="han"]')).toBeVisible();
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Backspace");
    await play.holdFeedback(page);
    await page.keyboard.type(second ? `${first}${separator}${second}\n` : `${first}\n`);
    await expect(page.locator('[data-verdict="correct"]')).toBeFocused();
    await play.settle(page);
    if (separator) await page.keyboard.press("Enter");
  }
  await button(page, "1 han").press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Han");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.keyboard.press("w");
  await expect(screen(page, "details")).toBeVisible();
});

test("keys typed the moment a run appears on a slow device are kept", async ({ page }) => {
  await page.addInitScript(() => {
    // Drawing seems slow by this clock, so Yew lets the browser in before it runs any effect.
    let now = Date.now();
    Date.now = () => (now += 20);
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-key="ok"]')) return;
      observer.disconnect();
      for (const key of "7700") document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(linkTo([SEVENTY_SEVEN]));
  await expect(button(page, "Discarder pays")).toContainText("7700");
});

// The wasm has 32-bit words and the command has 64, so only a browser can tell.
test("the app shows the hands that the command deals from the same seed", async ({ page }) => {
  const args = ["deal", "--json", "--rules", "tenhou", "--seed", "11"];
  const lines = execFileSync(ZANKU, args, { encoding: "utf8", stdio: "pipe" }).trim().split("\n");
  await page.goto("/#/play?rules=tenhou&level=intermediate&seed=11");
  for (const dealt of lines.slice(0, 4).map((line) => JSON.parse(line))) {
    await expect(screen(page, "question")).toBeVisible();
    expect(normal(await play.readHand(page))).toEqual(normal(dealt));
    await expect(page.locator('[data-part="concealed"]')).toBeVisible();
    await play.type(page, dealt.expect.pay);
    await expect(page.locator('[data-verdict="correct"]')).toBeVisible();
    await play.next(page);
  }
});

test("in a run by touch an empty field is not declared, a double tap skips nothing, and Why opens and closes", async ({ page }) => {
  await page.goto(linkTo([CLOSED_TSUMO, DEALER_TSUMO]));
  await expect(page.locator("[data-ask] .field")).toHaveText(["Non-dealers pay00", "Dealer pays00"]);
  await expect(key(page, "ok")).toHaveText("Dealer ›");
  for (const name of ["ok", "1", "0", "ok", "ok", "2", "0", "00"]) await key(page, name).tap();
  await expect(key(page, "ok")).toHaveText("Declare");
  await play.holdFeedback(page);
  // Both taps come from inside the page, whose clock is held so that a busy machine cannot part them.
  await page.evaluate(async () => {
    const now = performance.now();
    performance.now = () => now;
    document.querySelector('[data-key="ok"]').click();
    while (!document.querySelector('[data-action="next"]')) await new Promise((resolve) => setTimeout(resolve));
    document.querySelector('[data-action="next"]').click();
    delete performance.now;
  });
  await play.settle(page);
  await expect(page.locator('[data-verdict="correct"]')).toBeVisible();
  await play.next(page);
  await play.declare(page, { each: 300 });
  await button(page, "Why").tap();
  await expect(screen(page, "details")).toContainText("You said 300");
  await page.goBack();
  await play.next(page);
  await expect(screen(page, "result")).toContainText("1/2");
});

/** Opens a run with the page's clock stopped, and nothing guarded. */
async function openPaused(page, address) {
  await page.clock.install();
  await page.goto(address);
  await expect(screen(page, "question")).toBeVisible();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
}

test("a right answer moves on within a second, a tap skips the wait, and a late tap does nothing", async ({ page }) => {
  await openPaused(page, linkTo([SEVENTY_SEVEN, SEVENTY_SEVEN, SEVENTY_SEVEN]));
  const declare = async () => {
    await page.keyboard.type("77\n");
    await expect(screen(page, "answered").locator("[data-seconds]")).toBeVisible();
  };
  await declare();
  await page.clock.runFor(900);
  await expect(page.locator("h1")).toHaveText("2/3");
  await expect(page.getByRole("status").filter({ hasText: "The answer is 7700." })).toBeAttached();
  await key(page, "3").tap();
  await expect(page.locator("[data-ask] .field-typed")).toBeEmpty();

  await page.clock.runFor(300);
  await declare();
  await page.clock.runFor(300);
  await page.locator(".glance-answer").tap();
  await expect(page.locator("h1")).toHaveText("3/3");

  await declare();
  const next = await page.locator('[data-action="next"]').boundingBox();
  await page.clock.runFor(900);
  await expect(screen(page, "result")).toBeVisible();
  await page.touchscreen.tap(next.x + next.width / 2, next.y + next.height / 2);
  await page.keyboard.press("Enter");
  await page.clock.runFor(100);
  await expect(screen(page, "result")).toBeVisible();
});

test("a right answer stays behind a term and behind Why", async ({ page }) => {
  await openPaused(page, linkTo([SEVENTY_SEVEN, SEVENTY_SEVEN]));
  for (const [name, close] of [["4 han", () => page.locator(".glance-answer").tap()], ["Why", () => page.goBack()]]) {
    await page.keyboard.type("77\n");
    await button(page, name).tap();
    await page.clock.runFor(5000);
    await close();
    await page.clock.runFor(5000);
    await expect(screen(page, "answered").locator('[data-verdict="correct"]')).toBeVisible();
    await page.keyboard.press("Enter");
  }
});

test("Say it stops the clock at the first tap, outlasts a reload, and is marked by touch or by keyboard", async ({ page }) => {
  await page.goto("/#/play?level=standard&seed=1&input=aloud");
  const { pay } = await play.solve(page);
  await expectAccessible(page);
  await play.settle(page);
  await page.locator('[data-action="show"]').tap();
  await expect(page.locator(".glance-answer")).toContainText(amounts(pay).join(" / "));
  const seconds = await page.locator("[data-seconds]").getAttribute("data-seconds");
  await expectAccessible(page);
  await page.reload();
  await page.locator('[data-action="missed"]').tap();
  await expect(page.locator('[data-verdict="wrong"] [data-seconds]')).toHaveAttribute("data-seconds", seconds);
  await play.next(page);
  for (const then of ['[data-action="said"]', '[data-action="show"]']) {
    await play.settle(page);
    await page.keyboard.press("Space");
    await expect(page.locator(then)).toBeVisible();
  }
  await expect(page.locator("h1")).toHaveText("3/10");
});

test("a digit changes the fields and nothing else", async ({ page }) => {
  await page.goto(linkTo([SEVENTY_SEVEN], { hints: 15 }));
  await key(page, "7").tap();
  await expect(page.locator("[data-ask] .field-amount")).toHaveText("700");
  await page.evaluate(() => {
    window.changed = [];
    const note = ({ target }) => window.changed.push(Boolean((target.parentElement ?? target).closest(".fields")));
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((changes) => changes.forEach(note)).observe(document.querySelector("main"), all);
  });
  await key(page, "7").tap();
  await expect(page.locator("[data-ask] .field-amount")).toHaveText("7700");
  expect(await page.evaluate(() => [...new Set(window.changed)])).toEqual([true]);
});

test("Show me opens the working by taps, accessibly, and then the answer", async ({ page }) => {
  await page.goto(linkTo([SEVENTY_SEVEN]));
  await expect(screen(page, "question")).toBeVisible();
  for (const shown of ['[data-hint="yaku"]', '[data-hint="fu"]', ".table-row", '[data-verdict="wrong"]']) {
    if (shown.includes("verdict")) await expectAccessible(page);
    await play.settle(page);
    await page.locator('[data-action="reveal"]').tap();
    await expect(page.locator(shown)).toBeVisible();
  }
});

test("a miss is announced, and a tapped term lights its tiles, accessibly in both themes", async ({ page }) => {
  const expectAccessibleInBothThemes = async () => {
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await expectAccessible(page);
    }
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(linkTo([CLOSED_TSUMO], { hints: 0b1000 }));
  await expect(screen(page, "question")).toBeVisible();
  await expectAccessibleInBothThemes();
  await play.type(page, { child: 500, dealer: 1000 });
  await expect(page.getByRole("status").filter({ hasText: "Wrong. The answer is 1000 / 2000." })).toBeAttached();
  await button(page, "Dora 1").tap();
  await expect(page.locator(".hand [data-tile]:not(.dimmed)")).toHaveAttribute("data-tile", "4s");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectAccessibleInBothThemes();
  await page.locator(".verdict").tap();
  await expect(page.locator(".dimmed, [role=dialog]")).toHaveCount(0);
});

test("a call is accepted or corrected", async ({ page }) => {
  await page.goto("/#/play?exercise=call&level=standard&seed=3");
  const taken = new Set();
  while (taken.size < 2) {
    const { pay } = await play.solve(page);
    const claimed = (await page.locator("[data-claim]").textContent()).match(/\d+/g).map(Number);
    const action = String(claimed) === String(amounts(pay)) ? "accept" : "object";
    await play.settle(page);
    await play.holdFeedback(page);
    await page.locator(`[data-action="${action}"]`).tap();
    if (action === "object") await play.type(page, pay);
    await expect(page.locator('[data-verdict="correct"]')).toBeVisible();
    taken.add(action);
    await play.next(page);
  }
});

test("the tile that is added to a pon lies on the called one", async ({ page }) => {
  await page.goto(linkTo([CROWDED[1]]));
  const sideways = page.locator('[data-meld="kakan"]').first().locator(".sideways");
  const [called, added] = [await sideways.first().boundingBox(), await sideways.last().boundingBox()];
  expect(added.x).toBeCloseTo(called.x, 0);
  expect(added.y + added.height).toBeCloseTo(called.y, 0);
});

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
    await page.keyboard.type(second ? `${first}${separator}${second}\n` : `${first}\n`);
    await expect(page.locator('[data-verdict="correct"]')).toBeFocused();
    await play.settle(page);
    if (separator) await page.keyboard.press("Enter");
  }
  await button(page, "Chun 1").press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Chun");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.keyboard.press("d");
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

test("in a run by touch an empty field is not declared, a double tap skips nothing, and details open and close", async ({ page }) => {
  await page.goto(linkTo([CLOSED_TSUMO, DEALER_TSUMO]));
  await expect(page.locator(".field")).toHaveText(["Non-dealers pay", "Dealer pays"]);
  await expect(key(page, "ok")).toHaveText("Dealer ›");
  for (const name of ["ok", "1", "0", "00", "ok", "ok", "2", "0", "00"]) await key(page, name).tap();
  await expect(key(page, "ok")).toHaveText("Declare");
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
  await play.declare(page, { each: 100 });
  await button(page, "Details").tap();
  await expect(screen(page, "details")).toContainText("You said 100");
  await page.goBack();
  await play.next(page);
  await expect(screen(page, "result")).toContainText("1/2");
});

test("the bonus drains with the clock, and nothing is animated while the player thinks", async ({ page }) => {
  await page.clock.install();
  await page.goto("/#/play?seed=1");
  await expect(screen(page, "question")).toBeVisible();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  const left = () => page.locator(".bonus").evaluate((bar) => bar.getBoundingClientRect().width / bar.offsetWidth);
  await page.clock.runFor(300);
  await expect.poll(left).toBeLessThan(0.5);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await page.clock.fastForward(10_000);
  await expect.poll(left).toBe(0);
});

test("a digit changes the fields and nothing else", async ({ page }) => {
  await page.clock.install();
  await page.goto(linkTo([SEVENTY_SEVEN], { hints: 15 }));
  await key(page, "7").tap();
  await expect(page.locator(".field-amount")).toHaveText("7");
  // Once the bonus has drained, nothing moves by itself.
  await page.clock.fastForward(21_000);
  await expect.poll(() => page.locator(".bonus").evaluate((bar) => bar.getBoundingClientRect().width)).toBe(0);
  await page.evaluate(() => {
    window.changed = [];
    const note = ({ target }) => window.changed.push(Boolean((target.parentElement ?? target).closest(".fields")));
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((changes) => changes.forEach(note)).observe(document.querySelector("main"), all);
  });
  await key(page, "7").tap();
  await expect(page.locator(".field-amount")).toHaveText("77");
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
  await page.locator(".answer").tap();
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

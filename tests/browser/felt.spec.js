// Everything on the felt has a fixed place: from hand to hand, under help, and at the feedback.

import { CLOSED_TSUMO, CROWDED, CROWDED_OF_THREE, DEALER_TSUMO, SEVENTY_SEVEN } from "./support/cases.js";
import { expect, screen, test } from "./support/fixtures.js";
import { amounts } from "./support/hand.js";
import { linkTo, threePlayerLinkTo } from "./support/link.js";
import * as play from "./support/play.js";

const WINDOWS = [
  { width: 360, height: 560 },
  { width: 390, height: 844 },
  { width: 667, height: 375 },
];

/** Its closed tiles break five and eight, so they are smaller than the others'. */
const LONG_SECOND_ROW = { concealed: "12344m12345678s", win_tile: "9s", riichi: "riichi", dora: "1z", ura: "2z" };
const VARIED = [CLOSED_TSUMO, DEALER_TSUMO, LONG_SECOND_ROW, ...CROWDED];

/** Waits for a screen and measures it at once, since a right answer soon moves on. */
async function measure(page, name) {
  const measured = await page.waitForFunction((name) => {
    const felt = document.querySelector(`[data-screen="${name}"] .felt`);
    if (!felt) return false;
    const box = (element) => ["x", "y", "width", "height"].map((side) => Math.round(element.getBoundingClientRect()[side]));
    const boxOf = (selector) => box(felt.querySelector(selector));
    return {
      tiles: [...felt.querySelectorAll("[data-tile]")].map(box),
      places: {
        felt: box(felt),
        plate: boxOf(".plate"),
        seat: boxOf('[data-fact="seat"]').slice(0, 2),
        riichi: boxOf('[data-fact="riichi"]').slice(0, 2),
        dora: boxOf('[data-part="dora"] [data-tile]').slice(0, 2),
        win: boxOf(".win > :first-child"),
      },
      ura: felt.querySelector('[data-part="ura"]') && boxOf('[data-part="ura"] [data-tile]').slice(0, 2),
    };
  }, name);
  return measured.jsonValue();
}

/** Plays so many hands, and expects each to lie where the first did and to stay there. */
async function expectFixedPlaces(page, hands, isRight) {
  let [places, ura] = [];
  for (let hand = 0; hand < hands; hand++) {
    const asked = await measure(page, "question");
    expect(asked.places, `hand ${hand + 1}`).toEqual((places ??= asked.places));
    if (asked.ura) expect(asked.ura).toEqual((ura ??= asked.ura));
    const due = amounts((await play.solve(page)).pay);
    await play.settle(page);
    await page.keyboard.type(due.map((amount) => `${isRight ? amount : amount + 1000}\n`).join(""));
    expect(await measure(page, "answered"), `hand ${hand + 1}`).toEqual(asked);
    await play.settle(page);
    await page.keyboard.press("Enter");
    await expect(screen(page, "answered")).toBeHidden();
  }
}

/** Answers each stage with whatever comes first, and expects the closed tiles to stay where they are. */
async function expectStillThroughStages(page) {
  const closed = () =>
    page.locator('[data-part="concealed"] [data-tile]').evaluateAll((all) => all.map((tile) => tile.getBoundingClientRect().toJSON()));
  await expect(screen(page, "question")).toBeVisible();
  const asked = await closed();
  while (await screen(page, "question").count()) {
    await play.settle(page);
    for (const selector of ['[data-action="object"]', "[data-choice]", '[data-key="9"]', '[data-key="ok"]']) {
      await page.evaluate((selector) => document.querySelector(`[data-screen="question"] ${selector}`)?.click(), selector);
    }
    expect(await closed(), page.url()).toEqual(asked);
  }
}

for (const viewport of WINDOWS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    for (const isRight of [true, false]) {
      test(`nothing moves from hand to hand, or at a ${isRight ? "right" : "wrong"} answer`, async ({ page }) => {
        await page.goto(linkTo(VARIED));
        await expectFixedPlaces(page, VARIED.length, isRight);
      });
    }

    test("nor with pulled Norths, or with an unsorted hand in one row", async ({ page }) => {
      await page.goto(threePlayerLinkTo(CROWDED_OF_THREE));
      await expectFixedPlaces(page, CROWDED_OF_THREE.length, false);
      await play.chooseSettings(page, { toggles: ["one_row"] });
      await page.goto(linkTo(VARIED, { twists: 1 }));
      await page.reload();
      await expectFixedPlaces(page, 4, false);
    });

    test("hints and Show me move no tile of an ordinary hand", async ({ page }) => {
      await page.goto(linkTo([SEVENTY_SEVEN]));
      const plain = await measure(page, "question");
      for (let step = 0; step < 3; step++) {
        await play.settle(page);
        await page.locator('[data-action="reveal"]').tap();
        expect(await measure(page, "question")).toEqual(plain);
      }
      await expect(page.locator(".felt .table-row")).toBeInViewport({ ratio: 1 });
      await page.goto(linkTo([SEVENTY_SEVEN], { hints: 15 }));
      await expect(page.locator('[data-hint="han"]')).toBeVisible();
      expect(await measure(page, "question")).toEqual(plain);
    });
  });
}

test("the tiles of every other exercise stay put from the question to its feedback", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const exercise of ["call", "yaku", "dora", "han", "fu", "fu-part", "steps", "tenpai", "what-if"]) {
    await page.goto(`/#/play?rules=tenhou&level=standard&exercise=${exercise}&seed=3`);
    await expectStillThroughStages(page);
  }
});

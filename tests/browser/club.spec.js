// A teacher sets hands, a student plays them and sends the result back. And what a printer makes of each page.

import jsQR from "jsqr";

import { PHONE } from "./support/environment.js";
import { expect, expectAccessible, screen, test } from "./support/fixtures.js";
import { amounts } from "./support/hand.js";
import * as play from "./support/play.js";

const TITLE = "<i>Week 3</i> 親";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** What a reader makes of a picture of the QR code, at so many pixels across. */
async function scan(page, side) {
  const picture = (await page.locator("[data-qr]").screenshot()).toString("base64");
  const pixels = await page.evaluate(async ([picture, side]) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
    await image.decode();
    const context = new OffscreenCanvas(side, side).getContext("2d");
    context.drawImage(image, 0, 0, side, side);
    return [...context.getImageData(0, 0, side, side).data];
  }, [picture, side]);
  return jsQR(Uint8ClampedArray.from(pixels), side, side)?.data;
}

/** With the browser's default options, which leave out backgrounds. */
async function printed(page, format = "A4") {
  const pdf = (await page.pdf({ format })).toString("latin1");
  return { pages: pdf.match(/\/Type \/Page\b/g).length, hasTiles: pdf.includes("/Subtype /Image") };
}

test("a set goes out by its QR code, and comes back as a paper that enters no history", async ({ page, browser }) => {
  await page.goto("/#/set");
  await page.getByRole("textbox", { name: "Title" }).fill(TITLE);
  await page.locator('[data-fold="options"]').tap();
  await page.getByRole("slider").fill("5");
  await page.getByRole("button", { name: "Test", exact: true }).tap();
  await expectAccessible(page);
  const link = await page.locator("[data-link]").getAttribute("data-link");
  await page.reload();
  await expect(page.locator("[data-link]")).toHaveAttribute("data-link", link);
  await page.locator('[data-fold="options"]').tap();
  expect(await scan(page, 240)).toBe(link);

  const student = await browser.newPage(PHONE);
  await student.clock.install();
  await student.goto(link);
  await expect(screen(student, "question")).toContainText(TITLE);
  await student.clock.fastForward(120_000);
  await expect(screen(student, "question")).toContainText("1/5");
  for (let hand = 1; hand <= 5; hand++) {
    await expect(student.locator("h1")).toHaveText(`${hand}/5`);
    await student.clock.fastForward(2000);
    const { pay } = await play.solve(student);
    await student.keyboard.type(`${amounts(hand === 2 ? play.doubled(pay) : pay).join("\n")}\n`);
  }
  await student.getByRole("textbox", { name: "Your name" }).fill("<b>Aki");
  await student.evaluate(() => (navigator.share = async ({ url }) => (window.sheet = url)));
  await student.locator('[data-action="share"]').tap();
  const result = await (await student.waitForFunction(() => window.sheet)).jsonValue();
  await student.close();

  const before = await play.stored(page);
  await page.goto(result);
  for (const words of ["<b>Aki", TITLE, "4/5", "own word"]) await expect(screen(page, "result")).toContainText(words);
  await expectAccessible(page);
  await page.locator(".review-row").nth(1).tap();
  await expect(screen(page, "details")).toContainText("answered");
  await page.goBack();
  expect(await play.stored(page)).toEqual(before);
  await page.locator('[data-action="race"]').tap();
  await expect(screen(page, "question")).toContainText("<b>Aki: right");
});

test("one key takes a class from each hand to its answer, its working and the next", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("/#/set");
  await page.locator('[data-action="present"]').tap();
  await expect(screen(page, "presenter")).toContainText("1/10");
  const tile = () => page.locator('[data-part="win"] [data-tile]').boundingBox();
  const asked = await tile();
  expect(asked.width).toBeGreaterThan(70);
  await expectAccessible(page);
  for (const [key, shown] of [["Space", ".slide-answer"], ["PageDown", ".chain"]]) {
    await expect(page.locator(shown)).toHaveCount(0);
    await page.keyboard.press(key);
    await expect(page.locator(shown)).toBeInViewport({ ratio: 1 });
    expect(await tile()).toEqual(asked);
  }
  await page.keyboard.press("Space");
  await page.reload();
  await expect(screen(page, "presenter")).toContainText("2/10");
});

test("a worksheet prints its tiles on one page and its key on another", async ({ page }) => {
  await page.goto("/#/set");
  await page.locator('[data-action="worksheet"]').tap();
  await expect(screen(page, "worksheet")).toBeVisible();
  await expectAccessible(page);
  for (const format of ["A4", "Letter"]) expect(await printed(page, format)).toEqual({ pages: 2, hasTiles: true });
});

test("the cheat sheet fits one screen, and it and the score table print on one page", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/#/sheet");
  await expect(page.locator(".cheat-notes")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  for (const address of ["sheet", "table"]) {
    await page.goto(`/#/${address}`);
    for (const format of ["A4", "Letter"]) expect((await printed(page, format)).pages).toBe(1);
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("rowheader", { name: "110 fu" })).toHaveCount(2);
});

// Redraws docs/screenshots.png from the site in dist/.

import { fileURLToPath } from "node:url";

import { chromium } from "@playwright/test";

import { CLOSED_TSUMO, SEVENTY_SEVEN } from "./support/cases.js";
import { CHROMIUM, DIST, PHONE } from "./support/environment.js";
import { score } from "./support/hand.js";
import { linkTo } from "./support/link.js";
import * as play from "./support/play.js";
import { StaticServer } from "./support/server.js";

const server = await new StaticServer().start();
server.mount("/", DIST);
const browser = await chromium.launch(CHROMIUM);
const viewport = { width: 390, height: 844 };

/** A new player's phone, on the first screen. */
async function newPhone() {
  const phone = await browser.newPage({ ...PHONE, baseURL: server.url(), viewport, locale: "en-GB", reducedMotion: "reduce" });
  await phone.clock.install();
  await phone.goto("/");
  await phone.locator('[data-screen="home"]:not(.splash)').waitFor();
  return phone;
}

async function setUp(phone) {
  await phone.locator('[data-choice="3900"]').tap();
  await play.settle(phone);
  await phone.locator('[data-rules="basic"]').tap();
}

let page = await newPhone();
const shots = [];
async function shoot() {
  await page.evaluate(() => window.zankuPainted());
  shots.push((await page.screenshot()).toString("base64"));
}

await shoot();

await setUp(page);
await page.goto("/#/learn/split");
await page.locator('[data-screen="lesson"]').waitFor();
await shoot();

// A learner who has passed the first nine lessons.
const lessons = ["ron-test", "split", "big-split", "east-wins"];
await page.evaluate((data) => localStorage.setItem("zanku/v3/achievements", JSON.stringify({ version: 3, data })), { lessons });
await page.reload();
await page.goto("/#/play?seed=8");
await play.finish(page, play.HANDS_IN_A_RUN, 3);
await page.goto("/#/");
await page.locator("[data-covered]").waitFor();
await shoot();

await page.goto(linkTo([CLOSED_TSUMO, SEVENTY_SEVEN]));
await play.declare(page, { child: 500, dealer: 1000 });
await shoot();

// A simulated scorer, who gets quicker over six runs and now and then misses the dora.
page = await newPhone();
await setUp(page);
for (let run = 0; run < 6; run++) {
  await page.goto("/#/");
  await play.startRun(page);
  for (const [place, seconds] of [3, 4, 9, 3.5, 5, 2.5, 4, 2, 5, 3].entries()) {
    const { pay } = await play.solve(page);
    await page.clock.fastForward(Math.round(seconds * (2000 - 200 * run)));
    await play.type(page, place === 6 ? score({ ...(await play.readHand(page)), dora: "" }).pay : pay);
    await play.next(page);
  }
}
await shoot();
await page.goto("/#/");
await page.locator('[data-screen="home"] [data-pace]').waitFor();
await shoot();

const sheet = await browser.newPage({ viewport: { width: 1, height: 1 } });
const images = shots.map((shot) => `<img src="data:image/png;base64,${shot}" width="240" style="border-radius:12px">`);
await sheet.setContent(`<div style="display:flex;gap:12px;width:max-content">${images.join("")}</div>`);
const path = fileURLToPath(new URL("../../docs/screenshots.png", import.meta.url));
await sheet.locator("div").screenshot({ path, omitBackground: true });
await browser.close();
await server.stop();

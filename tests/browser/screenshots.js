// Redraws docs/screenshots.png from the site in dist/.

import { fileURLToPath } from "node:url";

import { chromium } from "@playwright/test";

import { CLOSED_TSUMO, SEVENTY_SEVEN } from "./support/cases.js";
import { CHROMIUM, DIST, PHONE } from "./support/environment.js";
import { amounts, score } from "./support/hand.js";
import { linkTo } from "./support/link.js";
import * as play from "./support/play.js";
import { StaticServer } from "./support/server.js";

const server = await new StaticServer().start();
server.mount("/", DIST);
const browser = await chromium.launch(CHROMIUM);
const viewport = { width: 390, height: 844 };
const page = await browser.newPage({ ...PHONE, baseURL: server.url(), viewport, locale: "en-GB", reducedMotion: "reduce" });
await page.clock.install();
const shots = [];
const shoot = async () => shots.push((await page.screenshot()).toString("base64"));

await page.goto("/");
await page.locator('[data-screen="home"]:not(.splash)').waitFor();
await shoot();

await page.goto("/#/learn/split");
await page.locator('[data-screen="lesson"]').waitFor();
await shoot();

await page.goto("/#/play?rules=tenhou&level=standard&seed=8");
await page.keyboard.type(String(amounts((await play.solve(page)).pay)[0]));
await shoot();

await page.goto(linkTo([CLOSED_TSUMO, SEVENTY_SEVEN]));
await play.declare(page, { child: 500, dealer: 1000 });
await shoot();

// A simulated player who misses the dora in the first half of a run.
await page.goto("/#/play?rules=basic&level=standard&seed=1");
for (const [place, seconds] of [6, 9, 14, 7, 11, 5, 8, 4, 10, 6].entries()) {
  const { pay } = await play.solve(page);
  await page.clock.fastForward(seconds * 1000);
  await play.declare(page, place < 5 ? score({ ...(await play.readHand(page)), dora: "" }).pay : pay);
  await play.next(page);
}
await shoot();

const sheet = await browser.newPage({ viewport: { width: 1, height: 1 } });
const images = shots.map((shot) => `<img src="data:image/png;base64,${shot}" width="260" style="border-radius:12px">`);
await sheet.setContent(`<div style="display:flex;gap:12px;width:max-content">${images.join("")}</div>`);
const path = fileURLToPath(new URL("../../docs/screenshots.png", import.meta.url));
await sheet.locator("div").screenshot({ path, omitBackground: true });
await browser.close();
await server.stop();

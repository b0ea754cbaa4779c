// Measures the built app in Chromium, and prints the figures as JSON. `cargo xtask bench` runs this.
//
// usage: node xtask/bench/main.js LAST_RELEASE_DIST FLOOR_DIST [PART...]

import { chromium } from "@playwright/test";

import { CHROMIUM, DIST } from "../../tests/browser/support/environment.js";
import { measureDownload } from "./download.js";
import { measureMemory } from "./memory.js";
import { measureHistory, measureOpening } from "./opening.js";
import { startHost } from "./phone.js";
import { measureTaps } from "./taps.js";

const PARTS = {
  download: measureDownload,
  taps: measureTaps,
  opening: measureOpening,
  history: measureHistory,
  memory: measureMemory,
};

const [lastReleaseDist, floorDist, ...chosen] = process.argv.slice(2);

const hosts = await Promise.all([DIST, lastReleaseDist, floorDist].map(startHost));
const [zanku, release_2, floor] = hosts.map((host) => host.url());
const browser = await chromium.launch(CHROMIUM);
try {
  const figures = {};
  for (const part of chosen.length > 0 ? chosen : Object.keys(PARTS)) {
    console.error(`Measuring ${part}`);
    Object.assign(figures, await PARTS[part](browser, { zanku, release_2, floor }));
  }
  console.log(JSON.stringify(figures));
} finally {
  await browser.close();
  await Promise.all(hosts.map((host) => host.stop()));
}

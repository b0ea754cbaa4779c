// Measures the built app in Chromium, and prints the figures as JSON. `cargo xtask bench` runs this.
//
// usage: node xtask/bench/main.js FLOOR_DIST [PART...]

import { chromium } from "@playwright/test";

import { CHROMIUM, DIST } from "../../tests/browser/support/environment.js";
import { measureAnswering } from "./answering.js";
import { measureMemory } from "./memory.js";
import { measureOpening } from "./opening.js";
import { storedBackup, withHost } from "./phone.js";
import { measureStarting } from "./starting.js";

const PARTS = { opening: measureOpening, starting: measureStarting, answering: measureAnswering, memory: measureMemory };
const STORED_ANSWERS = [100, 100_000];

const [floorDist, ...chosen] = process.argv.slice(2);

async function measure(browser, zanku, floor) {
  const history = (count) => ({ name: `${count} answers`, stored: storedBackup(zanku, `target/backup-${count}.json`) });
  const subjects = { zanku, floor, histories: STORED_ANSWERS.map(history) };
  const figures = {};
  for (const part of chosen.length > 0 ? chosen : Object.keys(PARTS)) {
    console.error(`Measuring ${part}`);
    Object.assign(figures, await PARTS[part](browser, subjects));
  }
  return figures;
}

const browser = await chromium.launch(CHROMIUM);
try {
  const figures = await withHost(DIST, (zanku) => withHost(floorDist, (floor) => measure(browser, zanku, floor)));
  console.log(JSON.stringify(figures));
} finally {
  await browser.close();
}

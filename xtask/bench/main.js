// Measures the built app in Chromium, and prints the figures as JSON. `cargo xtask bench` runs this.

import { chromium } from "@playwright/test";

import { CHROMIUM, DIST } from "../../tests/browser/support/environment.js";
import { measureOpening } from "./opening.js";
import { withHost } from "./phone.js";

async function measure(browser, zanku, floor) {
  const parts = {
    opening: () => measureOpening(browser, { zanku, floor }),
  };
  const figures = {};
  for (const [name, part] of Object.entries(parts)) {
    console.error(`Measuring ${name}`);
    Object.assign(figures, await part());
  }
  return figures;
}

const [floorDist] = process.argv.slice(2);
const browser = await chromium.launch(CHROMIUM);
try {
  const figures = await withHost(DIST, (zanku) => withHost(floorDist, (floor) => measure(browser, zanku, floor)));
  console.log(JSON.stringify(figures));
} finally {
  await browser.close();
}

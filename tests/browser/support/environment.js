// What `cargo xtask test` has built and found. The defaults let Playwright be run by hand after it.

import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** The site under test. */
export const DIST = process.env.ZANKU_DIST ?? inRepository("dist");

/** A later release, whose wasm and glue do not work with those of `DIST`. */
export const NEXT_DIST = process.env.ZANKU_NEXT_DIST ?? inRepository("target/next-release");

/** What players of the first release have installed. */
export const FIRST_DIST = process.env.ZANKU_FIRST_DIST ?? inRepository("tests/fixtures/first-release");

/** The native command. */
export const ZANKU = process.env.ZANKU_BIN ?? inRepository("target/debug/zanku");

/** The tag of each language that the app speaks. */
export const LANGUAGES = readdirSync(inRepository("locales"));

/** Where a program is, if it is on PATH. */
export function findProgram(name) {
  return process.env.PATH.split(delimiter).map((dir) => join(dir, name)).find(existsSync);
}

const executablePath = process.env.ZANKU_CHROMIUM ?? findProgram("chromium");

/** How to launch Chromium. With no path, Playwright uses the one it downloaded. */
export const CHROMIUM = {
  ...(executablePath ? { executablePath } : { channel: "chromium" }),
  args: ["--disable-background-networking", "--disable-component-update"],
};

/** Each test opens a window, and Chromium would draw that window's own toolbar and omnibox in two more processes. */
const UNSEEN_FEATURES = ["InitialWebUI", "WebUIOmniboxAimPopup", "WebUIOmniboxPopup", "WebUIReloadButton", "SpareRendererForSitePerProcess"];

/** Only the last `--disable-features` counts, so those of Playwright's that bear on a page are named again. */
const PLAYWRIGHTS_FEATURES = [
  "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay", "MediaRouter", "PaintHolding", "ThirdPartyStoragePartitioning", "OptimizationHints",
  "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch",
];

/** The same without the work that no test looks at, which is a third of a short test's time. */
export const LEAN_CHROMIUM = {
  ...CHROMIUM,
  args: [...CHROMIUM.args, "--disable-gpu", `--disable-features=${[...UNSEEN_FEATURES, ...PLAYWRIGHTS_FEATURES]}`],
};

export const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

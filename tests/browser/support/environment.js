// What `cargo xtask test` has built and found. The defaults let Playwright be run by hand after it.

import { fileURLToPath } from "node:url";

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** The site under test. */
export const DIST = process.env.ZANKU_DIST ?? inRepository("dist");

/** A later release, whose wasm and glue do not work with those of `DIST`. */
export const NEXT_DIST = process.env.ZANKU_NEXT_DIST ?? inRepository("target/next-release");

/** The native command. */
export const ZANKU = process.env.ZANKU_BIN ?? inRepository("target/debug/zanku");

/** The sources of the style sheet. */
export const STYLE_SOURCES = inRepository("assets/style");

/** How to launch Chromium. With no path, Playwright uses the one it downloaded. */
export const CHROMIUM = {
  ...(process.env.ZANKU_CHROMIUM ? { executablePath: process.env.ZANKU_CHROMIUM } : { channel: "chromium" }),
  args: ["--disable-background-networking", "--disable-component-update"],
};

export const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

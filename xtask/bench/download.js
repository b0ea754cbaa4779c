// What a first visit downloads on its way to a question, compressed as hosts do it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

import { DIST, PHONE } from "../../tests/browser/support/environment.js";

const ENCODINGS = { gzip: (bytes) => gzipSync(bytes, { level: 9 }), brotli: (bytes) => brotliCompressSync(bytes) };

export async function measureDownload(browser, { zanku }) {
  // The worker's downloads come after the question.
  const context = await browser.newContext({ ...PHONE, locale: "en-GB", serviceWorkers: "block" });
  const names = new Set();
  context.on("requestfinished", (request) => names.add(new URL(request.url()).pathname.slice(1) || "index.html"));
  // The question must come without these.
  await context.route(/second-/, (route) => route.abort());
  const page = await context.newPage();
  await page.goto(zanku);
  await page.locator('[data-action="start"]').tap();
  await page.locator('[data-screen="question"]').waitFor();
  await context.close();

  const sizes = (compress) => {
    const each = [...names].map((name) => [name.replace(/-\w{10}\./, "."), compress(readFileSync(join(DIST, name))).length]);
    return { ...Object.fromEntries(each), total: each.reduce((sum, [, size]) => sum + size, 0) };
  };
  return Object.fromEntries(Object.entries(ENCODINGS).map(([name, compress]) => [`download_${name}_bytes`, sizes(compress)]));
}

// A slow phone, and a stopwatch in its pages.

import { gzipSync } from "node:zlib";

import { PHONE } from "../../tests/browser/support/environment.js";
import { StaticServer } from "../../tests/browser/support/server.js";

const CPU_SLOWDOWN = 4;
const BYTES_A_SECOND = 1_600_000 / 8;
const NETWORK = { offline: false, latency: 150, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };

/** Serves a folder compressed, as a real host would, for as long as `use` takes. */
export async function withHost(dir, use) {
  const server = await new StaticServer().start();
  const compressed = new Map();
  server.mount("/", dir);
  server.override(/./, (response, bytes) => {
    const { url } = response.req;
    if (!compressed.has(url)) compressed.set(url, gzipSync(bytes, { level: 9 }));
    response.setHeader("Content-Encoding", "gzip").end(compressed.get(url));
  });
  try {
    return await use(server.url());
  } finally {
    await server.stop();
  }
}

/** Hands `use` a browser profile that has never seen the site. */
export async function withPhone(browser, use) {
  const context = await browser.newContext({ ...PHONE, locale: "en-GB" });
  await context.addInitScript(installStopwatch);
  try {
    return await use(context);
  } finally {
    await context.close();
  }
}

export async function slowPage(context) {
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", NETWORK);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return page;
}

/** Runs in each page before the page's own scripts. */
function installStopwatch() {
  /** Resolves to the time just after the first frame that is painted with `isDone()` true. */
  window.paintedWhen = (isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        // A message posted while a frame is being prepared arrives once it is painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        requestAnimationFrame(() => port2.postMessage(null));
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    });
  window.usableAt = window.paintedWhen(() => document.querySelector('[data-screen="home"]'));
}

/** Opens a new tab, and returns the milliseconds from the navigation to the painted home screen. */
export async function timeOpening(context, url) {
  const page = await slowPage(context);
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.usableAt);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  return time;
}

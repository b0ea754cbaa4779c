import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { test as base, expect } from "@playwright/test";

import { DIST } from "./environment.js";
import { notFound, StaticServer } from "./server.js";

export { expect };

const AXE = readFileSync(createRequire(import.meta.resolve("@axe-core/playwright")).resolve("axe-core/axe.min.js"), "utf8");

/** For tests that bring their own browser. */
export const hostedTest = base.extend({
  /** Whether the host has the service worker. Installing a release takes longer than most tests do. */
  hasWorker: [false, { option: true }],

  /** The test's own host, with the site at `/`. Its own port gives it its own storage and worker. */
  server: async ({ hasWorker }, use) => {
    const server = await new StaticServer().start();
    server.mount("/", DIST);
    if (!hasWorker) server.override(/sw\.js$/, notFound);
    await use(server);
    await server.stop();
  },
});

export const test = hostedTest.extend({
  baseURL: ({ server }, use) => use(server.url()),

  /** Whether the test provokes uncaught errors. Any other test fails on one. */
  expectsErrors: [false, { option: true }],

  /** Fails any test in which a page throws, breaks the security policy or turns to another host. */
  guard: [
    async ({ context, server, expectsErrors }, use) => {
      const faults = [];
      if (!expectsErrors) context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      context.on("request", (request) => {
        if (!request.url().includes(server.url())) faults.push(`request for ${request.url()}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** The element that is there while the app shows the screen of this name. The page's own first screen is not one. */
export function screen(page, name) {
  return page.locator(`[data-screen="${name}"]:not(.splash)`);
}

/** Waits until the page's own worker has cached a release and controls it. */
export async function offlineReady(page) {
  await page.waitForFunction(
    () => navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location.href).href,
  );
}

/** Waits until the page says this about playing offline: `ready`, `pending` or `unavailable`. */
export function expectOffline(page, state) {
  return expect(page.locator("html")).toHaveAttribute("data-offline", state);
}

/** Runs axe in the page itself. `AxeBuilder` opens another page for each check, which only frames need. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => ({ id, at: nodes.map(({ target }) => target.join(" ")) }));
  });
  expect(violations).toEqual([]);
}

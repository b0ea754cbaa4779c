// Playing with no server, on any path, and with no service worker.

import { DIST } from "./support/environment.js";
import { expect, offlineReady, screen, test } from "./support/fixtures.js";
import { answerRightly, playRun, startRun } from "./support/play.js";
import { notFound } from "./support/server.js";

test("a whole run plays after the server has gone", async ({ page, server }) => {
  await page.goto("/");
  await offlineReady(page);
  await server.stop();
  await page.reload();
  await startRun(page);
  await playRun(page);
});

test("every address of the page opens offline", async ({ page, server }) => {
  await page.goto("/");
  await offlineReady(page);
  await server.stop();
  for (const [address, name] of [["/index.html", "home"], ["/?from=a-chat", "home"], ["/#/play?seed=1", "question"]]) {
    await page.goto(address);
    await expect(screen(page, name)).toBeVisible();
  }
});

test("from a sub-path it plays offline and asks for nothing outside that path", async ({ page, server }) => {
  const path = "/club/score%20drill/";
  server.mount(path, DIST);
  await page.goto(path);
  await offlineReady(page);
  expect(server.requests.filter((request) => !request.startsWith(path))).toEqual([]);
  await server.stop();
  await page.reload();
  await startRun(page);
  await answerRightly(page);
});

test("the worker leaves the host's other pages alone", async ({ page, server }) => {
  server.override(/^\/blog\/$/, (response) => response.end("<h1>Blog</h1>"));
  await page.goto("/");
  await offlineReady(page);
  await page.goto("/blog/");
  await expect(page.getByRole("heading")).toHaveText("Blog");
});

test("the worker refills its cache when another app has cleared it", async ({ page, server }) => {
  const cachedFiles = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  await page.goto("/");
  await offlineReady(page);
  const all = await cachedFiles();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(cachedFiles).toBe(all);
  await server.stop();
  await page.reload();
  await expect(screen(page, "home")).toBeVisible();
});

test("it plays in a browser without service workers", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto("/");
  await startRun(page);
  await answerRightly(page);
});

test("it plays when the worker cannot be registered", async ({ page, server }) => {
  server.override(/sw\.js$/, notFound);
  await page.goto("/");
  await startRun(page);
  await answerRightly(page);
  expect(server.requests).toContain("/sw.js");
});

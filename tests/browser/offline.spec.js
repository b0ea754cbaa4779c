// Playing with no server, on any path, and with no service worker.

import { SHORT_RUN } from "./support/cases.js";
import { DIST, LANGUAGES } from "./support/environment.js";
import { expect, expectOffline, offlineReady, screen, test } from "./support/fixtures.js";
import { HOSTS } from "./support/hosts.js";
import { linkTo } from "./support/link.js";
import { answerRightly, finish, startRun } from "./support/play.js";
import { notFound } from "./support/server.js";

test.use({ hasWorker: true });

test("after one visit the data page says so, and every language, address, lesson and run works with no server", async ({ page, server }) => {
  await page.goto("/#/data");
  await expect(screen(page, "data")).toContainText("Ready to play offline");
  await offlineReady(page);
  await server.stop();
  await page.goto("/#/settings");
  for (const language of LANGUAGES) {
    await page.locator(`button[lang="${language}"]`).tap();
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  }
  // Each differs from the one before in more than its fragment, so the page is loaded again.
  const addresses = { "/index.html": "home", "/": "home", "/?from=a-chat": "home", "/#/learn/east-draws": "lesson", "/?again#/play?seed=1": "question" };
  for (const [address, name] of Object.entries(addresses)) {
    await page.goto(address);
    await expect(screen(page, name)).toBeVisible();
  }
  await page.goto(linkTo(SHORT_RUN));
  await finish(page, SHORT_RUN.length);
});

for (const [habit, adopt] of Object.entries(HOSTS)) {
  test(`on a host that ${habit}, later visits work online and offline`, async ({ page, server }) => {
    const visitBothAddresses = async () => {
      for (const address of ["/", "/index.html"]) {
        await page.goto(address);
        await expect(screen(page, "home")).toBeVisible();
        await expectOffline(page, "ready");
      }
    };
    adopt(server);
    await page.goto("/");
    await offlineReady(page);
    await visitBothAddresses();
    await server.stop();
    await visitBothAddresses();
  });
}

test("the page says that it is ready offline only once the last file has come", async ({ page, server }) => {
  // Only the worker asks for this icon.
  const held = new Promise((hold) => server.override(/icon-maskable/, (response, icon) => hold(() => response.end(icon))));
  await page.addInitScript(() => {
    window.reported = [];
    addEventListener("zanku-offline", () => window.reported.push(document.documentElement.dataset.offline));
  });
  await page.goto("/");
  const release = await held;
  await expectOffline(page, "pending");
  release();
  await expectOffline(page, "ready");
  expect(await page.evaluate(() => window.reported)).toEqual(["pending", "ready"]);
});

test("a first install that fails is reported, and tried again when the network returns", async ({ page, server }) => {
  const mend = server.override(/icon-maskable/, notFound);
  await page.goto("/");
  await expectOffline(page, "unavailable");
  mend();
  await page.evaluate(() => void dispatchEvent(new Event("online")));
  await expectOffline(page, "ready");
  await offlineReady(page);
  await server.stop();
  await page.reload();
  await expect(screen(page, "home")).toBeVisible();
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

test("the worker refills its cache when another app has cleared it, and leaves the host's other pages alone", async ({ page, server }) => {
  server.override(/^\/blog\/$/, (response) => response.end("<h1>Blog</h1>"));
  const cachedFiles = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  await page.goto("/");
  await offlineReady(page);
  await page.goto("/blog/");
  await expect(page.getByRole("heading")).toHaveText("Blog");
  const all = await cachedFiles();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.goto("/");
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
  await expectOffline(page, "unavailable");
});

test("it plays when the worker cannot be registered", async ({ page, server }) => {
  server.override(/sw\.js$/, notFound);
  await page.goto("/");
  await startRun(page);
  await answerRightly(page);
  await expectOffline(page, "unavailable");
});

test("a later visit is helped by a second thread, and starts without one too", async ({ page }) => {
  await page.goto("/");
  await offlineReady(page);
  const helper = page.waitForEvent("worker");
  await page.reload();
  expect((await helper).url()).toContain("warm-up");
  await expect(screen(page, "home")).toBeVisible();

  await page.addInitScript(() => (window.Worker = class NeverAnswers {}));
  await page.reload();
  await expect(screen(page, "home")).toBeVisible();
});

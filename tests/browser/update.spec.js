// Going from one real build to the next.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { DIST, FIRST_DIST, NEXT_DIST } from "./support/environment.js";
import { expect, expectOffline, offlineReady, screen, test } from "./support/fixtures.js";
import { addALine, HOSTS, redirectToIndex } from "./support/hosts.js";
import { answerRightly, next, readHand, startRun } from "./support/play.js";
import { notFound } from "./support/server.js";

test.use({ hasWorker: true });

const wasmOf = (dir) => readdirSync(dir).find((name) => /^zanku-.*\.wasm$/.test(name));

/** Waits until the page shows the named screen, and runs the release that is in `dir`. */
async function expectRunning(page, dir, name = "home") {
  await expect(async () => {
    expect(await page.content()).toContain(wasmOf(dir));
    expect(await page.locator(`[data-screen="${name}"]`).isVisible()).toBe(true);
  }).toPass({ intervals: [100], timeout: 20_000 });
}

async function install(page, path = "/") {
  await page.goto(path);
  await offlineReady(page);
  await expectRunning(page, DIST);
}

/** Does what coming back to the app does. */
function comeBack(page) {
  return page.evaluate(() => void document.dispatchEvent(new Event("visibilitychange")));
}

/** Makes the browser try the release on the server, and tells whether it was `installed` or is `redundant`. */
function tryUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (!worker) return registration.waiting?.state ?? "redundant";
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });
}

function leaveRun(page) {
  return page.goBack();
}

const cacheNames = (page) => page.evaluate(() => caches.keys());

test("coming back to the home screen brings the new release, which then works offline", async ({ page, server }) => {
  await install(page);
  server.mount("/", NEXT_DIST);
  await comeBack(page);
  await expectRunning(page, NEXT_DIST);
  await server.stop();
  await page.reload();
  await expectRunning(page, NEXT_DIST);
  expect(await cacheNames(page)).toHaveLength(1);
});

test("the first install reloads nothing, and a release that arrives in mid-run waits for the run to be left", async ({ page, server }) => {
  let loads = 0;
  page.on("request", (request) => (loads += Number(request.isNavigationRequest())));
  await install(page);
  await startRun(page);
  expect(loads).toBe(1);
  server.mount("/", NEXT_DIST);
  expect(await tryUpdate(page)).toBe("installed");
  await answerRightly(page);
  await next(page);

  const hand = await readHand(page);
  await page.reload();
  await expectRunning(page, DIST, "question");
  expect(await readHand(page)).toEqual(hand);

  await leaveRun(page);
  await expectRunning(page, NEXT_DIST);
});

test("a tab in mid-run plays on while another tab updates", async ({ context, page, server }) => {
  await install(page);
  const playing = await context.newPage();
  await playing.goto("/");
  await startRun(playing);

  server.mount("/", NEXT_DIST);
  await page.bringToFront();
  await comeBack(page);
  await expectRunning(page, NEXT_DIST);
  await server.stop();

  await playing.bringToFront();
  await answerRightly(playing);
  await next(playing);
  await expectRunning(playing, DIST, "question");
  await leaveRun(playing);
  await expectRunning(playing, NEXT_DIST);
});

const BAD_DEPLOYS = {
  "the download is interrupted": [
    /\.wasm$/,
    (response, bytes) => response.write(bytes.subarray(0, 1000), () => response.destroy()),
  ],
  "a file is not there yet": [/\/zanku-\w+\.js$/, notFound],
  "a file is damaged": [/\.wasm$/, (response, bytes) => response.end(bytes.fill(0, 1000, 1100))],
};

test("through each bad deploy the old release stays whole, until the new one is", async ({ page, server }) => {
  await install(page);
  const before = await cacheNames(page);
  await server.stop();
  server.mount("/", NEXT_DIST);
  for (const [fault, [pattern, answer]] of Object.entries(BAD_DEPLOYS)) {
    const mend = server.override(pattern, answer);
    await server.start();
    expect(await tryUpdate(page), fault).toBe("redundant");
    expect(await cacheNames(page), fault).toEqual(before);
    await expectOffline(page, "ready");

    await server.stop();
    await page.reload();
    await expectRunning(page, DIST);
    mend();
  }
  await server.start();
  await comeBack(page);
  await expectRunning(page, NEXT_DIST);
});

test("a host that still has the old page cannot mix it into the new release", async ({ page, server }) => {
  await install(page);
  server.mount("/", NEXT_DIST);
  server.override(/^\/$/, (response) => response.end(readFileSync(join(DIST, "index.html"))));
  await comeBack(page);
  await expectRunning(page, NEXT_DIST);
});

for (const [habit, adopt] of Object.entries(HOSTS)) {
  test(`a new release arrives from a host that ${habit}`, async ({ page, server }) => {
    adopt(server);
    await install(page);
    server.mount("/", NEXT_DIST);
    await comeBack(page);
    await expectRunning(page, NEXT_DIST);
  });
}

test.describe("an installation of the first release", () => {
  async function expectUpToDateOffline(page, server) {
    await expectRunning(page, DIST);
    await offlineReady(page);
    await server.stop();
    await page.reload();
    await expectRunning(page, DIST);
    await expectOffline(page, "ready");
    expect(await cacheNames(page)).toHaveLength(1);
  }

  test.beforeEach(({ server }) => server.mount("/", FIRST_DIST));

  test("updates by itself", async ({ page, server }) => {
    await page.goto("/");
    await offlineReady(page);
    server.mount("/", DIST);
    await comeBack(page);
    await expectUpToDateOffline(page, server);
  });

  test("that a redirect had locked out gets in again", async ({ context, page, server }) => {
    redirectToIndex(server);
    await page.goto("/");
    await offlineReady(page);
    await expect(page.goto("/")).rejects.toThrow("ERR_FAILED");
    await page.close();
    server.mount("/", DIST);

    // A visit that fails still makes the browser look for a new worker.
    const later = await context.newPage();
    await expect(() => later.goto("/")).toPass({ intervals: [3000], timeout: 60_000 });
    await expectUpToDateOffline(later, server);
  });

  test("that an added line had kept online only comes to work offline", async ({ page, server }) => {
    addALine(server);
    await page.goto("/");
    await expect.poll(() => server.requests).toContain("/sw.js");
    server.mount("/", DIST);
    await page.reload();
    await expectUpToDateOffline(page, server);
  });
});

test("an old page in the HTTP cache does not hold a release back", async ({ page, server }) => {
  server.cacheControl = "max-age=31536000";
  await install(page);
  server.mount("/", NEXT_DIST);
  await comeBack(page);
  await expectRunning(page, NEXT_DIST);
});

test("a crashed page takes the release that may mend it", async ({ page, server }) => {
  await install(page);
  await page.evaluate(() => void dispatchEvent(new Event("zanku-crash")));
  await expect(screen(page, "crash")).toBeVisible();
  server.mount("/", NEXT_DIST);
  await comeBack(page);
  await expectRunning(page, NEXT_DIST);
});

test("an update clears its own old cache and no other", async ({ page, server }) => {
  await install(page);
  const [own] = await cacheNames(page);
  await page.evaluate(() => caches.open("zanku-fan-club").then(() => undefined));
  server.mount("/beta/", DIST);
  await install(page, "/beta/");
  const others = (await cacheNames(page)).filter((name) => name !== own);
  expect(others).toHaveLength(2);

  server.mount("/", NEXT_DIST);
  await page.goto("/");
  await expectRunning(page, NEXT_DIST);
  const after = await cacheNames(page);
  expect(after).not.toContain(own);
  expect(after).toEqual(expect.arrayContaining(others));

  await server.stop();
  await page.goto("/beta/");
  await expectRunning(page, DIST);
});

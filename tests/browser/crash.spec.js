// A start that fails and an app that panics.

import { readFileSync } from "node:fs";

import { expect, expectAccessible, offlineReady, screen, test } from "./support/fixtures.js";
import { notFound } from "./support/server.js";

test.use({ expectsErrors: true });

const FILES = {
  wasm: /zanku-\w+\.wasm$/,
  glue: /\/zanku-\w+\.js$/,
  "boot script": /\/boot-\w+\.js$/,
  sprite: /\/tiles-\w+\.webp$/,
  messages: /\/messages-en-\w+\.txt$/,
};

const DAMAGE = {
  missing: notFound,
  "cut short": (response, bytes) => response.end(bytes.subarray(0, bytes.length / 2)),
  empty: (response) => response.end(),
  "replaced by a page": (response) => response.setHeader("Content-Type", "text/html").end("<!doctype html><p>Sign in"),
};

/** Defines `trap()` in the page: a real wasm function that ends as a Rust panic does, in `unreachable`. */
function defineTrap() {
  const header = [0, 97, 115, 109, 1, 0, 0, 0];
  const sections = [[1, 4, 1, 96, 0, 0], [3, 2, 1, 0], [7, 5, 1, 1, 102, 0, 0], [10, 5, 1, 3, 0, 0, 11]];
  const module = new WebAssembly.Module(new Uint8Array([...header, ...sections.flat()]));
  window.trap = new WebAssembly.Instance(module).exports.f;
}

const PANICS = {
  "in a timer": () => void setTimeout(window.trap),
  "in a microtask": () => queueMicrotask(window.trap),
  "in a promise": () => void Promise.resolve().then(window.trap),
  "announced by the panic hook": () => void dispatchEvent(new Event("zanku-crash")),
};

async function openHome(page) {
  await page.goto("/");
  await expect(screen(page, "home")).toBeVisible();
}

for (const [file, pattern] of Object.entries(FILES)) {
  test(`with the ${file} missing or damaged, the page says so and a reload recovers`, async ({ page, server }) => {
    for (const [damage, answer] of Object.entries(DAMAGE)) {
      const mend = server.override(pattern, answer);
      await page.goto(`/?${damage}`);
      await expect(page.getByRole("heading", { name: "Zanku could not start" }), damage).toBeVisible();
      mend();
      await page.getByRole("button", { name: "Reload" }).tap();
      await expect(screen(page, "home"), damage).toBeVisible();
    }
  });
}

test("a browser without WebAssembly is told what it lacks", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("WebAssembly switched off");
});

test("the app starts without the scripts that it can do without", async ({ page, server }) => {
  server.override(/\/(crash|update)-\w+\.js$/, notFound);
  await openHome(page);
});

test("with no script at all, the first screen comes to offer a reload", async ({ page, server }) => {
  server.override(/\.js$/, notFound);
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Reload" })).toBeHidden();
  await page.locator(".splash-stalled").evaluate((note) => note.getAnimations()[0].finish());
  await expect(page.getByRole("link", { name: "Reload" })).toBeVisible();
});

test("a panic of any kind replaces the app with a message, and another script's error does not", async ({ page }) => {
  for (const [how, panic] of Object.entries(PANICS)) {
    await openHome(page);
    await page.evaluate(() => reportError(new Error("from an extension")));
    await expect(screen(page, "home")).toBeVisible();
    await page.evaluate(defineTrap);
    await page.evaluate(panic);
    await expect(page.getByRole("heading", { name: "Zanku has stopped" }), how).toBeFocused();
    await expect(page.locator("[data-screen]"), how).toHaveCount(1);
  }
});

test("the message is accessible, and exports the app's data, and no other, without the wasm", async ({ page, server }) => {
  server.override(FILES.wasm, notFound);
  await page.goto("/");
  await expect(screen(page, "crash")).toBeVisible();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expectAccessible(page);
  }
  await page.evaluate(() => {
    localStorage.setItem("zanku/settings", '{"level": "上級"}');
    localStorage.setItem("zanku/answers/3", '[1, {"cut');
    localStorage.setItem("zanku-notes", "1");
  });
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export data" }).press("Enter");
  const download = await downloading;
  await expect(page.getByRole("status")).toContainText(download.suggestedFilename());
  expect(download.suggestedFilename()).toBe("zanku-backup.json");
  const saved = readFileSync(await download.path(), "utf8");
  await expect(page.getByRole("textbox")).toHaveValue(saved);
  expect(JSON.parse(saved)).toEqual({
    app: "zanku",
    version: 3,
    entries: { settings: { level: "上級" }, "answers/3": '[1, {"cut' },
  });
});

test("the export says so when storage is forbidden", async ({ page, server }) => {
  server.override(FILES.wasm, notFound);
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  await page.goto("/");
  await page.getByRole("button", { name: "Export data" }).tap();
  await expect(page.getByRole("status")).toContainText("does not let Zanku read");
});

test.describe("in an installed iOS app", () => {
  /** Like Safari's, this share sheet opens only while a tap is being handled. */
  function standInForIos() {
    const share = async ({ files: [file] }) => {
      if (window.event?.type !== "click") throw new DOMException("Not within a tap", "NotAllowedError");
      if (window.refusal) throw new DOMException("Not shared", window.refusal);
      window.shared = { name: file.name, entries: JSON.parse(await file.text()).entries };
    };
    Object.assign(navigator, { standalone: true, canShare: ({ files }) => files.length > 0, share });
    localStorage.setItem("zanku/settings", "{}");
  }

  const OUTCOMES = [
    [undefined, "was exported", { name: "zanku-backup.json", entries: { settings: {} } }],
    ["AbortError", "cancelled, so no copy was saved", undefined],
    ["DataError", "could not be shared", undefined],
  ];
  test("the export goes to the share sheet, and says how that went", async ({ page, server }) => {
    server.override(FILES.wasm, notFound);
    await page.addInitScript(standInForIos);
    await page.goto("/");
    for (const [refusal, outcome, shared] of OUTCOMES) {
      await page.evaluate((refusal) => void Object.assign(window, { refusal, shared: undefined }), refusal);
      await page.getByRole("button", { name: "Export data" }).tap();
      await expect(page.getByRole("status")).toContainText(outcome);
      expect(await page.evaluate(() => window.shared)).toEqual(shared);
    }
  });
});

/** For each browser, what its style engine lacks. */
const OLD_BROWSERS = { "iOS 15": "cq", "iOS 16.3": "1lh", "Chrome 107": "dvh", "Firefox 120": ":has" };

test.describe("in a stand-in for each old browser", () => {
  test.use({ hasWorker: true });

  test("the player is told what the app needs, and can export", async ({ page, server }) => {
    await page.addInitScript(() => {
      const supports = CSS.supports;
      CSS.supports = (condition) => !condition.includes(location.search.slice(1)) && supports(condition);
    });
    const allowWorker = server.override(/sw\.js$/, notFound);
    for (const [name, lacking] of Object.entries(OLD_BROWSERS)) {
      await page.goto(`/?${lacking}`);
      await expect(page.getByRole("heading"), name).toHaveText("This browser is too old for Zanku");
      await expect(page.getByRole("alert")).toContainText("iOS 16.4, Safari 16.4, Chrome 109 or Firefox 121");
      await expect(page.getByRole("button")).toHaveText(["Export data"]);
    }

    // By the time of the install the wasm has long arrived. An app that had started would have written or drawn something.
    allowWorker();
    await page.evaluate(() => void dispatchEvent(new Event("online")));
    await offlineReady(page);
    await expect(page.locator("[data-screen]")).toHaveCount(1);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
});

test("a panic is reported in the language that the app had set", async ({ page }) => {
  await openHome(page);
  await page.evaluate(() => (document.documentElement.lang = "ja"));
  await page.evaluate(PANICS["announced by the panic hook"]);
  await expect(page.getByRole("button", { name: "再読み込み" })).toBeVisible();
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("a failed start is reported in Japanese", async ({ page, server }) => {
    server.override(FILES.wasm, notFound);
    await page.goto("/");
    await expect(page.getByRole("heading", { name: "Zanku を起動できませんでした" })).toBeVisible();
  });
});

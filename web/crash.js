// Replaces an app that could not start, or has panicked, with a way to reload and to rescue the data.
// The wasm may be what is broken, so nothing here depends on it.
// It is also what tells a browser that it is too old, so it keeps to the syntax of ES2017.

// The build puts the sentences of locales/*/crash.ftl before this script.
/* global MESSAGES */

const STORAGE_PREFIX = "zanku/";

/**
 * The newest things that the style sheet needs. Chrome 109, Safari 16.4 and Firefox 121 are the first with
 * all four, and have all that the wasm, the scripts and the security policy need.
 */
const NEEDED_CSS = ["(width: 1cqw)", "(height: 1dvh)", "(height: 1lh)", "selector(:has(a))"];

function isTooOld() {
  return !NEEDED_CSS.every((condition) => CSS.supports(condition));
}

/** The app removes the first screen when it has started. */
function isStarting() {
  return document.querySelector(".splash") !== null;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/** @param {string} text */
function parsedOrRaw(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return text;
  }
}

/** All saved data, in the format that the app imports. */
function backupText() {
  /** @type {Record<string, unknown>} */
  const entries = {};
  for (const [key, text] of Object.entries(localStorage)) {
    if (key.startsWith(STORAGE_PREFIX)) entries[key.slice(STORAGE_PREFIX.length)] = parsedOrRaw(text);
  }
  return JSON.stringify({ app: "zanku", version: 3, entries });
}

/**
 * Hands the player a backup, and returns the id of the message that says how that went.
 * @param {HTMLTextAreaElement} asText Shows the same, for a browser that saves no files.
 */
async function exportData(asText) {
  try {
    asText.value = backupText();
  } catch (error) {
    console.error(error);
    return "crash-no-storage";
  }
  asText.hidden = false;
  const file = new File([asText.value], "zanku-backup.json", { type: "application/json" });

  // In an installed iOS app a download may save nothing. In a Mac's Dock app it is the share sheet that cannot.
  // The sheet opens only within the tap, so nothing is awaited before it.
  const isOnIos = navigator.standalone && navigator.maxTouchPoints > 0;
  if (isOnIos && navigator.canShare && navigator.canShare({ files: [file] })) {
    return navigator.share({ files: [file] }).then(
      () => "crash-export-shared",
      (error) => (error.name === "AbortError" ? "crash-export-cancelled" : "crash-export-failed"),
    );
  }
  element("a", { href: URL.createObjectURL(file), download: file.name }).click();
  return "crash-export-downloaded";
}

/** The ids of the messages that say what is wrong, and what to do. */
function diagnosis() {
  if (isTooOld()) return { what: "crash-old-browser", remedy: "crash-old-browser-advice" };
  return {
    what: isStarting() ? "crash-not-started" : "crash-stopped",
    remedy: "WebAssembly" in window ? "crash-advice" : "crash-no-wasm",
  };
}

/** @param {unknown} [cause] */
function showCrash(cause) {
  const app = document.getElementById("app");
  if (!app) return;

  const lang = document.documentElement.lang in MESSAGES ? document.documentElement.lang : "en";
  const text = MESSAGES[lang];
  const { what, remedy } = diagnosis();

  const heading = element("h1", { textContent: text[what], tabIndex: -1 });
  const advice = element("p", { textContent: text[remedy] });
  advice.setAttribute("role", "alert");
  const outcome = element("p", {});
  outcome.setAttribute("role", "status");
  const reloadButton = element("button", { textContent: text["crash-reload"], onclick: () => location.reload() });
  const exportButton = element("button", { textContent: text["crash-export"] });
  const asText = element("textarea", { className: "backup-text", hidden: true, readOnly: true });
  asText.setAttribute("aria-label", text["crash-export"]);
  asText.onclick = () => asText.select();
  exportButton.onclick = async () => {
    outcome.textContent = text[await exportData(asText)];
  };

  const screen = element("main", { className: "crash", lang });
  screen.dataset.screen = "crash";
  // Reloading makes no browser newer.
  screen.append(heading, advice, ...(isTooOld() ? [] : [reloadButton]), exportButton, outcome, asText);
  if (cause) screen.append(element("p", { textContent: String(cause), lang: "en" }));

  // The app may have listeners and timers left. It can draw no more once its root is out of the
  // document, and must not get at the keys that work these buttons.
  app.replaceWith(screen);
  addEventListener("keydown", (event) => event.stopImmediatePropagation(), true);
  heading.focus();
}

/** @param {unknown} error */
function isPanic(error) {
  return "WebAssembly" in window && error instanceof WebAssembly.RuntimeError;
}

if (isTooOld()) showCrash();

addEventListener("zanku-crash", (event) => showCrash(event instanceof CustomEvent ? event.detail : undefined));
addEventListener("unhandledrejection", (event) => {
  if (isPanic(event.reason)) showCrash(event.reason);
});
addEventListener("error", (event) => {
  if (isPanic(event.error)) showCrash(event.error);
});
// By now the boot script has run, unless it or its import is missing or damaged.
addEventListener("DOMContentLoaded", () => {
  if (!window.zankuBooted) showCrash();
});

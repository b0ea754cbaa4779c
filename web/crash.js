// Replaces an app that could not start, or has panicked, with a way to reload and to rescue the data.
// The wasm may be what is broken, so nothing here depends on it.

const STORAGE_PREFIX = "zanku/";

const TEXT = {
  en: {
    notStarted: "Zanku could not start",
    stopped: "Zanku has stopped",
    advice: "Reload to try again. Your saved progress is still on this device, and you can export a copy.",
    noWasm: "This browser has no WebAssembly, or has it switched off. Turn it on, or use another browser.",
    noStorage: "This browser does not let Zanku read its saved data.",
    reload: "Reload",
    export: "Export data",
  },
  ja: {
    notStarted: "Zanku を起動できませんでした",
    stopped: "Zanku が停止しました",
    advice: "再読み込みしてください。保存済みの記録はこの端末に残っており、書き出すこともできます。",
    noWasm: "このブラウザでは WebAssembly を使えません。有効にするか、別のブラウザをお使いください。",
    noStorage: "このブラウザでは保存データを読み取れません。",
    reload: "再読み込み",
    export: "データを書き出す",
  },
};

/** The app removes the first screen when it has started. */
function isStarting() {
  return document.querySelector(".splash") !== null;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/** @param {string} text */
function parsedOrRaw(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Downloads all saved data, in the format that the app imports. */
function exportData() {
  const entries = Object.entries(localStorage)
    .filter(([key]) => key.startsWith(STORAGE_PREFIX))
    .map(([key, text]) => [key.slice(STORAGE_PREFIX.length), parsedOrRaw(text)]);
  const backup = JSON.stringify({ app: "zanku", version: 1, entries: Object.fromEntries(entries) });
  const href = URL.createObjectURL(new Blob([backup], { type: "application/json" }));
  element("a", { href, download: "zanku-backup.json" }).click();
}

/** @param {unknown} [cause] */
function showCrash(cause) {
  const app = document.getElementById("app");
  if (!app) return;

  // Until the app has set the page's language, the browser's is the better guess.
  const preferred = isStarting() ? navigator.language : document.documentElement.lang;
  const lang = preferred.startsWith("ja") ? "ja" : "en";
  const text = TEXT[lang];

  const heading = element("h1", { textContent: isStarting() ? text.notStarted : text.stopped, tabIndex: -1 });
  const advice = element("p", { textContent: "WebAssembly" in window ? text.advice : text.noWasm, role: "alert" });
  const reloadButton = element("button", { textContent: text.reload, onclick: () => location.reload() });
  const exportButton = element("button", { textContent: text.export });
  exportButton.onclick = () => {
    try {
      exportData();
    } catch {
      advice.textContent = text.noStorage;
    }
  };

  const screen = element("main", { className: "crash", lang });
  screen.dataset.screen = "crash";
  screen.append(heading, advice, reloadButton, exportButton);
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

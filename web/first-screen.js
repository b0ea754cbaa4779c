// Runs inside the page, before its first paint. It asks for the wasm, words the first screen, and notes a tap
// on it for boot.js.
// crash.js takes its language from here, so this too keeps to the syntax of ES2017.

// The build puts the first screen's messages before this script.
/* global WORDS */

// A preload link would do the same, but WebKit does not match it with the fetch, and downloads the file twice.
window.zankuWasm = fetch("./zanku.wasm");
window.zankuWasm.catch(() => console.info("The wasm did not arrive"));

/** Our Chinese is Simplified, which a reader of these has not asked for. */
const TRADITIONAL_CHINESE = /^zh-(hant|tw|hk|mo)\b/i;

/** @param {string | undefined} code */
function isOurs(code) {
  return Object.keys(WORDS).includes(code || "");
}

/** The first of the reader's languages that the app has, or else one that is near. */
function browserLanguage() {
  const tags = [navigator.language, ...navigator.languages];
  const listed = tags.filter((tag) => !TRADITIONAL_CHINESE.test(tag));
  return [...listed, ...tags].map((tag) => tag.split("-")[0].toLowerCase()).find(isOurs) || "en";
}

/** All that is saved, or nothing where the browser forbids a look. */
function savedEntries() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith("zanku/"));
  } catch (error) {
    console.info(error);
    return [];
  }
}

/** @returns {{ language?: string, theme?: string }} */
function savedSettings() {
  try {
    const entry = ["v3/", "v2/", ""].map((folder) => localStorage.getItem(`zanku/${folder}settings`)).find(Boolean);
    return (entry && JSON.parse(entry).data) || {};
  } catch (error) {
    console.info(error);
    return {};
  }
}

/** @param {string} language */
function speak(language) {
  document.documentElement.lang = language;
  const words = WORDS[language];
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = words[element.getAttribute("data-text") || ""];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", words[element.getAttribute("data-label") || ""]);
  }
  const manifest = document.querySelector("link[rel=manifest]");
  if (manifest && language !== "en") manifest.setAttribute("href", `manifest-${language}.json`);
}

/** @param {HTMLElement} screen */
function prepare(screen) {
  const { language, theme } = savedSettings();
  const automatic = browserLanguage();
  // The app reads it from here.
  document.documentElement.dataset.browserLanguage = automatic;
  speak([language].find(isOurs) || automatic);
  if (theme) document.documentElement.dataset.theme = theme;

  /** The screen in the page is right only for a new player at Home. */
  const followAddress = () => {
    const isRight = savedEntries().length === 0 && ["", "#/"].includes(location.hash);
    screen.classList.toggle("waiting", !isRight);
    if (isRight) screen.dataset.screen = "home";
    else delete screen.dataset.screen;
  };
  followAddress();
  addEventListener("hashchange", () => screen.isConnected && followAddress());

  const buttons = screen.querySelectorAll("[data-action]");
  for (const tapped of buttons) {
    tapped.addEventListener("click", () => {
      for (const button of buttons) button.removeAttribute("aria-busy");
      tapped.setAttribute("aria-busy", "true");
    });
  }
}

prepare(/** @type {HTMLElement} */ (document.querySelector(".splash")));

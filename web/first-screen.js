// Runs inside the page, before its first paint. It plays the first screen until the app has started:
// it shows the screens that the app drew for the build, and notes for boot.js what only the app can do.
// crash.js takes its language from here, so this too keeps to the syntax of ES2017.

// The build puts the messages that index.html names, and those screens, before this script.
/* global WORDS, SCREENS */

/** A second tap within this time was meant for the screen before. The app has the same guard. */
const DOUBLE_TAP_MS = 280;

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
  const manifest = document.querySelector("link[rel=manifest]");
  if (manifest && language !== "en") manifest.setAttribute("href", `manifest-${language}.json`);
}

/** The security policy forbids `style` attributes, so a screen has markers in their place. */
function setProperties() {
  for (const marker of document.querySelectorAll("data")) {
    if (marker.parentElement) marker.parentElement.style.setProperty(marker.dataset.property || "", marker.value);
    marker.remove();
  }
}

/** @param {Element} screen Takes the place of the one shown, unless the app or the crash screen has done so. */
function show(screen) {
  const shown = document.querySelector(".splash");
  if (shown && shown !== screen) shown.replaceWith(screen);
  setProperties();
}

/**
 * Marks the button for boot.js to tap again. A player may set the rules and then begin, so each kind has one mark.
 * @param {HTMLElement} screen
 * @param {string} kind
 * @param {number} guardedUntil
 */
function keepTaps(screen, kind, guardedUntil) {
  const buttons = screen.querySelectorAll(kind);
  for (const tapped of buttons) {
    tapped.addEventListener("click", () => {
      if (performance.now() < guardedUntil) return;
      for (const button of buttons) button.removeAttribute("aria-busy");
      tapped.setAttribute("aria-busy", "true");
    });
  }
}

/**
 * The question, or its verdict.
 * @param {string} [said] The amount that the player has chosen.
 */
function firstScreen(said) {
  const template = document.createElement("template");
  template.innerHTML = SCREENS[[document.documentElement.lang, said].filter(Boolean).join("-")];
  const screen = /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
  screen.classList.add("splash");
  // The app reads it from here.
  if (said) screen.dataset.said = said;
  keepTaps(screen, "[data-action]", 0);
  keepTaps(screen, "[data-rules]", performance.now() + DOUBLE_TAP_MS);
  for (const choice of screen.querySelectorAll("[data-choice]")) {
    choice.addEventListener("click", () => {
      const verdict = firstScreen(choice.getAttribute("data-choice") || "");
      show(verdict);
      /** @type {HTMLElement} */ (verdict.querySelector("[data-focus]")).focus();
    });
  }
  return screen;
}

/** @param {Element} waiting */
function prepare(waiting) {
  const { language, theme } = savedSettings();
  const automatic = browserLanguage();
  // The app reads it from here.
  document.documentElement.dataset.browserLanguage = automatic;
  speak([language].find(isOurs) || automatic);
  if (theme) document.documentElement.dataset.theme = theme;

  const followAddress = () => {
    const isNewAtHome = savedEntries().length === 0 && ["", "#/"].includes(location.hash);
    if (document.querySelector(".splash")) show(isNewAtHome && document.documentElement.lang in SCREENS ? firstScreen() : waiting);
  };
  followAddress();
  addEventListener("hashchange", followAddress);
}

prepare(/** @type {Element} */ (document.querySelector(".splash")));

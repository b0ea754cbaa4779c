// Starts the app, or tells crash.js why it could not.

// The build puts the address of each language's messages before this script.
/* global LANGUAGE_FILES */

import { linkWith } from "./split.js";
import init, { start } from "./zanku.js";

/** A hidden page paints nothing, so nothing waits longer than this for a paint. */
const LONGEST_FRAME_MS = 250;

// The browser offers this once, and early. The app uses it at a quiet moment.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  window.zankuInstallPrompt = event;
});

/** The style sheet shows this picture on every tile. Waiting for it means that no hand is shown blank. */
async function loadTiles() {
  const faces = Object.assign(new Image(), { src: "./tiles.webp" });
  try {
    await new Promise((onload, onerror) => Object.assign(faces, { onload, onerror }));
    // Half a picture loads without complaint, but makes no bitmap. The worker has checked its own copy.
    if (!navigator.serviceWorker?.controller) (await createImageBitmap(faces)).close();
  } catch (cause) {
    throw new Error(`${faces.src} is missing or damaged`, { cause });
  }
}

/**
 * @param {string} language
 * @param {Part} part
 */
async function fetchMessages(language, part) {
  const { url, integrity } = LANGUAGE_FILES[language][part];
  try {
    return await (await fetch(url, { integrity })).text();
  } catch (cause) {
    throw new Error(`${url} is missing or damaged`, { cause });
  }
}

// The page has guessed the language that the app will ask for, so this arrives beside the wasm.
const guess = document.documentElement.lang;
const guessedMessages = fetchMessages(guess, "first");
guessedMessages.catch(() => console.info(`The messages for "${guess}" did not arrive`));
window.zankuMessages = (language, part) => {
  const fetchAnew = () => fetchMessages(language, part);
  return language === guess && part === "first" ? guessedMessages.catch(fetchAnew) : fetchAnew();
};

// By the end of the second frame, the first is on its way to the screen.
window.zankuPainted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve)));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });

/**
 * The app's own copy of a button of the first screen.
 * @param {Element} button
 * @returns {HTMLElement | null}
 */
function twinOf(button) {
  const name = ["data-rules", "data-action", "data-choice"].find((name) => button.hasAttribute(name));
  return name ? document.querySelector(`[${name}="${button.getAttribute(name)}"]`) : null;
}

async function startApp() {
  const [module] = await Promise.all([window.zankuWasm, loadTiles(), Promise.allSettled([guessedMessages])]);
  linkWith(await init({ module_or_path: module }));
  // A tap is lost if its button is replaced between the press and the release.
  while (document.querySelector("button:active, a:active")) await new Promise(requestAnimationFrame);
  // In a browser that is too old, crash.js has taken the app's place already.
  const firstScreen = document.querySelector(".splash");
  if (!firstScreen) return;
  const focused = firstScreen.querySelector(":focus-visible");
  const scrolled = scrollY;
  // The whole style sheet has arrived before this script runs, and holds these rules too.
  document.getElementById("first-style")?.remove();
  await start();

  // The rules come before a run that is dealt under them.
  const tapped = ["[data-rules]", "[data-action]"].map((kind) => firstScreen.querySelector(`${kind}[aria-busy]`));
  await new Promise(requestAnimationFrame);
  if (scrolled) scrollTo(0, scrolled);
  if (focused) twinOf(focused)?.focus();
  for (const button of tapped.filter((button) => button !== null)) {
    twinOf(button)?.click();
    await new Promise(requestAnimationFrame);
  }
}

startApp().catch((error) => {
  console.error(error);
  dispatchEvent(new CustomEvent("zanku-crash", { detail: error }));
});

window.zankuBooted = true;

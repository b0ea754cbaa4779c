// Starts the app, or tells crash.js why it could not.

import init from "./zanku.js";

// The browser offers this once, and early. The app uses it at a quiet moment.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  window.zankuInstallPrompt = event;
});

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

/** Puts the tile faces in the document, where `<use>` finds them at once in every browser. */
async function loadTiles() {
  const response = await download("./tiles.svg");
  const sprite = await response.text();
  if (!sprite.trimEnd().endsWith("</svg>")) throw new Error(`${response.url} is damaged`);
  document.body.append(new DOMParser().parseFromString(sprite, "image/svg+xml").documentElement);
}

async function compileApp() {
  const response = await download("./zanku.wasm");
  // Compiling during the download needs a media type that not every host sends.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

Promise.all([compileApp(), loadTiles()])
  .then(([module]) => init({ module_or_path: module }))
  .catch((error) => {
    console.error(error);
    dispatchEvent(new CustomEvent("zanku-crash", { detail: error }));
  });

window.zankuBooted = true;

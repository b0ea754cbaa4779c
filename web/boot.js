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

/** Every tile shows its part of this one picture, which is quicker to lay out than SVG elements. */
const faces = new Image();

/** Decodes the picture before the app starts, so that no hand is ever shown with blank tiles. */
async function loadTiles() {
  const response = await download("./tiles.svg");
  faces.src = URL.createObjectURL(new Blob([await response.text()], { type: "image/svg+xml" }));
  await faces.decode().catch(() => Promise.reject(new Error(`${response.url} is damaged`)));
  document.documentElement.style.setProperty("--faces", `url(${faces.src})`);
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

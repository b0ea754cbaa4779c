// Starts the app, or tells crash.js why it could not.

import init from "./zanku.js";

// The browser offers this once, and early. The app uses it at a quiet moment.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  window.zankuInstallPrompt = event;
});

/** The style sheet shows this picture on every tile. Waiting for it means that no hand is shown blank. */
function loadTiles() {
  return new Promise((resolve, reject) => {
    const faces = new Image();
    faces.onload = resolve;
    faces.onerror = () => reject(new Error(`${faces.src} is missing or damaged`));
    faces.src = "./tiles.svg";
  });
}

async function compileApp() {
  const response = await fetch("./zanku.wasm");
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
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

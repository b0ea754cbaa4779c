// Runs inside the page, ahead of all else, and asks for the wasm. It keeps to the syntax of ES2017.

/** The app must start even if its helper never answers. */
const LONGEST_WARM_UP_MS = 2000;

/** WebKit does not match a preload link with a fetch, and would download the file twice. */
async function download() {
  const response = await fetch("./zanku.wasm");
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @returns {Promise<WebAssembly.Module>} */
function warmedUp() {
  return new Promise((resolve, reject) => {
    const worker = new Worker("./warm-up.js", { type: "module" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    setTimeout(reject, LONGEST_WARM_UP_MS);
  });
}

// Over the network, the helper's own scripts would only delay the download.
const isCached = navigator.serviceWorker && navigator.serviceWorker.controller;
window.zankuWasm = isCached ? warmedUp().catch(download) : download();
window.zankuWasm.catch(() => console.info("The wasm did not arrive"));

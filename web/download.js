// Runs inside the page, ahead of all else, and asks for the wasm. It keeps to the syntax of ES2017.
//
// WebKit does not match a preload link with a fetch, and would download the file twice.

window.zankuWasm = fetch("./zanku.wasm").then(async (response) => {
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
});
window.zankuWasm.catch(() => console.info("The wasm did not arrive"));

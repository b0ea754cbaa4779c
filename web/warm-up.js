// Compiles the first module off the main thread, hands it over, and then opens the app once without a screen.
//
// Chromium compiles each wasm function at its first call, for every thread that shares the module. So the page, which
// is still busy with its styles, finds much of that done.

import init, { warm_up } from "./zanku.js";

const module = await WebAssembly.compile(await (await fetch("./zanku.wasm")).arrayBuffer());
postMessage(module);
await init({ module_or_path: module });
warm_up();
close();

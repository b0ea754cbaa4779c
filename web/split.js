// Fetches the second wasm module and links it to the first. It stands in for the loader that wasm_split writes, which
// checks no digest and needs a media type that not every host sends.

// The build puts the module's address and digest before this script.
/* global SECOND_MODULE */

/** @type {WebAssembly.Exports} */
let firstModule;
let isLinked = false;

/** @param {WebAssembly.Exports} exports Those of the first module, whose memory and table the second shares. */
export function linkWith(exports) {
  firstModule = exports;
}

async function link() {
  const { url, integrity } = SECOND_MODULE;
  // The HTTP cache may hold a damaged copy.
  const response = await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
  await WebAssembly.instantiate(await response.arrayBuffer(), { __wasm_split: firstModule });
  isLinked = true;
}

/**
 * What `wasm_split_helpers` calls. src/split.rs relies on being answered at once when the module is linked already.
 * @param {number} callback A place in the table of functions.
 * @param {number} state
 */
export function __wasm_split_load_second(callback, state) {
  const table = /** @type {WebAssembly.Table} */ (firstModule.__indirect_function_table);
  const answer = () => table.get(callback)(state, isLinked);
  if (isLinked) answer();
  else link().catch((error) => console.info(`${SECOND_MODULE.url} is missing or damaged:`, error)).then(answer);
}

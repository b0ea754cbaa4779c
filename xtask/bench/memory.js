// What one page holds on to over a long sitting.

import { withPhone } from "./phone.js";

/** After how many questions to look. Each is the end of a run. */
const CHECKPOINTS = [100, 1000];

/** Runs in the page before its scripts. The app keeps its wasm memory to itself. */
function exposeWasmMemory() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parameters) => {
    const instance = await instantiate(...parameters);
    window.wasmMemory = instance.exports.memory;
    return instance;
  };
}

/** Runs in the page. It says 2000 to everything, and ends on a result screen. */
async function answer(questions) {
  const shows = (screen) => document.querySelector(`[data-screen="${screen}"]`);
  const press = async (selector) => {
    window.stopwatch.skipASecond();
    document.querySelector(selector).click();
    await scheduler.postTask(() => {}, { priority: "background" });
  };
  for (let question = 0; question < questions; question++) {
    if (!shows("question")) await press('[data-action="start"]');
    for (let field = 0; field < 2 && shows("question"); field++) {
      for (const key of ["2", "0", "00", "ok"]) await press(`[data-key="${key}"]`);
    }
    await new Promise(requestAnimationFrame);
    await press('[data-action="next"]');
  }
  if (!shows("result")) throw new Error("the last run did not end");
  // What the app puts off until after the feedback.
  await new Promise((resolve) => setTimeout(resolve, 500));
}

export function measureMemory(browser, { zanku }) {
  return withPhone(browser, undefined, async (context) => {
    const page = await context.newPage();
    const devTools = await context.newCDPSession(page);
    await page.addInitScript(exposeWasmMemory);
    await page.goto(zanku);
    await page.evaluate(() => window.stopwatch.usableAt);

    const figures = {};
    for (const [index, answered] of CHECKPOINTS.entries()) {
      await page.evaluate(answer, answered - (CHECKPOINTS[index - 1] ?? 0));
      await devTools.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await devTools.send("Memory.getDOMCounters");
      figures[`memory_after_${answered}_questions`] = {
        wasm_kb: Math.round((await page.evaluate(() => window.wasmMemory.buffer.byteLength)) / 1000),
        js_heap_kb: Math.round((await devTools.send("Runtime.getHeapUsage")).usedSize / 1000),
        dom_nodes: nodes,
        listeners: jsEventListeners,
      };
    }
    return figures;
  });
}

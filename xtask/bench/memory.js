// What one page holds on to through one long survival run, and what an answer costs early and late in it.

import { caseOnScreen, keysFor, score } from "../../tests/browser/support/hand.js";
import { seededRun, withPhone } from "./phone.js";

/** After how many questions to look. */
const CHECKPOINTS = [100, 1000];
/** The cost is the mean of so many questions before each. */
const TIMED = 50;

/** Runs in the page before its scripts. The app keeps its wasm memory to itself. */
function exposeWasmMemory() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parameters) => {
    const instance = await instantiate(...parameters);
    window.wasmMemory ??= instance.exports.memory;
    return instance;
  };
}

/** Runs in the page. It types these keys, and goes on to the next question. */
async function answer(keys) {
  const press = async (selector) => {
    window.stopwatch.skipASecond();
    document.querySelector(selector).click();
    await scheduler.postTask(() => {}, { priority: "background" });
  };
  for (const key of keys) await press(`[data-key="${key}"]`);
  if (!document.querySelector('[data-verdict="correct"]')) throw new Error(`${keys} was not marked right`);
  await press('[data-action="next"]');
  // The app saves and prepares after the paint.
  await window.zankuPainted();
}

export function measureMemory(browser, { zanku }) {
  return withPhone(browser, undefined, async (context) => {
    const page = await context.newPage();
    const devTools = await context.newCDPSession(page);
    await page.addInitScript(exposeWasmMemory);
    await page.goto(`${zanku}${seededRun(0)}&format=survival`);
    await page.waitForSelector('[data-screen="question"]');

    await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
    const busyMs = async () => 1000 * (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;

    const figures = {};
    let busyBefore;
    for (let answered = 1; answered <= CHECKPOINTS.at(-1); answered++) {
      await page.evaluate(answer, keysFor(score(await page.evaluate(caseOnScreen)).pay));
      if (CHECKPOINTS.includes(answered + TIMED)) busyBefore = await busyMs();
      if (!CHECKPOINTS.includes(answered)) continue;
      const busy = (await busyMs()) - busyBefore;
      await devTools.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await devTools.send("Memory.getDOMCounters");
      figures[`memory_after_${answered}_questions`] = {
        busy_ms_a_question: Number((busy / TIMED).toFixed(1)),
        wasm_kb: Math.round((await page.evaluate(() => window.wasmMemory.buffer.byteLength)) / 1000),
        js_heap_kb: Math.round((await devTools.send("Runtime.getHeapUsage")).usedSize / 1000),
        dom_nodes: nodes,
        listeners: jsEventListeners,
      };
    }
    return figures;
  });
}

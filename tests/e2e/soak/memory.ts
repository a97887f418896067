/** Measures what the page and its worker hold on to. */

import type { Page } from "@playwright/test";

const MEGABYTE = 2 ** 20;

/** Runs in the page. Makes every wasm instance, the worker's too, leave its memory in `wasmMemory`. */
export function exposeWasmMemory() {
  const expose = () => {
    const keep = (instance) => {
      globalThis.wasmMemory = instance.exports.memory;
      return instance;
    };
    const { Instance, instantiate } = WebAssembly;
    WebAssembly.Instance = new Proxy(Instance, {
      construct: (_, args) => keep(new Instance(...args)),
    });
    WebAssembly.instantiate = async (...args) => keep(await instantiate(...args));
  };
  expose();
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === "text/javascript" ? [`(${expose})();`, ...parts] : parts, options);
    }
  };
}

export async function measure(page: Page) {
  // A worker that has just been replaced starts with the next job.
  await page.evaluate(() => window.nimlab.analyze("nim 1"));
  const session = await page.context().newCDPSession(page);
  // Nodes are freed only by the collection after the one that frees their wrappers.
  for (let round = 0; round < 3; round++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  await session.detach();
  const wasmBytes = () => globalThis.wasmMemory.buffer.byteLength;
  const megabytes = (bytes: number) => Math.round((10 * bytes) / MEGABYTE) / 10;
  return {
    heapMB: megabytes(usedSize),
    nodes,
    listeners: jsEventListeners,
    pageWasmMB: megabytes(await page.evaluate(wasmBytes)),
    workerWasmMB: megabytes(await page.workers().at(-1).evaluate(wasmBytes)),
  };
}

/** Unpacks the embedded wasm and starts the page's own instance of it. */

import { rules } from "../generated/core.js";
import { packedWasm } from "../generated/wasm.js";
import { engineText } from "../text/engine.ts";
import { WordedError } from "../text/failure.ts";
import { atOnce, compile } from "./compile.ts";
import { dropSpareWorker, hasSpareWorker, prepareWorker } from "./host.ts";
import { onNextTurn } from "./next-turn.ts";
import { unpack } from "./unpack.ts";

/** The wasm exports. They answer at once, and may be called when `ready()` has resolved. */
export { rules };

let loading: Promise<WebAssembly.Module> | undefined;
let settled = false;
let isHurried = false;
let endPause: (() => void) | undefined;

/** Starts the engine, once, and gives its compiled wasm. Rejects where it cannot start. */
export function ready(): Promise<WebAssembly.Module> {
  loading ??= load()
    .catch((cause: unknown) => {
      dropSpareWorker();
      const forbidden = /policy|CSP|unsafe-eval|disallowed/i.test(String(cause));
      throw new WordedError(
        () => (forbidden ? engineText.forbidden : engineText.cannotStart({ cause: String(cause) })),
        { cause },
      );
    })
    .finally(() => {
      settled = true;
    });
  return loading;
}

/** Like `ready`, for a caller that will search: the worker starts while the wasm is unpacked. */
export function readyToSearch(): Promise<WebAssembly.Module> {
  if (!settled) prepareWorker();
  return ready();
}

/** Has the rest of the start done in microtasks, before the page's thread does anything else. */
export function hurry(): void {
  isHurried = true;
  endPause?.();
}

/** A worker makes no headway with its start while the page's thread is busy. */
function pause(): Promise<void> | undefined {
  if (isHurried || !hasSpareWorker()) return;
  return new Promise((resolve) => {
    endPause = resolve;
    onNextTurn(resolve)();
  });
}

async function load(): Promise<WebAssembly.Module> {
  const module = await compile(await unpack(packedWasm, pause));
  await atOnce(
    () => rules.initSync({ module }),
    () => rules.default({ module_or_path: module }),
  );
  return module;
}

/** Unpacks the embedded wasm and starts the page's own instance of it. */

import { rules } from "../generated/core.js";
import { packedWasm } from "../generated/wasm.js";
import { engineText } from "../text/engine.ts";
import { dropSpareWorker, hasSpareWorker, prepareWorker } from "./host.ts";
import { nextTurn } from "./next-turn.ts";
import { unpack } from "./unpack.ts";

/** The wasm exports. They answer at once, and may be called when `ready()` has resolved. */
export { rules };

let loading: Promise<WebAssembly.Module> | undefined;
let settled = false;

/** Starts the engine, once, and gives its compiled wasm. Rejects where it cannot start. */
export function ready(): Promise<WebAssembly.Module> {
  loading ??= load()
    .catch((cause: unknown) => {
      dropSpareWorker();
      const forbidden = /policy|CSP|unsafe-eval|disallowed/i.test(String(cause));
      throw new Error(
        forbidden ? engineText.forbidden : engineText.cannotStart({ cause: String(cause) }),
        {
          cause,
        },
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

async function load(): Promise<WebAssembly.Module> {
  // A worker makes no headway with its start while the page's thread is busy.
  const bytes = await unpack(atob(packedWasm), () => hasSpareWorker() && nextTurn());
  const module = await WebAssembly.compile(bytes);
  await rules.default({ module_or_path: module });
  return module;
}

/**
 * The code that both threads need. The build bundles it by itself, and the page imports it from
 * `generated/core.js`, which has it both as code and as the text from which a worker is made.
 */

import * as rules from "../generated/bindings.js";
import type { Request } from "./protocol.ts";
import { Scheduler } from "./scheduler.ts";

export { rules, Scheduler };

/** Room for the module and the jobs' own data, beside the tables. */
const SLACK_BYTES = 8 * 2 ** 20;

/** What a worker does. Its first message brings the wasm, and all later ones are requests. */
export function serve(): void {
  self.onmessage = ({ data }: MessageEvent<WebAssembly.Module>): void => {
    const { memory } = rules.initSync({ module: data });
    let tolerated = Infinity;
    const scheduler = new Scheduler((reply) => {
      self.postMessage(reply);
      // Wasm never gives memory back, so only a new worker gets rid of what fragments have cost.
      if (reply.kind === "end" && memory.buffer.byteLength > tolerated)
        self.postMessage({ kind: "bloated" });
    });
    self.onmessage = ({ data }: MessageEvent<Request>): void => {
      if (data.kind === "memory") tolerated = 1.5 * data.bytes + SLACK_BYTES;
      scheduler.receive(data);
    };
    scheduler.receive({ kind: "ping" });
  };
}

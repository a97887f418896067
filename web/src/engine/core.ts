/**
 * The code that both threads need. The build bundles it by itself, and the page imports it from
 * `generated/core.js`, which has it both as code and as the text from which a worker is made.
 */

import * as rules from "../generated/bindings.js";
import { assist, Crew } from "./crew.ts";
import type { Assignment, Cores, Request, Summons } from "./protocol.ts";
import { Scheduler } from "./scheduler.ts";

export { rules, Scheduler };

/** Room for the module and the jobs' own data, beside the tables. */
const SLACK_BYTES = 8 * 2 ** 20;

/**
 * What a worker does. Its first message brings the wasm. The next makes it a helper, or else all
 * later ones are requests.
 */
export function serve(): void {
  self.onmessage = ({ data }: MessageEvent<WebAssembly.Module>): void => {
    const { memory } = rules.initSync({ module: data });
    let capBytes = Infinity;
    const exceeds = (bytes: number): boolean =>
      memory.buffer.byteLength > 1.5 * bytes + SLACK_BYTES;
    const summon = (summons: Summons): void =>
      self.postMessage(summons, { transfer: summons.assignments.map(({ port }) => port) });
    const crew = new Crew({ summon, exceeds });
    const scheduler = new Scheduler((reply) => {
      self.postMessage(reply);
      // Wasm never gives memory back, so only a new worker gets rid of what fragments have cost.
      if (reply.kind === "end" && exceeds(capBytes)) self.postMessage({ kind: "bloated" });
    }, crew);
    self.onmessage = ({ data }: MessageEvent<Request | Assignment | Cores>): void => {
      if ("port" in data) assist(data);
      else if (data.kind === "cores") crew.cores = data.count;
      else {
        if (data.kind === "memory") capBytes = data.bytes;
        scheduler.receive(data);
      }
    };
    scheduler.receive({ kind: "ping" });
  };
}

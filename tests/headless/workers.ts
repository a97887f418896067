/** Gives Node the browser's `Worker`, on threads that run the engine's own core. */

import { Worker as Thread } from "node:worker_threads";
import { buildSync } from "esbuild";

const [core] = buildSync({
  entryPoints: ["web/src/engine/core.ts"],
  bundle: true,
  format: "iife",
  globalName: "core",
  write: false,
  logLevel: "silent",
}).outputFiles;

const SOURCE = `const { parentPort } = require("node:worker_threads");
const self = { postMessage: (data, options) => parentPort.postMessage(data, options?.transfer) };
parentPort.on("message", (data) => self.onmessage({ data }));
${core.text}
core.serve();`;

export const device = { hardwareConcurrency: 4 };
Object.defineProperty(globalThis, "navigator", { value: device });

export class TestWorker {
  /** Every worker that was started. */
  static all = [];
  /** Called with each new one. It may throw, as a browser does that refuses. */
  static onStart = (_worker) => {};
  received = [];
  isAlive = true;
  #thread;

  constructor(_address, { name }) {
    this.isHelper = name.includes("helper");
    TestWorker.onStart(this);
    TestWorker.all.push(this);
    this.#thread = new Thread(SOURCE, { eval: true, execArgv: [] });
    this.#thread.on("message", (data) => this.onmessage?.({ data }));
    this.#thread.on("error", () => this.fail());
  }

  postMessage(data, transfer) {
    this.received.push(data);
    this.#thread.postMessage(data, transfer);
  }

  terminate() {
    this.isAlive = false;
    this.#thread.terminate();
  }

  /** Dies with an error. */
  fail() {
    this.#thread.terminate();
    this.onerror?.(new Event("error"));
  }
}

globalThis.Worker = TestWorker;

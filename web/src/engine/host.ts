/** Where the scheduler runs: in a worker if the page may have one, else on the page's thread. */

import { coreSource, Scheduler } from "../generated/core.js";
import type { Assignment, Reply, Request, Summons } from "./protocol.ts";

export interface Host {
  send(request: Request): void;
  close(): void;
}

export interface HostListener {
  /** Whether any job waits for a reply. */
  isWaiting(): boolean;
  onReply(reply: Reply): void;
  /** The host is gone, and its jobs with it. */
  onDeath(): void;
}

const PING_MS = 1000;
let workersRefused = typeof Worker === "undefined";
/** Unanswered pings that mean death. It doubles each time, in case the machine is merely slow. */
let patience = 4;

/** A worker that has been started, and waits for its wasm. */
let spare: Worker | undefined;
let address: string | undefined;
/** Set once a helper has failed, or a worker was lost while it had helpers. */
let helpersRefused = false;

/** Only a classic script in a Blob starts from other origins, `file://` and sandboxed frames. */
function startWorker(name: string, onError: () => void): Worker {
  address ??= URL.createObjectURL(new Blob([`${coreSource}.serve()`], { type: "text/javascript" }));
  const worker = new Worker(address, { name });
  worker.onerror = (event: Event): void => {
    event.preventDefault();
    onError();
  };
  return worker;
}

export function prepareWorker(): void {
  if (spare || workersRefused) return;
  try {
    spare = startWorker("nimlab", refuseWorkers);
  } catch {
    refuseWorkers();
  }
}

export const hasSpareWorker = (): boolean => !!spare;

export function dropSpareWorker(): void {
  spare?.terminate();
  spare = undefined;
}

function refuseWorkers(): void {
  workersRefused = true;
  dropSpareWorker();
}

export function openHost(wasm: WebAssembly.Module, listener: HostListener): Host {
  prepareWorker();
  try {
    // Both threads share the compiled code, and what the browser does to speed it up.
    spare?.postMessage(wasm);
  } catch {
    refuseWorkers();
  }
  const worker = spare;
  spare = undefined;
  if (worker) return watchWorker(worker, wasm, listener);
  // Replies wait for the slice to end, so that a listener's own requests never interrupt one.
  const scheduler = new Scheduler((reply) => queueMicrotask(() => listener.onReply(reply)));
  return { send: (request) => scheduler.receive(request), close: () => {} };
}

function watchWorker(worker: Worker, wasm: WebAssembly.Module, listener: HostListener): Host {
  let started = false;
  let unanswered = 0;
  const helpers: Worker[] = [];
  const tellCores = (): void => {
    const count = (!helpersRefused && navigator.hardwareConcurrency) || 1;
    worker.postMessage({ kind: "cores", count });
  };
  const refuseHelpers = (): void => {
    helpersRefused = true;
    tellCores();
  };
  // The page starts them, since not every browser lets a worker start another.
  const replaceHelpers = (assignments: Assignment[]): void => {
    for (const helper of helpers.splice(0)) helper.terminate();
    try {
      for (const assignment of assignments) {
        const helper = startWorker("nimlab helper", refuseHelpers);
        helpers.push(helper);
        helper.postMessage(wasm);
        helper.postMessage(assignment, [assignment.port]);
      }
    } catch {
      refuseHelpers();
    }
  };
  tellCores();
  // No event tells of a worker that the browser has killed.
  const watchdog = setInterval(() => {
    if (!listener.isWaiting()) return;
    if (unanswered++ < patience) return worker.postMessage({ kind: "ping" });
    patience *= 2;
    listener.onDeath();
  }, PING_MS);
  worker.onmessage = ({ data }: MessageEvent<Reply | Summons>): void => {
    started = true;
    unanswered = 0;
    if (data.kind === "helpers") replaceHelpers(data.assignments);
    else listener.onReply(data);
  };
  worker.onerror = (event: Event): void => {
    event.preventDefault();
    workersRefused = !started;
    listener.onDeath();
  };
  return {
    send: (request) => worker.postMessage(request),
    close() {
      clearInterval(watchdog);
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      helpersRefused ||= helpers.length > 0;
      replaceHelpers([]);
    },
  };
}

/** The page's side of searching: starts jobs, and sees them through the loss of a worker. */

import type * as bindings from "../generated/bindings.js";
import { type Host, openHost } from "./host.ts";
import { readyToSearch } from "./loader.ts";
import type { Ending, JobOrder, Priority, Reply } from "./protocol.ts";

type Exports = typeof bindings;

/** The wasm exports that make a job. */
export type JobName = {
  [Name in keyof Exports]: Exports[Name] extends (...args: never[]) => bindings.Job ? Name : never;
}[keyof Exports];

/** The name of such an export, followed by its arguments. */
export type JobCall = { [Name in JobName]: [Name, ...Parameters<Exports[Name]>] }[JobName];

export interface JobOptions<Value> {
  /** Default: "visible". */
  priority?: Priority;
  /** Stops the job after this time on the clock. */
  timeLimitMs?: number;
  /** Stops the job after this much work on it, however long it waited for its turn. */
  budgetMs?: number;
  /** Cancels the job: its result rejects with an `AbortError`. */
  signal?: AbortSignal;
  onProgress?: (soFar: Value, nodes: number) => void;
}

export interface JobResult<Value> {
  status: Ending;
  /** Unless the status is "done", what the job had to show so far, if anything. */
  value: Value | null;
  nodes: number;
}

export interface Job<Value> {
  result: Promise<JobResult<Value>>;
  /** Puts the job before all others of its priority, which it may also change. */
  touch(priority?: Priority): void;
  /** Ends the job as if its time had run out. */
  stop(): void;
  /** Drops the job. Its result never settles. */
  cancel(): void;
}

interface Running {
  order: JobOrder;
  deadline: number;
  crashed?: boolean;
  onReply(reply: Reply): void;
}

const MEGABYTE = 2 ** 20;
/** In the order in which they were last touched, which a new host is told in turn. */
const running = new Map<number, Running>();
let lastId = 0;
let host: Host | undefined;
let memoryBytes: number | undefined;

export function startJob<Value>(call: JobCall, options: JobOptions<Value> = {}): Job<Value> {
  const { priority = "visible", timeLimitMs = Infinity, budgetMs = Infinity } = options;
  const { signal, onProgress } = options;
  const [name, ...args] = call as [string, ...unknown[]];
  const order = { name, args, priority, timeLimitMs, budgetMs, reportsProgress: !!onProgress };
  const id = ++lastId;
  let abort = (): void => {};
  const cancel = (): void => {
    signal?.removeEventListener("abort", abort);
    if (running.delete(id)) host?.send({ kind: "cancel", id });
  };
  const result = new Promise<JobResult<Value>>((resolve, reject) => {
    const fail = (error: unknown): void => {
      if (running.has(id)) reject(error);
      cancel();
    };
    const onReply = (reply: Reply): void => {
      if (reply.kind === "progress") onProgress?.(reply.value as Value, reply.nodes);
      if (reply.kind === "refused") fail(Object.assign(new Error(), reply.refusal));
      if (reply.kind !== "end") return;
      // A host that has ended the job need not be told to.
      running.delete(id);
      cancel();
      resolve({ status: reply.status, value: reply.value as Value, nodes: reply.nodes });
    };
    const job = { order, deadline: performance.now() + timeLimitMs, onReply };
    running.set(id, job);
    abort = () => fail(new DOMException("The search was cancelled.", "AbortError"));
    if (signal?.aborted) return abort();
    signal?.addEventListener("abort", abort);
    if (host) submit(job, id);
    else connect().catch(fail);
  });
  return {
    result,
    cancel,
    touch(priority = order.priority) {
      const job = running.get(id);
      if (!job) return;
      order.priority = priority;
      running.delete(id);
      running.set(id, job);
      host?.send({ kind: "touch", id, priority });
    },
    stop() {
      const job = running.get(id);
      if (job) job.deadline = 0;
      host?.send({ kind: "stop", id });
    },
  };
}

/** Caps the solver's tables, which also empties them. Running jobs start again. */
export function setMemoryCap(megabytes: number): void {
  memoryBytes = megabytes * MEGABYTE;
  host?.send({ kind: "memory", bytes: memoryBytes });
}

/** 256 MB, or a sixteenth of the memory of a device that says it has less than 4 GB. */
function defaultMemoryBytes(): number {
  const device = globalThis.navigator as { deviceMemory?: number } | undefined;
  return Math.min(256, 64 * (device?.deviceMemory ?? 4)) * MEGABYTE;
}

async function connect(): Promise<void> {
  const wasm = await readyToSearch();
  if (host || !running.size) return;
  host = openHost(wasm, { isWaiting: () => running.size > 0, onReply, onDeath: reconnect });
  memoryBytes ??= defaultMemoryBytes();
  host.send({ kind: "memory", bytes: memoryBytes });
  running.forEach(submit);
}

function submit({ order, deadline }: Running, id: number): void {
  host?.send({ kind: "start", id, order: { ...order, timeLimitMs: deadline - performance.now() } });
}

function reconnect(): void {
  host?.close();
  host = undefined;
  void connect();
}

function onReply(reply: Reply): void {
  if (reply.kind === "bloated") reconnect();
  if (!("id" in reply)) return;
  const job = running.get(reply.id);
  if (reply.kind !== "crashed") {
    job?.onReply(reply);
    return;
  }
  // Wasm traps when the device refuses it memory. The job gets one more try, in a new worker.
  reconnect();
  if (job?.crashed)
    job.onReply({ ...reply, kind: "end", status: "out-of-memory", value: null, nodes: 0 });
  else if (job) job.crashed = true;
}

/** Shares one solver among many jobs, in slices short enough for a cancel to get in. */

import * as bindings from "../generated/bindings.js";
import type { Crew } from "./crew.ts";
import { makeJob } from "./make-job.ts";
import { onNextTurn } from "./next-turn.ts";
import type { Ending, JobOrder, Refusal, Reply, Request } from "./protocol.ts";

const SLICE_MS = 8;
const PROGRESS_MS = 100;
/** The job touched last gets this many times the time that all the others share. */
const FAVOUR = 3;
/** How long a job that lacked memory runs alone, to claim it before the others do. */
const HEAD_START_MS = 300;

interface Entry extends JobOrder {
  id: number;
  /** Made when the job first runs, so that waiting jobs hold no memory. */
  job?: bindings.Job;
  deadline: number;
  workedMs: number;
  reportAt: number;
}

export class Scheduler {
  /** In the order in which they were last touched. */
  #entries = new Map<number, Entry>();
  #searcher: bindings.Searcher | undefined;
  #memoryBytes = 0;
  /** The time that the favoured job owes to the others. */
  #owedMs = 0;
  /** The job for which all others gave up their memory, and those that wait for it to end. */
  #hungry: Entry | undefined;
  #waiting = new Set<Entry>();
  #aloneUntilMs = 0;
  #awake = false;
  #wake = onNextTurn(() => this.#turn());
  #send: (reply: Reply) => void;
  #crew: Crew | undefined;

  constructor(send: (reply: Reply) => void, crew?: Crew) {
    this.#send = send;
    this.#crew = crew;
  }

  receive(request: Request): void {
    if (request.kind === "ping") {
      this.#send({ kind: "alive" });
    } else if (request.kind === "memory") {
      this.#memoryBytes = request.bytes;
      this.#releaseJobs();
      this.#crew?.dismiss();
      this.#searcher?.free();
      this.#searcher = undefined;
    } else if (request.kind === "start") {
      const { id, order } = request;
      const now = performance.now();
      const [deadline, reportAt] = [now + order.timeLimitMs, now + PROGRESS_MS];
      this.#entries.set(id, { ...order, id, deadline, reportAt, workedMs: 0 });
    } else {
      const entry = this.#entries.get(request.id);
      if (!entry) return;
      if (request.kind === "touch") {
        entry.priority = request.priority;
        this.#entries.delete(entry.id);
        this.#entries.set(entry.id, entry);
      } else if (request.kind === "stop") entry.deadline = 0;
      else this.#remove(entry);
    }
    this.#continue();
  }

  #continue(): void {
    if (this.#awake) return;
    this.#awake = true;
    this.#wake();
  }

  #turn(): void {
    this.#awake = false;
    const end = performance.now() + SLICE_MS;
    do {
      const entries = [...this.#entries.values()].reverse();
      const start = performance.now();
      const overdue = entries.find((entry) => entry.deadline <= start);
      const ready = entries.filter((entry) => this.#mayRun(entry));
      const favoured = favourite(ready);
      const other = this.#owedMs > 0 && neediest(ready.filter((entry) => entry !== favoured));
      const entry = overdue ?? (other || favoured);
      this.#crew?.dismiss(ready);
      if (!entry) return;
      // A job that is stopped before it ever ran still gets a slice: most need no more.
      this.#work(entry, overdue?.workedMs ? 0 : SLICE_MS, ready);
      const spent = performance.now() - start;
      const owed = this.#owedMs + (other ? -spent : spent / FAVOUR);
      // A debt ends with its job. Passed on, it would put dozens of quick jobs before a visible one.
      const hasEnded = entry === favoured && !this.#entries.has(entry.id);
      this.#owedMs = hasEnded ? 0 : Math.min(owed, SLICE_MS);
    } while (performance.now() < end);
    this.#continue();
  }

  #mayRun(entry: Entry): boolean {
    const hungry = this.#hungry;
    if (entry.priority === "paused") return false;
    if (!hungry || hungry === entry || hungry.priority === "paused") return true;
    return !this.#waiting.has(entry) && hungry.workedMs >= this.#aloneUntilMs;
  }

  #work(entry: Entry, milliseconds: number, ready: Entry[]): void {
    const { id } = entry;
    try {
      const start = performance.now();
      this.#searcher ??= new bindings.Searcher(this.#memoryBytes);
      entry.job ??= makeJob(entry);
      const { job } = entry;
      this.#crew?.muster(this.#searcher, this.#memoryBytes, ready, entry);
      const state = this.#searcher.advance(job, milliseconds);
      this.#crew?.confer();
      const now = performance.now();
      entry.workedMs += now - start;
      const overdue = now >= entry.deadline || entry.workedMs >= entry.budgetMs;
      if (state !== "running" || overdue) {
        const status: Ending = state === "running" ? "out-of-time" : state;
        const [value, nodes] = [job.value(true), job.nodes()];
        // An analysis keeps what it has proved, and names a lack of memory in its own status.
        const starved = [status, value?.status].includes("out-of-memory");
        if (starved && !overdue && this.#findsMemory(entry)) return;
        this.#remove(entry);
        this.#send({ kind: "end", id, status, value, nodes });
      } else if (entry.reportsProgress && now >= entry.reportAt && hasHadTurn(entry)) {
        this.#send({ kind: "progress", id, value: job.value(false), nodes: job.nodes() });
        // A long list of moves is dear to report, and must not take the search's time.
        entry.reportAt = now + Math.max(PROGRESS_MS, 20 * (performance.now() - now));
      }
    } catch (error) {
      const { name, message } = error as Refusal;
      if (entry.job || name === "RuntimeError") {
        // After a trap the solver is in no known state, so not even its memory is freed.
        this.#entries.clear();
        this.#crew = undefined;
        this.#send({ kind: "crashed", id });
      } else {
        this.#remove(entry);
        this.#send({ kind: "refused", id, refusal: { ...(error as object), name, message } });
      }
    }
  }

  /** Arranges another try for a job that may have lacked memory only because others hold it. */
  #findsMemory(entry: Entry): boolean {
    const rivals = [...this.#entries.values()].some((other) => other !== entry && other.job);
    if (!rivals || entry === this.#hungry) return false;
    if (this.#hungry && this.#hungry.priority !== "paused") {
      release(entry);
      this.#waiting.add(entry);
    } else {
      this.#releaseJobs();
      this.#hungry = entry;
      this.#aloneUntilMs = entry.workedMs + HEAD_START_MS;
    }
    return true;
  }

  #releaseJobs(): void {
    this.#entries.forEach(release);
  }

  #remove(entry: Entry): void {
    release(entry);
    this.#entries.delete(entry.id);
    if (entry !== this.#hungry) return;
    this.#hungry = undefined;
    this.#waiting.clear();
  }
}

/** A figure off the screen pauses at its first report, so time spent in the queue must not count. */
function hasHadTurn({ priority, workedMs }: Entry): boolean {
  return priority === "visible" || workedMs >= PROGRESS_MS;
}

/** Frees a job's memory. If it runs again it starts anew, helped by what it has proved. */
function release(entry: Entry): void {
  entry.job?.free();
  entry.job = undefined;
}

/**
 * The newest visible job of `entries`, which come newest first. Before the first frame no figure
 * knows that it is visible, so the others begin in the order of the page.
 */
function favourite(entries: Entry[]): Entry | undefined {
  const visible = entries.find((entry) => entry.priority === "visible");
  return visible ?? entries.findLast((entry) => !entry.job) ?? entries[0];
}

/** The job that has had the least time, where a visible job's time counts for less. */
function neediest(entries: Entry[]): Entry | undefined {
  const served = ({ workedMs, priority }: Entry): number =>
    priority === "visible" ? workedMs : (workedMs + 1) * FAVOUR;
  let least: Entry | undefined;
  // A tie goes to the oldest, which is the highest on the page.
  for (const entry of entries) if (!least || served(entry) <= served(least)) least = entry;
  return least;
}

/**
 * Several workers on one hard job. Each runs the whole job with a table of its own, and after each
 * slice tells the others what it has proved. Only the leader's job ever gives an answer.
 */

import * as bindings from "../generated/bindings.js";
import { makeJob } from "./make-job.ts";
import { onNextTurn } from "./next-turn.ts";
import type { Assignment, JobOrder, Summons } from "./protocol.ts";

/** The work after which a job is worth the start of more workers. */
export const HARD_MS = 250;
const MOST_HELPERS = 3;
const LEAST_HELPER_BYTES = 32 * 2 ** 20;
const HELPER_SLICE_MS = 4;
/** A helper that is silent for so many parcels gets no more, or they would pile up. */
const MOST_UNANSWERED = 500;

/** What the crew needs to know of a job. */
export interface Candidate extends JobOrder {
  job?: bindings.Job;
  workedMs: number;
}

export interface CrewHost {
  /** Has the page end its helpers, and start one for each assignment. */
  summon(summons: Summons): void;
  /** Whether this worker has outgrown tables of so many bytes. */
  exceeds(bytes: number): boolean;
}

/** The leader's side. It keeps half of the cap on memory, and its helpers divide the other half. */
export class Crew {
  /** The cores that may be used, the leader's included. */
  cores = 1;

  readonly #host: CrewHost;
  #helped: bindings.Job | undefined;
  #searcher: bindings.Searcher | undefined;
  /** The port of each helper, and the parcels sent to it since it last sent one. */
  readonly #unanswered = new Map<MessagePort, number>();

  constructor(host: CrewHost) {
    this.#host = host;
  }

  /** Before a slice of `next`: gets help for the first of `jobs` that can use it, or ends the help. */
  muster(searcher: bindings.Searcher, capBytes: number, jobs: Candidate[], next: Candidate): void {
    const half = capBytes / 2;
    const count = Math.min(this.cores - 1, MOST_HELPERS, Math.floor(half / LEAST_HELPER_BYTES));
    // Wasm never gives memory back, so the helpers' half is kept free before they are needed.
    const mayShare = count > 0 && !this.#host.exceeds(half);
    const needsAll = next.workedMs >= HARD_MS && !next.job?.gainsFromHelp;
    const hasRoom = searcher.confineTable(mayShare && !needsAll ? half : capBytes) && mayShare;
    const chosen = hasRoom ? jobs.find(wantsHelp) : undefined;
    if (chosen?.job === this.#helped) return;
    this.dismiss();
    if (!chosen) return;
    [this.#helped, this.#searcher] = [chosen.job, searcher];
    searcher.join(0);
    const assignments = Array.from({ length: count }, (_, index): Assignment => {
      const { port1, port2 } = new MessageChannel();
      this.#unanswered.set(port1, 0);
      port1.onmessage = ({ data }: MessageEvent<Uint8Array>): void => {
        this.#unanswered.set(port1, 0);
        searcher.read(data);
        this.#post(data, port1);
      };
      const { name, args } = chosen;
      return { name, args, rank: index + 1, bytes: half / count, port: port2 };
    });
    this.#host.summon({ kind: "helpers", assignments });
  }

  /** After a slice: tells the helpers what it has proved. */
  confer(): void {
    if (this.#searcher) this.#post(this.#searcher.write());
  }

  /** Ends the help, unless its job is among `jobs` and still wants it. */
  dismiss(jobs: Candidate[] = []): void {
    if (!this.#searcher || jobs.some((it) => it.job === this.#helped && wantsHelp(it))) return;
    this.#searcher.leave();
    this.#helped = this.#searcher = undefined;
    for (const port of this.#unanswered.keys()) {
      port.onmessage = null;
      port.close();
    }
    this.#unanswered.clear();
    this.#host.summon({ kind: "helpers", assignments: [] });
  }

  #post(parcel: Uint8Array, sender?: MessagePort): void {
    for (const [port, count] of this.#unanswered) {
      if (port === sender || count >= MOST_UNANSWERED) continue;
      this.#unanswered.set(port, count + 1);
      port.postMessage(parcel);
    }
  }
}

function wantsHelp({ priority, workedMs, job }: Candidate): boolean {
  return priority === "visible" && workedMs >= HARD_MS && !!job?.gainsFromHelp;
}

/** A helper's side. It works until its own copy of the job ends, or the page ends its worker. */
export function assist({ rank, bytes, port, ...order }: Assignment): void {
  const [searcher, job] = [new bindings.Searcher(bytes), makeJob(order)];
  searcher.join(rank);
  const wake = onNextTurn(() => {
    const state = searcher.advance(job, HELPER_SLICE_MS);
    port.postMessage(searcher.write());
    if (state === "running") wake();
  });
  port.onmessage = ({ data }: MessageEvent<Uint8Array>): void => searcher.read(data);
  wake();
}

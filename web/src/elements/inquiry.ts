import { html, nothing, type ReactiveController } from "lit";
import type { Analysis, BestMove } from "../api/types.ts";
import { type Search, startAnalysis, startBestMove } from "../engine/analysis.ts";
import { type JobCall, type Priority, startJob } from "../engine/index.ts";
import { commonText } from "../text/common.ts";
import type { NimlabElement } from "./base.ts";
import { SMALL_BUDGET_MS } from "./live-analysis.ts";
import { type Stall, searchStatus, spinner } from "./search-status.ts";

/** A job with no larger budget is let finish off screen, however long it waits for its turn. */
const SHORT_JOB_MS = 100;

export interface JobSettings {
  budgetMs: number;
  priority: Priority;
  onProgress(soFar: unknown): void;
}

/**
 * Lets a table or an exercise put questions to the solver one after another, as straight-line
 * asynchronous code. An answer that is no longer wanted never arrives, so it needs no guard.
 */
export class Inquiry implements ReactiveController {
  /** The share of the work that is done, if that is known. */
  fraction: number | null = null;
  /** Whether the reader has pressed Stop, and not yet Go on. */
  stopped = false;

  readonly #host: NimlabElement;
  readonly #priority: Priority;
  #launch: (() => void) | undefined;
  #job: Search<unknown> | undefined;
  #jobPriority: Priority | undefined;
  #isLong = false;
  #stall: { ending: Stall; goOn(): void } | undefined;
  #closed = false;

  constructor(host: NimlabElement, priority: Priority = "visible") {
    this.#host = host;
    this.#priority = priority;
    host.addController(this);
  }

  /** Whether a question is open. */
  get busy(): boolean {
    return !!(this.#launch ?? this.#stall);
  }

  /** Runs one job, in place of any other. It is started again if the element is moved. */
  run<Answer>(start: (settings: JobSettings) => Search<Answer>, budgetMs: number): Promise<Answer> {
    this.drop();
    return new Promise((resolve, reject) => {
      if (this.#closed) return;
      this.#launch = () => {
        const onProgress = (soFar: unknown): void => {
          if (budgetMs <= SHORT_JOB_MS) return;
          if (typeof soFar === "number") this.fraction = soFar;
          this.#isLong = true;
          this.#host.requestUpdate();
        };
        this.#jobPriority = this.#wantedPriority();
        const job = start({ budgetMs, priority: this.#jobPriority, onProgress });
        const settle = (deliver: () => void): void => {
          if (this.#job !== job) return;
          this.drop();
          deliver();
        };
        this.#job = job;
        job.result.then(
          (answer) => settle(() => resolve(answer)),
          (error) => settle(() => reject(error)),
        );
      };
      if (this.#host.isConnected) this.#launch();
    });
  }

  /** Says why the search has ended, and resolves if the reader chooses to go on. */
  stall(ending: Stall): Promise<void> {
    this.#host.requestUpdate();
    return new Promise((resolve) => {
      const goOn = (): void => {
        this.stopped = false;
        this.#stall = undefined;
        resolve();
      };
      this.#stall = { ending, goOn };
    });
  }

  /** The complete result of a job. */
  async result<Value>(call: JobCall, budgetMs = SMALL_BUDGET_MS): Promise<Value> {
    const { status, value } = await this.run((job) => startJob<Value>(call, job), budgetMs);
    if (status === "done") return value as Value;
    await this.stall(status);
    return this.result(call, Infinity);
  }

  /** A complete analysis. */
  async analysis(
    position: string,
    question: { outcomeOnly?: boolean; moves?: boolean } = {},
    budgetMs = SMALL_BUDGET_MS,
  ): Promise<Analysis> {
    const found = await this.run(
      (job) => startAnalysis(position, { ...question, ...job }),
      budgetMs,
    );
    if (found.status === "done" || found.status === "running") return found;
    await this.stall(found.status);
    return this.analysis(position, question, Infinity);
  }

  /** The best move found within a small budget, which may be a guess. */
  bestMove(position: string): Promise<BestMove | null> {
    return this.run((job) => startBestMove(position, job), SMALL_BUDGET_MS);
  }

  /** Forgets the open question. */
  drop(): void {
    this.hostDisconnected();
    this.#launch = this.#stall = undefined;
    this.#isLong = false;
  }

  close(): void {
    this.drop();
    this.#closed = true;
    this.#host.removeController(this);
  }

  /** Progress with a button to stop, or why the search ended with a button to go on. */
  status(): unknown {
    const stall = this.#stall;
    if (!stall && !(this.#launch && (this.#isLong || this.fraction !== null))) return nothing;
    const stop = (): void => {
      this.stopped = true;
      this.#job?.stop();
    };
    const progress =
      this.fraction === null
        ? spinner()
        : html`<progress aria-label=${commonText.searching} value=${this.fraction}></progress>`;
    return searchStatus(stall?.ending, progress, stall?.goOn ?? stop);
  }

  hostUpdated(): void {
    const priority = this.#wantedPriority();
    if (priority !== this.#jobPriority) this.#job?.touch(priority);
    this.#jobPriority = priority;
  }

  hostConnected(): void {
    this.#launch?.();
  }

  hostDisconnected(): void {
    this.#job?.cancel();
    this.#job = undefined;
  }

  /** Off screen only short jobs run, so that easy values are there for printing. */
  #wantedPriority(): Priority {
    if (this.#host.visible) return this.#priority;
    return this.#isLong ? "paused" : "background";
  }
}

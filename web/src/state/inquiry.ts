import type { Analysis, BestMove } from "../api/types.ts";
import { type Search, startAnalysis, startBestMove } from "../engine/analysis.ts";
import { type Ending, type JobCall, type Priority, startJob } from "../engine/index.ts";
import { Store } from "./store.ts";

/** How long a figure searches before it asks whether to go on. */
export const SMALL_BUDGET_MS = 3000;
/** A job with no larger budget is let finish off screen, however long it waits for its turn. */
const SHORT_JOB_MS = 100;

/** Why a search ended with part of its question open. */
export type Stall = Exclude<Ending, "done">;

export interface Question {
  moves?: boolean;
  outcomeOnly?: boolean;
  budgetMs?: number;
}

/** What a job is started with. A number for `soFar` is the share of the work that is done. */
export interface JobSettings {
  budgetMs: number;
  priority: Priority;
  onProgress(soFar: unknown, nodes?: number): void;
}

/** A search that has lasted long enough to be worth showing, or that has stalled. */
export interface Progress {
  stall: Stall | null;
  nodes: number;
  fraction: number | null;
}

export interface InquiryOptions {
  /** The priority of its jobs while they are seen. Default: "visible". */
  priority?: Priority;
  /** Called each time the search for a watched position ends. */
  onAnalysis?(analysis: Analysis): void;
}

/**
 * One open question to the engine; a new one replaces it. An answer that is no longer wanted never
 * arrives, so the code that awaits it needs no guard. A long search pauses while it is unseen.
 */
export class Inquiry extends Store {
  /** The share of the work that is done, if that is known. */
  fraction: number | null = null;

  readonly #options: InquiryOptions;
  #watched: { position: string; question: Question; found: Analysis | null } | undefined;
  #launch: (() => void) | undefined;
  #job: Search<unknown> | undefined;
  #stall: { ending: Stall; resume(): void } | undefined;
  #nodes = 0;
  #isLong = false;
  #stopped = false;
  #closed = false;

  constructor(options: InquiryOptions = {}) {
    super();
    this.#options = options;
  }

  /** What is proved so far about the position last passed to `watch`. */
  get found(): Analysis | null {
    return this.#watched?.found ?? null;
  }

  get running(): boolean {
    return !!this.#launch;
  }

  get stalled(): boolean {
    return !!this.#stall;
  }

  /** Whether a question is open. */
  get busy(): boolean {
    return this.running || this.stalled;
  }

  /** Whether `stop` was called, and neither `goOn` nor `drop` since. */
  get stopped(): boolean {
    return this.#stopped;
  }

  /** Null during a quick search, which so never flashes a spinner. */
  get progress(): Progress | null {
    const { fraction } = this;
    if (!this.#stall && !(this.running && (this.#isLong || fraction !== null))) return null;
    return { stall: this.#stall?.ending ?? null, nodes: this.#nodes, fraction };
  }

  /**
   * Keeps `found` up to date for a position, or with null for none, and returns it. Asking the same
   * again costs nothing. What was found goes in the call that changes the position.
   */
  watch(position: string | null, question: Question = {}): Analysis | null {
    const before = this.#watched;
    const isSamePosition = position === (before?.position ?? null);
    if (isSamePosition && (!before || isSame(question, before.question))) return this.found;
    this.drop();
    if (position === null) return null;
    this.#watched = { position, question, found: isSamePosition ? (before?.found ?? null) : null };
    this.#follow(this.#watched, question);
    return this.found;
  }

  /** Runs one job, in place of any other. It starts anew after the store has been away. */
  run<Answer>(start: (settings: JobSettings) => Search<Answer>, budgetMs: number): Promise<Answer> {
    return new Promise((resolve, reject) => this.#start(start, budgetMs, resolve, reject));
  }

  /** Says why the search has ended, and resolves on `goOn`. */
  stall(ending: Stall): Promise<void> {
    return new Promise((resume) => {
      this.#stall = { ending, resume };
      this.notify();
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
  async analysis(position: string, question: Question = {}): Promise<Analysis> {
    const found = await this.run(
      (job) => startAnalysis(position, { ...question, ...job }),
      question.budgetMs ?? SMALL_BUDGET_MS,
    );
    if (found.status === "done" || found.status === "running") return found;
    await this.stall(found.status);
    return this.analysis(position, { ...question, budgetMs: Infinity });
  }

  /** The best move found within the budget, which may be a guess. */
  bestMove(position: string, budgetMs = SMALL_BUDGET_MS): Promise<BestMove | null> {
    return this.run((job) => startBestMove(position, job), budgetMs);
  }

  /** Ends the running job as if its time had run out. */
  stop(): void {
    if (!this.running) return;
    this.#stopped = true;
    this.#job?.stop();
  }

  /** Resumes a stalled search, until the answer or until `stop`. */
  goOn(): void {
    const stall = this.#stall;
    this.#stopped = false;
    this.#stall = undefined;
    stall?.resume();
    this.notify();
  }

  /** Forgets the open question, and whatever was found or went wrong. */
  drop(): void {
    this.#end();
    this.#watched = undefined;
    this.#stopped = false;
    this.recover();
  }

  /** Drops the open question, and leaves all later ones unanswered. */
  close(): void {
    this.drop();
    this.#closed = true;
  }

  protected override presenceChanged(): void {
    if (this.presence === "away") this.#cancel();
    else if (this.#job) this.#job.touch(this.#priority());
    else this.#launch?.();
  }

  /** Callbacks, not promises: no other call may get in between an answer and its being recorded. */
  #follow(watched: { position: string; found: Analysis | null }, question: Question): void {
    const start = (job: JobSettings): Search<Analysis> =>
      startAnalysis(watched.position, {
        ...question,
        ...job,
        onProgress: ({ nodes, ...soFar }) => {
          watched.found = soFar;
          job.onProgress(soFar, nodes);
        },
      });
    const record = (found: Analysis): void => {
      watched.found = found;
      const resume = (): void => this.#follow(watched, { ...question, budgetMs: Infinity });
      if (found.status !== "done" && found.status !== "running")
        this.#stall = { ending: found.status, resume };
      this.notify();
      this.#options.onAnalysis?.(found);
    };
    this.#start(start, question.budgetMs ?? SMALL_BUDGET_MS, record, (error) => {
      // With too many moves to list, the position itself can still be valued.
      if (error.name === "LimitError" && question.moves)
        this.#follow(watched, { ...question, moves: false });
      else this.fail(error);
    });
  }

  #start<Answer>(
    start: (settings: JobSettings) => Search<Answer>,
    budgetMs: number,
    onAnswer: (answer: Answer) => void,
    onError: (error: Error) => void,
  ): void {
    this.#end();
    if (this.#closed) return;
    this.#isLong = budgetMs === Infinity;
    const onProgress = (soFar: unknown, nodes?: number): void => {
      if (budgetMs <= SHORT_JOB_MS) return;
      if (typeof soFar === "number") this.fraction = soFar;
      this.#nodes = nodes ?? (soFar as { nodes?: number } | null)?.nodes ?? 0;
      this.#isLong = true;
      if (this.presence === "unseen") this.#job?.touch("paused");
      this.notify();
    };
    this.#launch = () => {
      const job = start({ budgetMs, priority: this.#priority(), onProgress });
      const settle = (deliver: () => void): void => {
        if (this.#job !== job) return;
        const wasShown = this.#isLong;
        this.#end();
        deliver();
        if (wasShown) this.notify();
      };
      this.#job = job;
      job.result.then(
        (answer) => settle(() => onAnswer(answer)),
        (error) => settle(() => onError(error)),
      );
    };
    if (this.presence !== "away") this.#launch();
  }

  #cancel(): void {
    this.#job?.cancel();
    this.#job = undefined;
  }

  #end(): void {
    this.#cancel();
    this.#launch = this.#stall = undefined;
    this.#isLong = false;
    this.#nodes = 0;
  }

  /** Unseen, a job gets one short turn, so that easy values are there for printing. */
  #priority(): Priority {
    if (this.presence === "seen") return this.#options.priority ?? "visible";
    return this.#isLong ? "paused" : "background";
  }
}

function isSame(one: Question, other: Question): boolean {
  return (
    !one.moves === !other.moves &&
    !one.outcomeOnly === !other.outcomeOnly &&
    one.budgetMs === other.budgetMs
  );
}

/** The messages between the page and the scheduler, which usually runs in the worker. */

/** Why a job ended. */
export type Ending = "done" | "out-of-time" | "out-of-memory" | "too-large";

/** Visible jobs go before background ones, and paused jobs wait. */
export type Priority = "visible" | "background" | "paused";

export interface JobOrder {
  /** The wasm export that makes the job, and its arguments. */
  name: string;
  args: unknown[];
  priority: Priority;
  /** Time on the clock, and time actually worked on this job, after which it is stopped. */
  timeLimitMs: number;
  budgetMs: number;
  reportsProgress: boolean;
}

export type Request =
  | { kind: "start"; id: number; order: JobOrder }
  | { kind: "touch"; id: number; priority: Priority }
  | { kind: "stop" | "cancel"; id: number }
  | { kind: "memory"; bytes: number }
  | { kind: "ping" };

/** An error as plain data: cloning a real one would lose its name and its own properties. */
export interface Refusal {
  name: string;
  message: string;
  offset?: number;
  kind?: string;
  values?: Record<string, string>;
}

export type Reply =
  | { kind: "progress"; id: number; value: unknown; nodes: number }
  | { kind: "end"; id: number; value: unknown; nodes: number; status: Ending }
  | { kind: "refused"; id: number; refusal: Refusal }
  | { kind: "crashed"; id: number }
  | { kind: "alive" }
  | { kind: "bloated" };

/** Tells a worker how many cores it and its helpers may use. */
export interface Cores {
  kind: "cores";
  count: number;
}

/** Makes a worker a helper on one job. The port leads to the worker that has the scheduler. */
export interface Assignment extends Pick<JobOrder, "name" | "args"> {
  rank: number;
  bytes: number;
  port: MessagePort;
}

/** Asks the page for these helpers, in place of any earlier ones. */
export interface Summons {
  kind: "helpers";
  assignments: Assignment[];
}

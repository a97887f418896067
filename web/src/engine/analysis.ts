/** The two jobs that nearly every view needs: a position's value, and the move to make in it. */

import type { Analysis, BestMove } from "./answers.ts";
import { type Job, type JobOptions, startJob } from "./jobs.ts";
import { rules } from "./loader.ts";

export interface SearchOptions extends Omit<JobOptions<never>, "onProgress"> {
  outcomeOnly?: boolean;
  moves?: boolean;
  book?: boolean;
  onProgress?: (soFar: Analysis & { nodes: number }) => void;
}

/** A job whose result is the answer itself. */
export interface Search<Answer> extends Omit<Job<unknown>, "result"> {
  result: Promise<Answer>;
}

export function startAnalysis(position: string, options: SearchOptions = {}): Search<Analysis> {
  const { outcomeOnly = false, moves = false, book = true, onProgress } = options;
  const job = startJob<Analysis>(["analysisJob", position, outcomeOnly, moves, book], {
    ...options,
    onProgress:
      onProgress && ((soFar, nodes) => onProgress({ ...soFar, status: "running", nodes })),
  });
  const result = job.result.then(({ status, value }) => {
    const analysis = value ?? nothingKnown(position);
    // An analysis that ran to its end says for itself whether all of it was within reach.
    return status === "done" ? analysis : { ...analysis, status };
  });
  return { ...job, result };
}

/** When it is stopped early, the result is the best guess so far, and says that it is one. */
export function startBestMove(
  position: string,
  options: SearchOptions = {},
): Search<BestMove | null> {
  const job = startJob<BestMove | null>(["bestMoveJob", position, options.book ?? true], {
    ...options,
    onProgress: progressOf(position, options),
  });
  const result = job.result.then(({ status, value }) => {
    if (value || status === "done") return value;
    return rules.guessMove(position) as BestMove | null;
  });
  return { ...job, result };
}

/** Reports the progress of a job that has no analysis of its own to show. */
export function progressOf(
  position: string,
  { onProgress }: SearchOptions,
): JobOptions<unknown>["onProgress"] {
  return onProgress && ((_, nodes) => onProgress({ ...nothingKnown(position), nodes }));
}

function nothingKnown(text: string): Analysis {
  const position = rules.canonical(text);
  return { position, outcome: null, grundy: null, basis: null, status: "running" };
}

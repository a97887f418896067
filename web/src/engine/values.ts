/** Proves the values of many positions, so that a hard one does not hold up the easy ones. */

import { type Search, type SearchOptions, startAnalysis } from "./analysis.ts";
import type { Analysis } from "./answers.ts";

/** What is proved about positions, by their text. */
export type Values = Map<string, Analysis>;

/** In each round, the time that a position gets and how many are asked about at once. */
const ROUNDS = [
  [10, 32],
  [200, 1],
  [Infinity, 1],
];

/**
 * Fills in `values`, calling `onChange` as it goes. `budgetMs` limits the time spent on searches
 * that do not finish. The result says whether more time would be of no use.
 */
export function startProving(
  positions: string[],
  values: Values,
  options: SearchOptions,
  onChange?: () => void,
): Search<boolean> {
  let { budgetMs = Infinity, priority } = options;
  const deadline = performance.now() + (options.timeLimitMs ?? Infinity);
  const jobs = new Map<Search<Analysis>, AbortController>();
  // One listener serves all jobs: Node warns of a leak when a signal has as many as a batch.
  const { signal } = options;
  const abort = (): void => {
    for (const stop of jobs.values()) stop.abort();
  };
  signal?.addEventListener("abort", abort);
  let nodes = 0;

  const isOpen = (position: string): boolean => {
    const { status, grundy } = values.get(position) ?? { status: "out-of-time" };
    return status === "done" ? grundy === null && !options.outcomeOnly : status === "out-of-time";
  };
  const prove = async (position: string, shareMs: number): Promise<void> => {
    const before = nodes;
    const onProgress: SearchOptions["onProgress"] = (soFar) => {
      nodes = Math.max(nodes, before + soFar.nodes);
      options.onProgress?.({ ...soFar, nodes });
    };
    const limits = { budgetMs: shareMs, timeLimitMs: deadline - performance.now() };
    const stop = new AbortController();
    if (signal?.aborted) stop.abort();
    const job = startAnalysis(position, {
      ...options,
      ...limits,
      signal: stop.signal,
      moves: false,
      priority,
      onProgress,
    });
    jobs.set(job, stop);
    const found = await job.result;
    jobs.delete(job);
    const known = found.outcome ? found : (values.get(position) ?? found);
    values.set(position, { ...known, status: found.status });
    if (found.status !== "out-of-time") return;
    budgetMs -= shareMs;
    onProgress({ ...found, nodes: 0 });
  };
  const proveAll = async (): Promise<boolean> => {
    let open = [...new Set(positions)].filter(isOpen);
    for (const [shareMs, width] of ROUNDS) {
      for (let first = 0; first < open.length; first += width) {
        const batch = open.slice(first, first + width);
        await Promise.all(batch.map((position) => prove(position, Math.min(shareMs, budgetMs))));
        onChange?.();
        if (budgetMs <= 0 || performance.now() >= deadline) return !open.some(isOpen);
      }
      open = open.filter(isOpen);
      // The first positions have had their quick chance. Now the later, smaller ones go first.
      if (width > 1) open.reverse();
    }
    return !open.length;
  };
  const end = (how: "stop" | "cancel") => (): void => {
    budgetMs = 0;
    for (const job of jobs.keys()) job[how]();
  };
  return {
    result: proveAll().finally(() => signal?.removeEventListener("abort", abort)),
    stop: end("stop"),
    cancel: end("cancel"),
    touch(wanted = priority) {
      priority = wanted;
      for (const job of jobs.keys()) job.touch(wanted);
    },
  };
}

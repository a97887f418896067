/** Fills a table: all that is quick first, then the rest under a growing budget. */

import type { Analysis } from "../../api/types.ts";
import { type Search, type SearchOptions, startAnalysis } from "../../engine/analysis.ts";
import type { Priority } from "../../engine/index.ts";
import type { Inquiry } from "../inquiry.ts";
import type { Entry } from "./entry.ts";

/** One question. Its job records what it finds, and its result says how it ended. */
export interface Query {
  isHard?: boolean;
  start(settings: SearchOptions): Search<Analysis["status"]>;
}

export const GLANCE_MS = 25;
/** Most questions take less time than a message to the worker, so they are sent many at a time. */
const BATCH = 100;
const FIRST_BUDGET_MS = 600;
const GROWTH = 6;
/** Questions come easiest first, so after this many failures in a row the rest would fail too. */
const MOST_FAILURES = 3;

export function query<Answer extends { status: Analysis["status"] }>(
  start: (settings: SearchOptions) => Search<Answer>,
  record: (answer: Answer) => void,
  isHard?: boolean,
): Query {
  return {
    isHard,
    start(settings) {
      const job = start(settings);
      const result = job.result.then((answer) => {
        record(answer);
        return answer.status;
      });
      return { ...job, result };
    },
  };
}

/** Asks for the value of the first entry, which the others share. */
export function valueQuery(...entries: Entry[]): Query {
  return query(
    (settings) => startAnalysis(entries[0].position, settings),
    (found) => {
      if (found.outcome) for (const entry of entries) entry.proved = found;
    },
    entries[0].isHard,
  );
}

/** Asks until `open` is empty. Each round that leaves some open waits for the reader to go on. */
export async function survey(
  inquiry: Inquiry,
  open: Set<Query>,
  onAnswer: () => void,
): Promise<void> {
  const total = open.size;
  const record = (asked: Query, status: Analysis["status"]): void => {
    if (status !== "out-of-time") open.delete(asked);
    inquiry.fraction = 1 - open.size / total;
    onAnswer();
  };

  const ask = (batch: Query[], budgetMs: number): Promise<unknown> =>
    inquiry.run((settings) => {
      // The worker takes the latest job first.
      const jobs = [...batch].reverse().map((asked) => {
        const job = asked.start(settings);
        return { ...job, result: job.result.then((status) => record(asked, status)) };
      });
      const each = (act: "touch" | "stop" | "cancel") => (priority?: Priority) => {
        for (const job of jobs) job[act](priority);
      };
      const result = Promise.all(jobs.map((job) => job.result));
      return { result, touch: each("touch"), stop: each("stop"), cancel: each("cancel") };
    }, budgetMs);

  inquiry.fraction = 0;
  for (let budgetMs = FIRST_BUDGET_MS; ; budgetMs *= GROWTH) {
    const waiting = [...open];
    while (waiting.length && !inquiry.stopped) await ask(waiting.splice(0, BATCH), GLANCE_MS);
    let failures = 0;
    for (const asked of open) {
      if (inquiry.stopped || failures === MOST_FAILURES) break;
      await ask([asked], budgetMs);
      failures = open.has(asked) ? failures + 1 : 0;
    }
    if (!open.size) return;
    await inquiry.stall("out-of-time");
  }
}

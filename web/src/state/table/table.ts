import type { Options } from "../../api/types.ts";
import type { Field } from "../csv.ts";
import { Inquiry } from "../inquiry.ts";
import { Store } from "../store.ts";
import type { Entry } from "./entry.ts";
import { GLANCE_MS, type Query, survey } from "./survey.ts";

export const TABLE_ATTRIBUTES = [
  "family",
  "rows",
  "columns",
  "length",
  "width",
  "cells",
  "value",
  "label",
  "a",
  "n",
  "m",
] as const;

export type TableAttributes = Partial<Record<(typeof TABLE_ATTRIBUTES)[number], string | null>> & {
  misere?: boolean;
};

/** The attributes that a reader can change. One that is not in force is empty. */
export type Choices = Partial<Record<"width" | "value" | "label" | "a", string>>;

/** The pause between reports, which grows with the table since the cost of drawing it does. */
const REPORT_MS = { least: 120, perQuery: 0.4 };

/** A family of positions. It asks nothing until `start` or `settle` is called. */
export abstract class TableState extends Store {
  readonly inquiry = this.own(new Inquiry({ priority: "background" }));
  entries: Entry[] = [];
  /** Easiest first. */
  protected queries: Query[] = [];

  #open: Set<Query> | undefined;
  #isReportDue = false;

  abstract caption(): string;

  /** What is known so far, under a row of headings. */
  abstract records(): Field[][];

  get choices(): Choices {
    return {};
  }

  /** Whether no question is left to ask. */
  get isComplete(): boolean {
    return this.#open?.size === 0;
  }

  /** Fills the table for a reader, who can stop the search and let it go on. */
  start(): void {
    this.#open = new Set(this.queries);
    survey(this.inquiry, this.#open, () => this.#reportSoon())
      .then(() => this.finish())
      .then(
        () => this.notify(),
        (error) => this.fail(error),
      );
  }

  /** The work that follows once every entry is known. */
  protected async finish(): Promise<void> {}

  /**
   * Fills the table once, for a still figure. Without a time limit no hard entry is searched, so
   * the result does not depend on the speed of the machine.
   */
  async settle({ timeLimitMs, signal, book }: Options = {}): Promise<void> {
    const end = performance.now() + (timeLimitMs ?? Infinity);
    const hard = this.queries.filter(({ isHard }) => isHard);
    for (const asked of this.queries) {
      const budgetMs = asked.isHard ? GLANCE_MS : Infinity;
      await asked.start({ signal, book, budgetMs, timeLimitMs: end - performance.now() }).result;
    }
    if (end < Infinity) {
      for (const asked of hard)
        await asked.start({ signal, book, timeLimitMs: end - performance.now() }).result;
    } else {
      for (const entry of this.entries)
        if (entry.isHard && entry.proved?.basis === "search") entry.proved = undefined;
    }
  }

  #reportSoon(): void {
    if (this.#isReportDue) return;
    this.#isReportDue = true;
    const report = (): void => {
      this.#isReportDue = false;
      this.notify();
    };
    setTimeout(report, REPORT_MS.least + REPORT_MS.perQuery * this.queries.length);
  }
}

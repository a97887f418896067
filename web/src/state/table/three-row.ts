/** The P-positions (a, b, c) of three-row Chomp for one top row a. */

import type { Options, ThreeRowChomp } from "../../api/types.ts";
import { startJob } from "../../engine/index.ts";
import type { Point } from "../../picture/model.ts";
import { WordedError } from "../../text/failure.ts";
import { tableText } from "../../text/table.ts";
import { wholeNumber } from "../attributes.ts";
import type { Field } from "../csv.ts";
import { type Choices, type TableAttributes, TableState } from "./table.ts";

export const LARGEST_A = 10_000;
/** How many P-positions are listed at a time. */
export const PAGE = 24;

export class ThreeRows extends TableState {
  a: number;
  /** Each P-position as x = b and y = c - b, far enough into the cycle to show that it repeats. */
  dots: Point[] = [];
  cycle: number[] = [];
  /** The least b in the cycle. */
  repeatsFrom = Infinity;
  #listedFrom = 0;
  #isChosen: boolean;

  constructor({ a, misere }: TableAttributes) {
    super();
    if (misere) throw new WordedError(() => tableText.noMisere);
    this.a = wholeNumber("a", a || "120", 0, LARGEST_A);
    this.#isChosen = !!a;
  }

  override get isComplete(): boolean {
    return this.dots.length > 0;
  }

  override get choices(): Choices {
    return { a: this.#isChosen ? `${this.a}` : "" };
  }

  override start(budgetMs?: number): void {
    [this.dots, this.inquiry.fraction] = [[], 0];
    this.inquiry.result<ThreeRowChomp>(["threeRowJob", this.a], budgetMs).then(
      (list) => this.#record(list),
      (error) => this.fail(error),
    );
  }

  override async settle({ timeLimitMs, signal }: Options = {}): Promise<void> {
    const job = startJob<ThreeRowChomp>(["threeRowJob", this.a], { timeLimitMs, signal });
    const { status, value } = await job.result;
    if (status === "done" && value) this.#record(value);
  }

  /** A reader who asks for a row is willing to wait for it. */
  setTopRow(a: number): void {
    [this.a, this.#isChosen] = [a, true];
    this.start(Infinity);
    this.notify();
  }

  #record({ differences, cycle }: ThreeRowChomp): void {
    const tail = cycle.length && Math.max(3 * cycle.length, differences.length >> 2, PAGE - 4);
    const repeats = Array.from({ length: tail }, (_, at) => cycle[at % cycle.length]);
    this.dots = [...differences, ...repeats].map((y, at) => ({ x: this.a + at, y }));
    this.cycle = cycle;
    this.repeatsFrom = cycle.length ? this.a + differences.length : Infinity;
    this.turnTo("end");
  }

  get listed(): Point[] {
    return this.dots.slice(this.#listedFrom, this.#listedFrom + PAGE);
  }

  /** The start of a cycle that is worth a plot of its own, or nothing. */
  get closeUp(): Point[] {
    if (this.cycle.length < 2) return [];
    return this.dots
      .slice(this.repeatsFrom - this.a)
      .slice(0, Math.max(PAGE, 3 * this.cycle.length));
  }

  /** "end" is where the list ends, or passes into its cycle. */
  turnTo(page: "first" | "previous" | "next" | "end"): void {
    const index = {
      first: 0,
      previous: this.#listedFrom - PAGE,
      next: this.#listedFrom + PAGE,
      end: this.repeatsFrom - this.a - 6,
    }[page];
    this.#listedFrom = Math.max(0, Math.min(index, this.dots.length - PAGE));
    this.notify();
  }

  triple({ x, y }: Point): string {
    return `(${this.a}, ${x}, ${x + y})`;
  }

  position({ x, y }: Point): string {
    return `chomp ${[x + y, x, this.a].filter(Boolean)}`;
  }

  describe(dot: Point): string {
    return `${this.triple(dot)}: ${tableText.P}, ${tableText.search}`;
  }

  caption(): string {
    const { a, dots, cycle, repeatsFrom: from } = this;
    if (!dots.length) return tableText.working({ a });
    if (!cycle.length) {
      const last = this.triple(dots[dots.length - 1]);
      return `${tableText.finite({ a, count: dots.length })} ${tableText.ends({ last })}`;
    }
    const pattern =
      cycle.length > 1
        ? tableText.periodic({ from, period: cycle.length, cycle: cycle.join(", ") })
        : tableText.constant({ from, difference: cycle[0] });
    return `${tableText.endless({ a })} ${pattern} ${tableText.recurs}`;
  }

  records(): Field[][] {
    return [
      ["position", "a", "b", "c", "difference", "period"],
      ...this.dots.map((dot) => {
        const period = dot.x < this.repeatsFrom ? null : this.cycle.length;
        return [this.position(dot), this.a, dot.x, dot.x + dot.y, dot.y, period];
      }),
    ];
  }
}

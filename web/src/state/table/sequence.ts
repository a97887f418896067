/** Positions by one number, written in lines of such a width that a period stands in columns. */

import { tableText } from "../../text/table.ts";
import { wholeNumber } from "../attributes.ts";
import type { Field } from "../csv.ts";
import { type Entry, fields, HEADINGS } from "./entry.ts";
import { valueQuery } from "./survey.ts";
import { type Choices, type TableAttributes, TableState } from "./table.ts";

export const WIDTHS = { least: 10, most: 40 };
const LONGEST_ROW = 1000;
/** Misère rows do not split into sums, so their search grows fast. */
const EASY_MISERE_ROW = 60;

export interface Period {
  length: number;
  /** The index of the first value that keeps it. */
  start: number;
  proved?: boolean;
}

/** The shortest period that the whole second half of `values` keeps, for more than `evidence`. */
function observedPeriod(values: unknown[], evidence = 50): Period | undefined {
  for (let length = 1; length <= values.length / 4; length++) {
    let start = values.length - length;
    while (start > 0 && values[start - 1] === values[start - 1 + length]) start--;
    if (start <= values.length / 2 && values.length - start > evidence) return { length, start };
  }
  return undefined;
}

export interface SequencePlan {
  entries: Entry[];
  /** The n of the first entry. Without it, n and the columns count from 1. */
  first?: number;
  /** The length of a run that is not yet worth calling a period. */
  evidence?: number;
  /** Whether a theorem makes a period that the entries show last for ever. */
  proves?(period: Period): boolean;
  caption(width: number): string;
  /** Values to a line unless one is chosen: where there is room, and where there is little. */
  widths: [wide: number, narrow: number];
}

export class Sequence extends TableState {
  readonly #plan: SequencePlan;
  #chosenWidth: number | undefined;
  /** How many values a view has room for on a line. */
  room = Infinity;
  letter = "n";

  constructor(plan: SequencePlan, width: TableAttributes["width"]) {
    super();
    this.#plan = plan;
    if (width) this.#chosenWidth = wholeNumber("width", width, WIDTHS.least, WIDTHS.most);
    this.entries = plan.entries;
    this.queries = plan.entries.map((entry) => valueQuery(entry));
  }

  get first(): number {
    return this.#plan.first ?? 1;
  }

  get width(): number {
    return this.#chosenWidth ?? this.usualWidth();
  }

  protected usualWidth(): number {
    const [wide, narrow] = this.#plan.widths;
    return wide <= this.room ? wide : narrow;
  }

  /** What each column adds to the heading of a line. */
  get columns(): number[] {
    const origin = this.#plan.first === undefined ? 1 : 0;
    return this.entries.slice(0, this.width).map((_, at) => origin + at);
  }

  setWidth(width: number): void {
    this.#chosenWidth = width;
    this.notify();
  }

  override get choices(): Choices {
    return { width: `${this.#chosenWidth ?? ""}` };
  }

  get values(): (number | null)[] {
    return this.entries.map(({ proved }) => proved?.grundy ?? null);
  }

  get period(): Period | undefined {
    const { values, entries } = this;
    if (entries.some(({ position }, at) => position && values[at] === null)) return undefined;
    const period = values.at(-1) === null ? undefined : observedPeriod(values, this.#plan.evidence);
    return period && { ...period, proved: this.#plan.proves?.(period) };
  }

  /** For each entry, whether it differs from its like in the period, if that has been reached. */
  get #exceptions(): boolean[] {
    const { values, period: { start = 0, length = 1 } = {} } = this;
    const isShown = start + length <= values.length;
    return values.map(
      (value, at) =>
        isShown &&
        at < start &&
        value !== null &&
        value !== values[at + Math.ceil((start - at) / length) * length],
    );
  }

  /** The entries in lines, each with whether it breaks the period. */
  get lines(): { before: number; cells: { entry: Entry; isException: boolean }[] }[] {
    const { entries, width } = this;
    const exceptions = this.#exceptions;
    const cells = entries.map((entry, at) => ({ entry, isException: exceptions[at] }));
    return Array.from({ length: Math.ceil(cells.length / width) }, (_, line) => ({
      before: (this.#plan.first ?? 0) + line * width,
      cells: cells.slice(line * width, (line + 1) * width),
    }));
  }

  caption(): string {
    const { period } = this;
    const caption = this.#plan.caption(this.width);
    if (!period) return caption;
    const facts = { letter: this.letter, period: period.length, from: period.start + this.first };
    const claim = tableText[period.proved ? "period" : "periodSoFar"](facts);
    return [caption, claim, ...(this.#exceptions.includes(true) ? [tableText.ringed] : [])].join(
      " ",
    );
  }

  records(): Field[][] {
    return [HEADINGS, ...this.entries.map(fields)];
  }
}

export function cramRow(attributes: TableAttributes): Sequence {
  const { misere } = attributes;
  const usual = misere ? EASY_MISERE_ROW : LONGEST_ROW;
  const length = wholeNumber("length", attributes.length || `${usual}`, 1, LONGEST_ROW);
  const entries = Array.from({ length }, (_, at) => ({
    position: `${misere ? "misere " : ""}cram 1x${at + 1}`,
    isHard: at >= usual,
  }));
  const caption = (width: number): string =>
    tableText.rowCaption({ length, width }) + (misere ? ` ${tableText.misere}` : "");
  // A row is the octal game 0.07, to which the theorem of Guy and Smith applies.
  const proves = (period: Period): boolean =>
    !misere && 2 * (period.start + 1 + period.length) + 2 <= length + 1;
  return new Sequence({ entries, caption, widths: [34, 17], proves }, attributes.width);
}

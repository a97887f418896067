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
}

/** The shortest period that the whole second half of `values` keeps. */
function observedPeriod(values: unknown[]): Period | undefined {
  for (let length = 1; length <= values.length / 4; length++) {
    let start = values.length - length;
    while (start > 0 && values[start - 1] === values[start - 1 + length]) start--;
    if (start <= values.length / 2 && values.length - start > 50) return { length, start };
  }
  return undefined;
}

export interface SequencePlan {
  /** For n = 1, 2 and so on. */
  entries: Entry[];
  caption(width: number): string;
  /** Values to a line unless one is chosen: where there is room, and where there is little. */
  widths: [wide: number, narrow: number];
}

export class Sequence extends TableState {
  readonly #plan: SequencePlan;
  #chosenWidth: number | undefined;
  /** How many values a view has room for on a line. */
  room = Infinity;

  constructor(plan: SequencePlan, width: TableAttributes["width"]) {
    super();
    this.#plan = plan;
    if (width) this.#chosenWidth = wholeNumber("width", width, WIDTHS.least, WIDTHS.most);
    this.entries = plan.entries;
    this.queries = plan.entries.map((entry) => valueQuery(entry));
  }

  get width(): number {
    const [wide, narrow] = this.#plan.widths;
    return this.#chosenWidth ?? (wide <= this.room ? wide : narrow);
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
    const { values } = this;
    return values.includes(null) ? undefined : observedPeriod(values);
  }

  /** The entries in lines, each with whether it breaks the period. */
  get lines(): { before: number; cells: { entry: Entry; isException: boolean }[] }[] {
    const { entries, values, period, width } = this;
    const breaks = (at: number, { start, length }: Period): boolean =>
      values[at] !== values[at + Math.ceil((start - at) / length) * length];
    const cells = entries.map((entry, at) => ({
      entry,
      isException: !!period && breaks(at, period),
    }));
    return Array.from({ length: Math.ceil(cells.length / width) }, (_, line) => ({
      before: line * width,
      cells: cells.slice(line * width, (line + 1) * width),
    }));
  }

  caption(): string {
    const { period } = this;
    const caption = this.#plan.caption(this.width);
    if (!period) return caption;
    return `${caption} ${tableText.period({ period: period.length, from: period.start + 1 })}`;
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
  return new Sequence({ entries, caption, widths: [34, 17] }, attributes.width);
}

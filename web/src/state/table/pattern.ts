/** Tables of any pattern: a sequence for one letter, and a grid for two. */

import { LONGEST_SEQUENCE } from "../../api/sequence.ts";
import type { Options, Sequence as Report } from "../../api/types.ts";
import { type JobCall, rules, startJob } from "../../engine/index.ts";
import { WordedError } from "../../text/failure.ts";
import { tableText } from "../../text/table.ts";
import { wholeNumber } from "../attributes.ts";
import type { Field } from "../csv.ts";
import { type Entry, fields, HEADINGS } from "./entry.ts";
import { Grid } from "./grid.ts";
import { type Period, Sequence, WIDTHS } from "./sequence.ts";
import { type Query, valueQuery } from "./survey.ts";
import type { TableAttributes } from "./table.ts";

const LARGEST = 2 ** 32 - 1;
const LONGEST_SIDE = 40;
const MOST_CELLS = 1000;
/** How many values are searched for a proof of the period: for a reader, and for a still figure. */
const SOUGHT = { live: 1_000_000, still: 20_000 };
/** A position with more moves may take long, unless its game has a theorem. */
const EASY_MOVES = 50;

/** The first and the last number of a range such as "0-12", which holds at most `most`. */
function range(attribute: string, text: string, most: (first: number) => number): [number, number] {
  const [, from = text, to = from] = /^(.+?)(?:[-\u2013\u2026]|\.\.+)(.+)$/.exec(text) ?? [];
  const first = wholeNumber(attribute, from, 0, LARGEST);
  return [first, wholeNumber(attribute, to, first, Math.min(LARGEST, first + most(first) - 1))];
}

function numbers(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

/** Numbers that make no position have an entry without one. */
function entryAt(pattern: string, n: number, m: number, isEasy = false): Entry {
  const position = rules.patternAt(pattern, n, m);
  return { position, isHard: !isEasy && !!position && rules.moveCount(position) > EASY_MOVES };
}

function queriesOf(entries: Entry[]): Query[] {
  return entries.flatMap((entry) => (entry.position ? valueQuery(entry) : []));
}

function patternGrid(pattern: string, attributes: TableAttributes): Grid {
  const side = (letter: "n" | "m"): number[] => {
    const ranges = (attributes[letter] || "0-12").split(",", LONGEST_SIDE + 1);
    const all = new Set(ranges.flatMap((it) => numbers(...range(letter, it, () => LONGEST_SIDE))));
    if (all.size > LONGEST_SIDE || ranges.length > LONGEST_SIDE)
      throw new WordedError(() => tableText.tooMany({ attribute: letter, most: LONGEST_SIDE }));
    return [...all].sort((a, b) => a - b);
  };
  return new Grid({
    rows: side("n"),
    columns: side("m"),
    corner: ["n\\m", () => tableText.patternCorner],
    caption: () => tableText.gridCaption({ pattern }),
    entry: (n, m) => entryAt(pattern, n, m),
    queries: queriesOf,
    headings: ["n", "m", ...HEADINGS],
    fields: (cell) => [cell.row, cell.column, ...fields(cell)],
  });
}

export class PatternSequence extends Sequence {
  readonly #pattern: string;
  readonly #last: number;
  readonly #hasTheorem: boolean;
  /** The values from n = 0, where the range has more than the cells show. */
  #all: Report["values"] | undefined;
  #period: Report["period"] = null;
  /** How many values have been searched for a proof. */
  #searched = 0;

  constructor(pattern: string, letter: "n" | "m", attributes: TableAttributes) {
    const hasTheorem = rules.hasPeriodTheorem(pattern);
    const text = attributes[letter] || (hasTheorem ? "0-199" : "0-59");
    const [first, last] = range(letter, text, (from) =>
      Math.max(MOST_CELLS, LONGEST_SEQUENCE - from),
    );
    const entries = numbers(first, Math.min(last, first + MOST_CELLS - 1)).map((n) =>
      entryAt(pattern, n, n, hasTheorem),
    );
    const caption = (width: number): string =>
      tableText.patternCaption({ pattern, letter, first, last, width });
    super({ entries, caption, widths: [20, 10], first, evidence: 8 }, attributes.width);
    this.queries = queriesOf(entries);
    [this.letter, this.#pattern, this.#last, this.#hasTheorem] = [
      letter,
      pattern,
      last,
      hasTheorem,
    ];
  }

  get #isLong(): boolean {
    return this.#last - this.first >= MOST_CELLS;
  }

  override get isComplete(): boolean {
    return super.isComplete && (!this.#isLong || !!this.#all);
  }

  /** The values of the whole range, as far as they are known. */
  get plotted(): (number | null)[] {
    return this.#all?.slice(this.first) ?? this.values;
  }

  override get period(): Period | undefined {
    const found = this.#period;
    if (!found) return this.#isLong ? undefined : super.period;
    return { ...found, start: found.start - this.first };
  }

  /** Unless one is chosen, a width that sets the period in columns. */
  protected override usualWidth(): number {
    const { length = 10 } = this.period ?? {};
    const width = length * Math.floor(Math.min(this.room, Math.max(24, length)) / length);
    return width >= WIDTHS.least && width <= WIDTHS.most ? width : super.usualWidth();
  }

  override caption(): string {
    const isUnproved = this.#searched && !this.#period?.proved;
    return [
      super.caption(),
      ...(isUnproved ? [tableText.unproved({ count: this.#searched })] : []),
      ...(this.#isLong ? [tableText.firstCells({ count: MOST_CELLS })] : []),
    ].join(" ");
  }

  override records(): Field[][] {
    const { first, letter } = this;
    if (this.#all) return [[letter, "grundy"], ...this.plotted.map((it, at) => [first + at, it])];
    return [[letter, ...HEADINGS], ...this.entries.map((it, at) => [first + at, ...fields(it)])];
  }

  protected override finish(): Promise<void> {
    return this.#search(SOUGHT.live, true, (call) => {
      this.inquiry.fraction = 0;
      const report = this.inquiry.result<Report>(call);
      this.notify();
      return report;
    });
  }

  override async settle(options: Options = {}): Promise<void> {
    const { timeLimitMs = Infinity, signal, book = true } = options;
    const end = performance.now() + timeLimitMs;
    await super.settle(options);
    await this.#search(SOUGHT.still, book, async (call) => {
      const job = startJob<Report>(call, { signal, timeLimitMs: end - performance.now() });
      const { status, value } = await job.result;
      return status === "done" ? value : null;
    });
  }

  /** Finds the values that have no cell, and then looks further for a proof of the period. */
  async #search(
    sought: number,
    book: boolean,
    ask: (call: JobCall) => Promise<Report | null>,
  ): Promise<void> {
    if (this.#isLong) {
      const report = await ask(["sequenceJob", this.#pattern, this.#last + 1, false, book]);
      [this.#all, this.#period] = [report?.values, report?.period ?? null];
    }
    if (!this.#hasTheorem || this.#period?.proved) return;
    const count = Math.max(sought, this.#all?.length ?? 0);
    const report = await ask(["sequenceJob", this.#pattern, count, true, book]);
    if (report) [this.#period, this.#searched] = [report.period, count];
  }
}

/** Throws on a bad pattern or attribute. */
export function patternTable(attributes: TableAttributes): Grid | PatternSequence {
  const written = attributes.family?.trim() ?? "";
  const letters = rules.patternLetters(written);
  const pattern = attributes.misere && !/mis.re/i.test(written) ? `misere ${written}` : written;
  rules.patternLetters(pattern);
  if (letters === "nm") return patternGrid(pattern, attributes);
  return new PatternSequence(pattern, letters as "n" | "m", attributes);
}

/** Positions by two numbers, one for the row and one for the column. */

import type { Phrase } from "../../text/messages.ts";
import type { Field } from "../csv.ts";
import type { Entry } from "./entry.ts";
import type { Query } from "./survey.ts";
import { TableState } from "./table.ts";

export interface Cell extends Entry {
  row: number;
  column: number;
  /** Of a Chomp bar: all its winning first bites, once all are known. */
  bites?: { move: string; row: number; column: number }[];
}

export interface GridPlan {
  rows: number[];
  columns: number[];
  /** What stands where the headings meet, and the same in words. */
  corner: [sign: string, meaning: Phrase];
  caption: Phrase;
  /** Whether each cell is drawn as a bar with its bites. */
  hasBites?: boolean;
  entry(row: number, column: number): Entry;
  /** The questions about the cells, which come smallest first. */
  queries(cells: Cell[]): Query[];
  headings: string[];
  fields(cell: Cell): Field[];
}

export class Grid extends TableState {
  readonly plan: GridPlan;
  readonly lines: Cell[][];

  constructor(plan: GridPlan) {
    super();
    this.plan = plan;
    this.lines = plan.rows.map((row) =>
      plan.columns.map((column) => ({ ...plan.entry(row, column), row, column })),
    );
    this.entries = this.lines.flat();
    this.queries = plan.queries(
      this.lines.flat().sort((a, b) => a.row * a.column - b.row * b.column),
    );
  }

  caption(): string {
    return this.plan.caption();
  }

  records(): Field[][] {
    return [this.plan.headings, ...this.lines.flat().map(this.plan.fields)];
  }

  /** The table cut into equal bands of at most `most` columns, to stand one under another. */
  bands(most: number): Cell[][][] {
    const { length } = this.plan.columns;
    const width = Math.ceil(length / Math.ceil(length / Math.max(1, most)));
    return Array.from({ length: Math.ceil(length / width) }, (_, band) =>
      this.lines.map((line) => line.slice(band * width, (band + 1) * width)),
    );
  }
}

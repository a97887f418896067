/** How the games that can be drawn by pointing are drawn. Any other game is typed. */

import { contentsOf, movesAt, type Part, type Spot, sceneOf } from "../../boards/scene.ts";
import { bare } from "./notation.ts";

export type Dimension = "heaps" | "rows" | "columns";
export type Size = Partial<Record<Dimension, number>>;

/** Each edit gives the notation of the new part. */
export interface Pen {
  hint: "drawHeaps" | "drawBar" | "drawBoard";
  size(part: Part): Size;
  resized(part: Part, size: Required<Size>): string;
  picked(part: Part, spot: Spot): string;
  cleared(part: Part): string;
}

/** Beyond this no shape is worth writing out: the engine will name its limit. */
const MOST_WRITTEN = 20_000;

function listOf<Item>(length: number, item: (index: number) => Item): Item[] {
  return Array.from({ length: Math.min(length, MOST_WRITTEN) }, (_, index) => item(index));
}

const heaps: Pen = {
  hint: "drawHeaps",
  size: (part) => ({ heaps: contentsOf(part).sizes.length }),
  resized(part, size) {
    const { sizes } = contentsOf(part);
    return `nim ${listOf(size.heaps, (heap) => sizes[heap] ?? 3)}`;
  },
  picked(part, { row, column }) {
    const { sizes } = contentsOf(part);
    return `nim ${sizes.with(row, sizes[row] === column + 1 ? column : column + 1)}`;
  },
  cleared: (part) => `nim ${contentsOf(part).sizes.map(() => 0)}`,
};

const bar: Pen = {
  hint: "drawBar",
  size(part) {
    const { sizes } = contentsOf(part);
    return { rows: sizes.length, columns: sizes[0] };
  },
  /** The bites stay: full rows grow with the bar, and new rows are as long as the last. */
  resized(part, { rows, columns }) {
    const { sizes } = contentsOf(part);
    if (rows > MOST_WRITTEN) return `chomp ${rows}x${columns}`;
    const fitted = sizes.map((size) => (size === sizes[0] ? columns : Math.min(size, columns)));
    return `chomp ${listOf(rows, (row) => fitted[row] ?? fitted.at(-1))}`;
  },
  picked(part, { row, column }) {
    const { sizes } = contentsOf(part);
    const [bite] = movesAt(bare(part), { part: 0, row, column });
    if (bite !== undefined) return sceneOf(bare(part), [bite]).position;
    const filled = (at: number): number => Math.max(sizes[at] ?? 0, at <= row ? column + 1 : 0);
    return `chomp ${listOf(Math.max(sizes.length, row + 1), filled)}`;
  },
  cleared(part) {
    const { rows, columns } = bar.size(part);
    return `chomp ${rows}x${columns}`;
  },
};

/** The board at a size, with one cell turned over. New cells are free. */
function redrawn(part: Part, rows: number, columns: number, turned?: Spot): string {
  if (rows * columns > MOST_WRITTEN) return `cram ${rows}x${columns}`;
  const old = contentsOf(part);
  const cell = (row: number, column: number): string => {
    const wasCovered = column < old.columns && old.cells[row * old.columns + column] === "#";
    return wasCovered === (row === turned?.row && column === turned.column) ? "." : "#";
  };
  const line = (row: number): string => listOf(columns, (column) => cell(row, column)).join("");
  return `cram ${listOf(rows, line).join("/")}`;
}

const board: Pen = {
  hint: "drawBoard",
  size(part) {
    const { rows, columns } = contentsOf(part);
    return { rows, columns };
  },
  resized: (part, { rows, columns }) => redrawn(part, rows, columns),
  picked(part, spot) {
    const { rows, columns } = contentsOf(part);
    return redrawn(part, rows, columns, spot);
  },
  cleared(part) {
    const { rows, columns } = contentsOf(part);
    return `cram ${rows}x${columns}`;
  },
};

export const PENS: Partial<Record<string, Pen>> = { nim: heaps, chomp: bar, cram: board };

/** The game that is drawn as a diagram, in an editor of its own. */
export const DIAGRAM = "poset";

/** The games that are drawn as graphs, each with its emptiest position. */
export const GRAPHS: Partial<Record<string, string>> = {
  hackenbush: "hackenbush empty",
  digraph: "digraph a at a",
};

/** What can be added to a sum by a click, and what it starts as. */
export const NEW_PARTS = {
  nim: "nim 3",
  chomp: "chomp 2x3",
  cram: "cram 3x3",
  [DIAGRAM]: "poset a<b, a<c",
  hackenbush: "hackenbush 0-a, a-b, a-c",
  digraph: "digraph a->b, a->c, b->c at a",
};

export function cleared(part: Part): string {
  if (part.game === DIAGRAM) return "poset empty";
  return PENS[part.game]?.cleared(part) ?? GRAPHS[part.game] ?? bare(part);
}

/** Writes the notation of edited positions. The engine then reads it like any typed text. */

import { moveAt, type Part, type Scene, type Spot, sceneOf } from "../boards/scene.ts";

export type RuleName = "normal" | "misere" | "no-mirror";

export function ruleOf(scene: Scene): RuleName {
  if (scene.noMirror) return "no-mirror";
  return scene.misere ? "misere" : "normal";
}

/** A part's notation without the words that belong to the whole position. */
export function bare({ position }: Part): string {
  return position.replace(/^misere /, "").replace(/ no-mirror.*$/, "");
}

export function compose(parts: string[], misere: boolean, noMirror: boolean): string {
  return `${misere ? "misere " : ""}${parts.join(" + ")}${noMirror ? " no-mirror" : ""}`;
}

/** Rows and columns; for Nim, the heaps and the largest of them. */
export function sizeOf(part: Part): [rows: number, columns: number] {
  switch (part.game) {
    case "nim":
      return [part.heaps.length, Math.max(...part.heaps)];
    case "chomp":
      return [part.rows.length, part.rows[0]];
    case "cram":
      return [part.rows, part.columns];
    case "poset":
      return [0, 0];
  }
}

function cramText(
  rows: number,
  columns: number,
  isFree: (row: number, column: number) => boolean,
): string {
  const line = (_: unknown, row: number): string =>
    Array.from({ length: columns }, (_, column) => (isFree(row, column) ? "." : "#")).join("");
  return `cram ${Array.from({ length: rows }, line).join("/")}`;
}

/** Beyond this no shape is worth writing out: the plain size gets the engine's message on limits. */
const MOST_WRITTEN = 20_000;

export function resized(part: Part, rows: number, columns: number): string {
  switch (part.game) {
    case "nim":
      return `nim ${Array.from({ length: Math.min(rows, MOST_WRITTEN) }, (_, heap) => part.heaps[heap] ?? 3)}`;
    case "chomp":
      return `chomp ${rows}x${columns}`;
    case "cram":
      if (rows * columns > MOST_WRITTEN) return `cram ${rows}x${columns}`;
      return cramText(
        rows,
        columns,
        (row, column) => column >= part.columns || part.cells[row * part.columns + column] !== "#",
      );
    case "poset":
      return bare(part);
  }
}

/** The part after a click on one of its places. */
export function clicked(part: Part, { row, column }: Spot): string {
  switch (part.game) {
    case "nim":
      return `nim ${part.heaps.with(row, part.heaps[row] === column + 1 ? column : column + 1)}`;
    case "chomp": {
      const bite = moveAt(bare(part), { part: 0, row, column });
      if (bite !== undefined) return sceneOf(bare(part), [bite]).position;
      const filled = (_: unknown, at: number): number =>
        Math.max(part.rows[at] ?? 0, at <= row ? column + 1 : 0);
      return `chomp ${Array.from({ length: Math.max(part.rows.length, row + 1) }, filled)}`;
    }
    case "cram":
      return cramText(
        part.rows,
        part.columns,
        (y, x) => (part.cells[y * part.columns + x] === ".") !== (y === row && x === column),
      );
    case "poset":
      return bare(part);
  }
}

/** The part with empty places drawn around it, for clicking it larger. */
export function withRoom(part: Part): Part {
  const [rows, columns] = sizeOf(part);
  if (part.game === "nim")
    return { ...part, start: part.heaps.map(() => Math.max(columns + 1, 8)) };
  if (part.game !== "chomp") return part;
  return { ...part, start: new Array(Math.max(rows + 1, 5)).fill(Math.max(columns + 1, 8)) };
}

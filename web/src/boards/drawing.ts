/** Each game's own drawing, as it comes from the solver's `picture/drawing.rs`. */

import { rules } from "../engine/index.ts";
import type { Box, Point, Shape, Size } from "../picture/model.ts";
import { written } from "../text/messages.ts";
import type { BoardOptions } from "./layout.ts";
import { type Message, overlap, type Scene, type Spot } from "./scene.ts";

/** Something that can be pointed at, highlighted, painted and written on. */
export interface Piece {
  spot: Spot;
  name: string;
  area: Box;
  /** Where a badge on it goes. */
  anchor: Point;
  gone: boolean;
  /** Whether something is drawn in its middle. */
  busy: boolean;
  /** For a piece that is a line: the path to highlight in place of its area. */
  line: string | null;
}

/** The rows, or the columns, that are in view. */
export interface Lines {
  total: number;
  first: number;
  count: number;
}

export interface Drawing extends Size {
  /** The shapes that paint covers, and those that stand on it. */
  back: Shape[];
  front: Shape[];
  pieces: Piece[];
  ground: "paper" | "cells" | "dark";
  /** The radius of a highlight's corners. */
  radius: number;
  rows: Lines;
  columns: Lines;
  caption: Message | null;
  /** The key of its own sentence about the keyboard. */
  keys: string | null;
}

/** The drawing of each part. Listing the pieces takes time, so it is done only on request. */
export function drawingsOf(scene: Scene, options: BoardOptions, withPieces: boolean): Drawing[] {
  const { look = "", orientation = "", viewports = [] } = options;
  const { coordinates, counts, numbers, thumbnail, room, values } = options;
  const flags = [
    coordinates,
    counts,
    numbers === false,
    thumbnail,
    room,
    withPieces,
    values,
  ].reduce((bits, flag, index) => (flag ? bits | (1 << index) : bits), 0);
  const firsts = Uint32Array.from(viewports.flatMap(({ row, column }) => [row, column]));
  const { start, moves } = scene;
  const drawings: Drawing[] = rules.drawings(start, moves, look, orientation, flags, firsts);
  drawings.forEach(({ front, pieces }, part) => {
    for (const { spot } of pieces) spot.part = part;
    // Rust leaves numbers as they are, since each language writes them in its own way.
    for (const shape of front) if (shape.kind === "text") shape.text = written(shape.text);
  });
  return drawings;
}

export function isOversized({ rows, columns }: Drawing): boolean {
  return rows.count < rows.total || columns.count < columns.total;
}

const rowsOf = new WeakMap<Drawing, Piece[][]>();

/** The pieces in view at some spots, in the order of the spots. */
export function piecesAt(drawing: Drawing, spots: Spot[]): Piece[] {
  const rows = rowsOf.get(drawing) ?? [];
  if (!rows.length) {
    for (const piece of drawing.pieces) {
      rows[piece.spot.row] ??= [];
      rows[piece.spot.row].push(piece);
    }
    rowsOf.set(drawing, rows);
  }
  return spots.flatMap((spot) => rows[spot.row]?.filter((own) => overlap(own.spot, spot)) ?? []);
}

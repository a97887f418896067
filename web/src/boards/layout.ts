/** What a view can ask of a board's picture. */

import type { Box, Point } from "../picture/model.ts";
import type { Spot } from "./scene.ts";

/** The side of one cell, in the units of a picture. */
export const CELL = 40;

export const LOOKS = ["dominoes", "dots", "crosses", "cells"] as const;
export type Look = (typeof LOOKS)[number];

/** The corners in which a board's first piece, such as Chomp's poison, can be drawn. */
export const ORIENTATIONS = ["bottom-left", "top-left", "bottom-right", "top-right"] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

export const PAINTS = ["red", "blue", "yellow", "green", "grey"] as const;
export type Paint = (typeof PAINTS)[number];

/** A number is a tint, for telling regions apart. From 6 on they are one plain grey. */
export type Tone = "focus" | "win" | "red" | "blue" | "preview" | number;

/** Something drawn over a board: a highlight if it has a tone, a badge if it has a label. */
export interface Mark {
  /** Marks what this move removes. With a label, only the badge is drawn, where the move is made. */
  move?: string;
  spots?: Spot[];
  tone?: Tone;
  label?: string;
  /** Makes a tint a region with an outline, and these lines written into it, the first the largest. */
  writing?: string[];
  /** What is told of a move when it is pointed at. A number is the value that a losing one leaves. */
  proved?: "winning" | "losing" | number;
}

/** What an author has put on the piece of this name. */
export interface Annotation<Value> {
  part: number;
  name: string;
  value: Value;
}

/** The first row and column drawn of a board too large to show whole. */
export interface Viewport {
  row: number;
  column: number;
}

export interface BoardOptions {
  look?: Look;
  coordinates?: boolean;
  orientation?: Orientation;
  /** Writes the size of each heap or row. */
  counts?: boolean;
  /** False leaves out the numbers of the moves played. */
  numbers?: boolean;
  paint?: Annotation<Paint>[];
  labels?: Annotation<string>[];
  marks?: Mark[];
  /** Leaves out what cannot be read at a small size. */
  thumbnail?: boolean;
  /** Written large into the pieces that are left, as a tree writes a nimber. */
  inscription?: string;
  /** Writes the values that a theorem gives to pieces, such as the nimbers of vertices. */
  values?: boolean;
  /** Draws empty places round the pieces, for an editor to fill. */
  room?: boolean;
  /** One for each part, as a reader has slid them. */
  viewports?: Viewport[];
}

export function centre(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function enclose(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The first of the items that score least. One that scores Infinity is never chosen. */
export function least<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  let [best, lowest]: [Item | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const own = score(item);
    if (own < lowest) [best, lowest] = [item, own];
  }
  return best;
}

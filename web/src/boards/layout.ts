import type { SVGTemplateResult } from "lit";
import type { Spot } from "./scene.ts";

/** The side of one cell, in the units of a picture. */
export const CELL = 40;

export const LOOKS = ["dominoes", "dots", "crosses", "cells"] as const;
export type Look = (typeof LOOKS)[number];

/** The corners in which Chomp's poisoned square can be drawn. */
export const ORIENTATIONS = ["bottom-left", "top-left", "bottom-right", "top-right"] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

/** A number is one of six tints, for telling regions apart. */
export type Tone = "focus" | "win" | "red" | "blue" | "preview" | number;

/** Something drawn over a board: a highlight if it has a tone, a badge if it has a label. */
export interface Mark {
  /** Marks what this move removes. With a label, only the badge is drawn, where the move is made. */
  move?: string;
  spots?: Spot[];
  tone?: Tone;
  label?: string;
  /** For a move: words that are added to its description when it is pointed at. */
  remark?: string;
}

/** The first row and column drawn, and how many at most, of a board too large to show whole. */
export interface Viewport {
  row: number;
  column: number;
  size: number;
}

export interface BoardOptions {
  look?: Look;
  coordinates?: boolean;
  orientation?: Orientation;
  marks?: Mark[];
  /** Leaves out what cannot be read at a small size. */
  thumbnail?: boolean;
  viewport?: Viewport;
}

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Picture {
  width: number;
  height: number;
  body: SVGTemplateResult;
}

/** A row and column within one part of a position. */
export type Place = Pick<Spot, "row" | "column" | "length">;

/** The picture of one game, with the geometry that marks, pointers and keys need. */
export interface Layout extends Picture {
  /** The corner radius of a highlight. */
  radius: number;
  /** Null if the place is out of view. */
  box(place: Place): Box | null;
  /** Where the badge of a move made here goes, if not in the middle of its box. */
  badge?(place: Place): Point | null;
  placeAt(point: Point): Place | null;
  /** The place one step away on the screen, or the same place at an edge. */
  step(place: Place, direction: Point): Place;
}

export function centre(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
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

/** Path data for a box, shrunk by `inset` on each side and with rounded corners. */
export function outline(box: Box, inset: number, radius: number): string {
  const r = Math.min(radius, Math.min(box.width, box.height) / 2 - inset);
  const across = box.width - 2 * (inset + r);
  const down = box.height - 2 * (inset + r);
  const arc = (x: number, y: number): string => (r ? `a${r} ${r} 0 0 1 ${x} ${y}` : "");
  return (
    `M${box.x + inset + r} ${box.y + inset}h${across}${arc(r, r)}v${down}${arc(-r, r)}` +
    `h${-across}${arc(-r, -r)}v${-down}${arc(r, -r)}z`
  );
}

/** Path data for the same shape in each of many boxes. */
export function trace(boxes: Box[], shape: (box: Box) => string): string {
  return boxes.map(shape).join("");
}

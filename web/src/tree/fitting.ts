/** Fits a tree into the room that there is: which layout it gets, and at what scale it shows. */

import type { Box, Point, Size } from "../picture/model.ts";
import { fan } from "./fan.ts";
import { type Figure, type Look, layered, NARROW } from "./figure.ts";
import type { Direction } from "./layout.ts";
import type { Shown } from "./outline.ts";

/** The column of an article, for which a still picture is laid out. */
export const COLUMN: Size = { width: 600, height: Infinity };

export const MOST_SCALE = 1.15;
/** A scale at which text is read with ease. */
const EASY = 0.8;
/** A tree with more edges is laid out only once, since it would fit no room anyway. */
const FEW_EDGES = 150;

/** Whether its layout takes no heed of the room's height. */
export function isLarge(all: Shown[]): boolean {
  return all.reduce((sum, { options }) => sum + options.length, 0) > FEW_EDGES;
}

/** The scale at which all of something is in view. */
export function wholeScale({ width, height }: Size, room: Size): number {
  return Math.min(room.width / width, room.height / height);
}

/**
 * The first layout that suits `room`. Without a `direction` the tree grows down, unless that
 * would scroll sideways and across would not.
 */
export function fitted(all: Shown[], look: Look, room: Size, direction?: Direction): Figure {
  const isNarrow = room.width < NARROW;
  if (isLarge(all)) return layered(all, look, direction ?? (isNarrow ? "right" : "down"), isNarrow);

  const roomy = layered(all, look, direction ?? "down", false);
  const isLegible = (figure: Figure): boolean => wholeScale(figure, room) >= figure.legible;
  const isSlim = (figure: Figure): boolean => figure.width <= room.width;
  const isEasy = (figure: Figure): boolean => wholeScale(figure, room) >= EASY;
  if (isSlim(roomy) && isEasy(roomy)) return roomy;
  const compact = layered(all, look, roomy.direction, true);
  if (isEasy(compact)) return compact;
  const isStar = all.slice(1).every(({ parent, options }) => parent && !options.length);
  if (isStar && all.length > 2) {
    const wrapped = fan(all[0], look, room);
    const lacksNames = look.named && !wrapped.edges[0].lines.length;
    if (!lacksNames && wrapped.cards.get(all[1])?.frame.scale && isLegible(wrapped)) return wrapped;
    // Rather than lose its boards or its moves, it scrolls down.
    return fan(all[0], look, { width: room.width, height: Infinity });
  }
  if (isSlim(roomy) && !isLegible(compact)) return roomy;
  if (direction || compact.width * compact.legible <= room.width) return compact;
  const across = layered(all, look, "right", false);
  if (isSlim(across) && isEasy(across)) return across;
  const turned = layered(all, look, "right", true);
  return (isNarrow ? turned.width < compact.width : isLegible(turned)) ? turned : compact;
}

/**
 * The scale before any zooming. A tree that is not legible as a whole is either shown `whole` all
 * the same, or scrolls. On a phone it may become `marks`, so as not to scroll sideways.
 */
export function usualScale(
  figure: Figure,
  room: Size,
  orElse: "whole" | "marks" | "scroll",
): number {
  const whole = Math.min(wholeScale(figure, room), MOST_SCALE);
  if (whole >= figure.legible || orElse === "whole") return whole;
  // A scroll bar takes some of the width.
  const byWidth = Math.min((room.width - 12) / figure.width, 0.9);
  return orElse === "marks" && room.width < NARROW
    ? byWidth
    : Math.max(byWidth, byWidth < figure.legible ? EASY : 0);
}

/** Below this scale, nodes are marks and edges have no names. */
export function markScale({ legible }: Figure): number {
  return legible * 0.9;
}

/** The scale along each axis. Marks have no shape to keep, so they spread out over the room. */
export function stretch(figure: Figure, scale: number, room: Size): Point {
  const along = (space: number, length: number): number =>
    Math.max(scale, Math.min(markScale(figure), space / length));
  return { x: along(room.width, figure.width), y: along(room.height, figure.height) };
}

/** The box around a node and its options. */
export function familyBox({ cards }: Figure, shown: Shown): Box {
  const family = [shown, ...shown.options.map(({ to }) => to)];
  const boxes = family.flatMap((each) => cards.get(each)?.box ?? []);
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

/** The pictures inside a table, which are the same on the screen and in a file. */

import { picture } from "../boards/picture.ts";
import { sceneOf } from "../boards/scene.ts";
import { group, type Picture, type Point } from "../picture/model.ts";
import type { PatternSequence } from "../state/table/pattern.ts";
import type { ThreeRows } from "../state/table/three-row.ts";
import { tableText } from "../text/table.ts";
import { plot } from "./plot.ts";

export const DIFFERENCE = "c \u2212 b";

export function regionSketch(position: string): Picture {
  const { width, height, shapes } = picture(sceneOf(position), { look: "cells", thumbnail: true });
  return { width: width / 3, height: height / 3, shapes: [group(shapes, { scale: 1 / 3 })] };
}

export function threeRowPlot(
  table: ThreeRows,
  width: number,
  isCloseUp = false,
): ReturnType<typeof plot> {
  return plot({
    width,
    height: isCloseUp ? 144 : 240,
    dots: isCloseUp ? table.closeUp : table.dots,
    axes: ["b", DIFFERENCE],
    band: { from: table.repeatsFrom, label: tableText.repeating },
  });
}

/** A long sequence is thinned to one dot for each of this many columns and rows. */
const GRAIN = { across: 200, up: 40 };

/** A pattern's values against n, once there are some. */
export function patternPlot(
  table: PatternSequence,
  width: number,
): ReturnType<typeof plot> | undefined {
  const { plotted, first, period, letter } = table;
  const most = plotted.reduce((high: number, value) => Math.max(high, value ?? 0), 1);
  const dots = new Map<number, Point>();
  plotted.forEach((y, at) => {
    if (y === null) return;
    const column = Math.floor((at * GRAIN.across) / plotted.length);
    const key = plotted.length > 1000 ? column * 64 + Math.round((y * GRAIN.up) / most) : at;
    if (!dots.has(key)) dots.set(key, { x: first + at, y });
  });
  if (dots.size < 2) return undefined;
  const band = period && {
    from: first + period.start,
    label: period.proved ? tableText.repeating : tableText.repeatingSoFar,
  };
  return plot({ width, height: 200, dots: [...dots.values()], axes: [letter, "G"], band });
}

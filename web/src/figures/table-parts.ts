/** The pictures inside a table, which are the same on the screen and in a file. */

import { picture } from "../boards/picture.ts";
import { sceneOf } from "../boards/scene.ts";
import { group, type Picture } from "../picture/model.ts";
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

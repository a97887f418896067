/** The plots and sketches of tables. */

import {
  type Box,
  type Picture,
  type Point,
  path,
  rect,
  type Shape,
  type Size,
  text,
} from "../picture/model.ts";
import type { Cell } from "../state/table/grid.ts";
import { written } from "../text/messages.ts";

export interface PlotPlan extends Size {
  /** In ascending x. */
  dots: Point[];
  axes: [across: string, up: string];
  /** The dots from this x on stand on a shaded band, under its label. */
  band?: { from: number; label: string };
}

/** A dot, where it is drawn, and the area in which a pointer means it. */
export interface PlotTarget {
  dot: Point;
  centre: Point;
  area: Box;
}

const MARGIN = { top: 24, right: 12, bottom: 38, left: 48 };
const MOST_LARGE_DOTS = 200;
/** In a crowded plot, a square of this side has one target. */
const TARGET_SIDE = 8;

/** Round numbers between `least` and `most`, about `count` of them. */
function ticks(least: number, most: number, count: number): number[] {
  const rough = Math.max(1, (most - least) / count);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const marks: number[] = [];
  for (let mark = Math.ceil(Math.max(0, least) / step) * step; mark <= most; mark += step)
    marks.push(mark);
  return marks;
}

/** Maps the range of `values`, with a margin, on to the range from `start` to `end`. */
function scale(
  values: number[],
  start: number,
  end: number,
  count: number,
): { at(value: number): number; ticks: number[] } {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(0.6, (most - least) / 30);
  const share = (value: number): number => (value - least + margin) / (most - least + 2 * margin);
  return {
    at: (value) => Math.round(10 * (start + (end - start) * share(value))) / 10,
    ticks: ticks(least - margin, most + margin, count),
  };
}

export function plot({
  dots,
  axes,
  band,
  width,
  height,
}: PlotPlan): Picture & { targets: PlotTarget[] } {
  const { top, left } = MARGIN;
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const across = scale(
    dots.map(({ x }) => x),
    left,
    right,
    Math.min(5, width / 90),
  );
  const up = scale(
    dots.map(({ y }) => y),
    bottom,
    top,
    Math.min(5, height / 40),
  );
  const isCrowded = dots.length > MOST_LARGE_DOTS;
  const from = band?.from ?? Infinity;
  const scatter = (tone: string, some: Point[]): Shape =>
    path(
      `scatter ${tone} ${isCrowded ? "thick" : ""}`,
      some.map(({ x, y }) => `M${across.at(x)} ${up.at(y)}h.01`).join(""),
    );
  const bandLeft = Math.max(left, across.at(from - 0.5));
  const shapes = [
    ...(band && bandLeft < right
      ? [
          rect("panel", { x: bandLeft, y: top, width: right - bandLeft, height: bottom - top }),
          text("move", { x: right, y: top - 12 }, band.label, "end"),
        ]
      : []),
    path("rule", up.ticks.map((y) => `M${left} ${up.at(y)}H${right}`).join("")),
    ...up.ticks.map((y) => text("move", { x: left - 6, y: up.at(y) }, written(y), "end")),
    ...across.ticks.map((x) => text("move", { x: across.at(x), y: bottom + 12 }, written(x))),
    text("axis", { x: left - 6, y: top - 12 }, axes[1], "end"),
    text("axis", { x: right, y: bottom + 28 }, axes[0], "end"),
    scatter(
      "ink",
      dots.filter(({ x }) => x < from),
    ),
    scatter(
      "accent",
      dots.filter(({ x }) => x >= from),
    ),
  ];

  const targets = new Map<string, PlotTarget>();
  const snap = (length: number): number => length - (length % TARGET_SIDE);
  for (const dot of dots) {
    const centre = { x: across.at(dot.x), y: up.at(dot.y) };
    const x = across.at(dot.x - 0.5);
    const area = isCrowded
      ? { x: snap(centre.x), y: snap(centre.y), width: TARGET_SIDE, height: TARGET_SIDE }
      : { x, y: top, width: across.at(dot.x + 0.5) - x, height: bottom - top };
    targets.set(`${area.x} ${area.y}`, { dot, centre, area });
  }
  return { width, height, shapes, targets: [...targets.values()] };
}

/** A Chomp bar in outline, with what each winning bite takes left pale. All share one scale. */
export function barSketch(
  { row: rows, column: columns, bites = [] }: Cell,
  widest: number,
): Picture {
  const width = 42;
  const side = width / Math.max(6, widest);
  const left = (width - columns * side) / 2;
  const part = (role: string, row: number, column: number): Shape =>
    rect(role, {
      x: left + column * side,
      y: 0,
      width: (columns - column) * side,
      height: (rows - row) * side,
    });
  const shapes = [
    part("chocolate", 0, 0),
    ...bites.map(({ row, column }) => part("bite", row, column)),
  ];
  return { width, height: rows * side, shapes };
}

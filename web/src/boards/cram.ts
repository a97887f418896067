import { nothing, type SVGTemplateResult, svg } from "lit";
import { type Grid, grid } from "./grid.ts";
import {
  type BoardOptions,
  type Box,
  centre,
  enclose,
  type Layout,
  outline,
  type Place,
  trace,
} from "./layout.ts";
import type { PartOf } from "./scene.ts";

function cross({ x, y }: Box): string {
  return `M${x + 11} ${y + 11}l18 18m0-18l-18 18`;
}

function dot(cell: Box, radius: number): string {
  return outline(cell, cell.width / 2 - radius, radius);
}

/** Red has one pip and blue two, so that colour is not all that tells them apart. */
function pips(half: Box, red: boolean): string {
  const at = (shift: number): string => dot({ ...half, x: half.x + shift, y: half.y - shift }, 3.5);
  return red ? at(0) : at(-6) + at(6);
}

function domino(halves: Box[], number: number, options: BoardOptions): SVGTemplateResult {
  const [first] = halves;
  const second = halves.at(-1);
  if (!first || !second) return svg``;
  const whole = enclose(first, second);
  const [from, to, middle] = [centre(first), centre(second), centre(whole)];
  const red = number % 2 === 1;
  const numeral = (x: number, y: number, size: string): SVGTemplateResult | typeof nothing =>
    options.thumbnail ? nothing : svg`<text class="numeral ${size}" x=${x} y=${y}>${number}</text>`;
  let shape: SVGTemplateResult;
  if (options.look === "dots" || options.look === "crosses") {
    const strokes =
      options.look === "dots"
        ? svg`<path class="join" d="M${from.x} ${from.y}L${to.x} ${to.y}" />`
        : svg`<path class="cross" d=${cross(first) + cross(second)} />`;
    shape = svg`${strokes}<circle class="tile" cx=${middle.x} cy=${middle.y} r=${options.thumbnail ? 4 : 8.5} />
      ${numeral(middle.x, middle.y, "small")}`;
  } else {
    const seam = from.y === to.y ? "m0-11v22" : "m-11 0h22";
    const face = svg`<path class="seam" d="M${middle.x} ${middle.y}${seam}" />
      <path class="pip" d=${pips(second, red)} />`;
    shape = svg`<path class="tile" d=${outline(whole, 2.5, 7)} />
      ${options.thumbnail || halves.length < 2 ? nothing : face}${numeral(from.x, from.y, "")}`;
  }
  return svg`<g class="domino ${red ? "red" : "blue"}">${shape}</g>`;
}

function boxes(frame: Grid, places: Place[]): Box[] {
  return places.flatMap((place) => frame.box(place) ?? []);
}

/** A Cram board in one of its looks. */
export function cramLayout(part: PartOf<"cram">, options: BoardOptions): Layout {
  const { rows, columns } = part;
  const frame = grid({ rows, columns, rowName: (row) => rows - row }, options);
  const look = options.look ?? "dominoes";
  const index = ({ row, column }: Place): number => row * columns + column;
  const laid = new Set(look === "cells" ? [] : part.dominoes.flatMap((d) => d.cells.map(index)));
  const isOpen = (cell: Place): boolean => part.cells[index(cell)] === "." || laid.has(index(cell));
  const open = frame.cells.filter(isOpen);
  const blocked = frame.cells.filter((cell) => !isOpen(cell));
  const square = (cell: Box): string => outline(cell, 0, 0);

  const ground = {
    dominoes: () => svg`<path class="blocked" d=${trace(blocked, square)} />
      <path class="hatch" d=${trace(blocked, ({ x, y }) => `M${x} ${y + 20}l20-20m20 0l-40 40m20 0l20-20`)} />
      <path class="cell" d=${trace(open, square)} />`,
    crosses: () => svg`<path class="cell" d=${trace(frame.cells, square)} />
      <path class="cross" d=${trace(blocked, cross)} />`,
    dots: () => svg`<path class="dot" d=${trace(open, (cell) => dot(cell, 4.5))} />`,
    cells: () => svg`<path class="gone" d=${trace(blocked, (cell) => dot(cell, 1.5))} />
      <path class="cell bare" d=${trace(open, square)} />`,
  }[look]();

  const ban = boxes(frame, part.ban);
  return {
    ...frame,
    body: svg`${frame.body}${ground}
      ${look === "cells" ? nothing : part.dominoes.map((d) => domino(boxes(frame, d.cells), d.number, options))}
      ${ban.length ? banned(ban.reduce(enclose)) : nothing}`,
  };
}

/** The move that the no-mirror rule forbids, under a no-entry sign. */
function banned(box: Box): SVGTemplateResult {
  const { x, y } = centre(box);
  return svg`<path class="ban dashed" d=${outline(box, 5, 6)} />
    <path class="ban" d="M${x - 5} ${y + 5}a7 7 0 0 1 10-10a7 7 0 0 1-10 10l10-10" />`;
}

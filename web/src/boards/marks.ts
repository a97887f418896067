/** Highlights and badges on a drawing. */

import { textWidth } from "../picture/measure.ts";
import { group, type Point, path, rect, type Shape } from "../picture/model.ts";
import { type Drawing, type Piece, piecesAt } from "./drawing.ts";
import { centre, enclose, type Mark } from "./layout.ts";
import { outlineOf } from "./outline.ts";
import { footprints, type Scene, type Spot } from "./scene.ts";
import { badge, heart, SMALLEST, sizeToFit, stack } from "./writing.ts";

/** A mark whose move has been looked up. */
export type PlacedMark = Mark & { spots: Spot[] };

/** Shapes to lay between a drawing's back and front, and over it. */
export interface Overlay {
  under: Shape[];
  over: Shape[];
}

/** A move that is not legal in the scene marks nothing. */
export function placeMarks(scene: Scene, marks: Mark[] = []): PlacedMark[] {
  const moves = marks.flatMap(({ move }) => move ?? []);
  const found = moves.length ? footprints(scene.position, moves) : [];
  let next = 0;
  return marks.map((mark) => ({
    ...mark,
    spots: (mark.move === undefined ? mark.spots : found[next++]) ?? [],
  }));
}

/** The pieces in one outline, and those that are lines as broad strokes. */
export function cover(role: string, pieces: Piece[], inset: number, radius: number): Shape[] {
  const areas = pieces.flatMap(({ area, line }) => (line ? [] : area));
  const lines = [...new Set(pieces.flatMap(({ line }) => line ?? []))];
  return [
    ...(areas.length ? [path(role, outlineOf(areas, inset, radius))] : []),
    ...(lines.length ? [path(`${role} along`, lines.join(""))] : []),
  ];
}

/** Colours pieces: cells from edge to edge, and things that stand apart with round corners. */
export function wash(role: string, pieces: Piece[], { radius, columns }: Drawing): Shape[] {
  return cover(role, pieces, 0, columns.total ? 0 : radius);
}

function toneRole({ tone }: Mark, { turn }: Scene): string {
  if (typeof tone === "number") return `tint-${Math.min(tone, 6)}`;
  return tone === "preview" ? `preview ${turn === 1 ? "red" : "blue"}` : (tone ?? "");
}

function highlightRole({ tone }: Mark, { ground }: Drawing): string {
  if (ground === "dark") return "mark strong on-dark";
  return ground === "cells" && tone !== "focus" && tone !== "win" ? "mark strong" : "mark";
}

/** The frame and the ink of a badge. A move's value is quiet unless the move wins. */
function badgeRoles({ move, tone }: Mark, { ground }: Drawing): [string | null, string] {
  if (tone === "win") return ["tag-win", "bold reversed"];
  if (move === undefined || tone === "focus") return ["tag", ""];
  if (ground === "cells") return ["tag-quiet", "small regular quiet"];
  return [null, ground === "dark" ? "regular on-chocolate" : "regular quiet"];
}

function badgePlace(scene: Scene, { move, spots }: PlacedMark, pieces: Piece[]): Point | undefined {
  const areas = pieces.map(({ area }) => area);
  if (move === undefined) return pieces.length > 1 ? centre(heart(areas)) : pieces[0].anchor;
  const [{ part, row, column }] = spots;
  if (scene.parts[part].badges === "middle")
    return centre(pieces.map(({ anchor }) => ({ ...anchor, width: 0, height: 0 })).reduce(enclose));
  const [{ spot, anchor }] = pieces;
  return spot.row === row && spot.column === column && spot.length === 1 ? anchor : undefined;
}

/** Lines in the middle of some pieces, on a card if they would run into what is drawn there. */
function writeInto(pieces: Piece[], lines: string[]): Shape[] {
  const wanted = lines.map((line, index) => (index || line.length > 3 ? 13 : 17));
  const widest = (sizes: number[]): number =>
    Math.max(...lines.map((line, index) => textWidth(line, "label", sizes[index])));
  const areas = pieces.map(({ area }) => area);
  const room = heart(areas, widest(wanted) + 4);
  const fit = (line: string, index: number): number =>
    Math.max(SMALLEST - 2, sizeToFit(line, room.width - 2, wanted[index]));
  const [at, sizes] = [centre(room), lines.map(fit)];
  const [width, height] = [Math.max(widest(sizes) + 4, 22), 8 + 14 * lines.length];
  const card = rect("tag", { x: at.x - width / 2, y: at.y - height / 2, width, height }, 6);
  return [...(pieces[0].busy ? [card] : []), ...stack(at, lines, sizes, "label")];
}

/** Draws the marks that fall on one part of a scene, the badges last. */
export function drawMarks(scene: Scene, drawing: Drawing, marks: PlacedMark[]): Overlay {
  const [under, over, badges]: Shape[][] = [[], [], []];
  for (const mark of marks) {
    const { move, tone, label, writing } = mark;
    const pieces = piecesAt(drawing, mark.spots);
    if (!pieces.length) continue;
    const role = toneRole(mark, scene);
    if (typeof tone === "number") {
      // A region of a figure must be told from its neighbours in grey too.
      under.push(...wash(`tint ${role} ${writing ? `depth-${tone}` : ""}`, pieces, drawing));
      if (writing) over.push(...cover("frame", pieces, 0, 0));
    } else if (move === undefined ? tone !== undefined : label === undefined)
      over.push(...cover(`${highlightRole(mark, drawing)} ${role}`, pieces, 2, drawing.radius));
    if (writing?.length) badges.push(group(writeInto(pieces, writing), { role }));
    const at = label !== undefined && badgePlace(scene, mark, pieces);
    if (!at) continue;
    const shapes = badge(at, label, ...badgeRoles(mark, drawing));
    badges.push(group(shapes, { role: `label ${move === undefined ? "" : "of-move "}${role}` }));
  }
  return { under, over: [...over, ...badges] };
}

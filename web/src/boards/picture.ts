/** A scene as a picture: each game's drawing, with all that is laid over it. */

import { textWidth } from "../picture/measure.ts";
import {
  type Box,
  circle,
  group,
  type Picture,
  type Point,
  path,
  type Shape,
  text,
} from "../picture/model.ts";
import { drawAnnotations } from "./annotations.ts";
import { inWords } from "./describe.ts";
import { type Drawing, drawingsOf } from "./drawing.ts";
import { type BoardOptions, CELL, centre, clamp, enclose } from "./layout.ts";
import { drawMarks, type PlacedMark, placeMarks } from "./marks.ts";
import type { Scene } from "./scene.ts";
import { heart, sizeToFit } from "./writing.ts";

/** One part of a scene. Its drawing lies at the origin. */
export function partPicture(
  scene: Scene,
  part: number,
  drawing: Drawing,
  options: BoardOptions,
  marks: PlacedMark[],
): Picture {
  const written = drawAnnotations(drawing, part, options);
  const marked = drawMarks(scene, drawing, marks);
  const shapes = [
    group(drawing.back),
    group([...marked.under, ...written.under]),
    group(drawing.front),
    group([...marked.over, ...written.over]),
  ];
  if (!drawing.caption) return { width: written.width, height: drawing.height, shapes };
  const caption = inWords(drawing.caption);
  // A wide picture shrinks to fit a phone, and its caption must outlast that.
  const size = clamp(Math.round(written.width / 36), 11, 18);
  const width = Math.max(written.width, Math.ceil(textWidth(caption, "coordinate", size)));
  const at = { x: width / 2, y: drawing.height + size - 1 };
  shapes.push(group([{ ...text("coordinate", at, caption), size }]));
  return { width, height: drawing.height + 2 * size - 2, shapes };
}

/** A part of a scene with the place of its top left corner. */
export interface PlacedPart extends Picture, Point {
  drawing: Drawing;
}

/** The parts of a sum side by side, their middles level. */
export function placeParts(scene: Scene, options: BoardOptions, withPieces = false): PlacedPart[] {
  const { paint, labels, inscription } = options;
  const marks = placeMarks(scene, options.marks);
  const isCovered = !!(marks.length || paint?.length || labels?.length || inscription);
  const parts = drawingsOf(scene, options, withPieces || isCovered).map((drawing, part) => ({
    ...partPicture(scene, part, drawing, options, marks),
    drawing,
  }));
  const height = Math.max(...parts.map((part) => part.height));
  let right = -CELL;
  return parts.map((part) => {
    const x = right + CELL;
    right = x + part.width;
    return { ...part, x, y: (height - part.height) / 2 };
  });
}

/** A number in the middle of what is left to play on, or of the whole picture if nothing is. */
function inscribe(label: string, parts: PlacedPart[], whole: Box): Shape[] {
  const left = parts.flatMap(({ x, y, drawing }) =>
    drawing.pieces.flatMap(({ area, gone, busy }) =>
      gone
        ? []
        : { ...area, x: area.x + x, y: area.y + y, isBare: !busy && drawing.ground === "cells" },
    ),
  );
  const at = centre(left.length ? heart(left) : whole);
  const isBare = left.length > 0 && left.every((box) => box.isBare);
  const radius = Math.min(17, whole.height / 2, whole.width / 2);
  const size = sizeToFit(label, isBare ? 36 : 1.7 * radius, isBare ? 30 : Math.floor(1.4 * radius));
  const number = { ...text("label inscription", at, label), size };
  if (isBare) return [number];
  at.x = clamp(at.x, radius, whole.width - radius);
  at.y = clamp(at.y, radius, whole.height - radius);
  return [circle("tag ink", at, radius), { ...number, ...at }];
}

/** Joins placed parts with plus signs. */
export function joinParts(parts: PlacedPart[], inscription?: string): Picture {
  const height = Math.max(...parts.map((part) => part.height));
  const width = Math.max(...parts.map((part) => part.x + part.width));
  const shapes = parts.flatMap(({ x, y, shapes }, index): Shape[] => [
    ...(index ? [path("plus", `M${x - 28} ${height / 2}h16m-8-8v16`)] : []),
    // A still picture is drawn once, so it needs no layers, and a tree has hundreds.
    group(
      shapes.flatMap((layer) => (layer.kind === "group" ? layer.shapes : layer)),
      { x, y, role: "board" },
    ),
  ]);
  if (inscription) shapes.push(...inscribe(inscription, parts, { x: 0, y: 0, width, height }));
  return { width, height, shapes };
}

/** Draws a scene with its top left corner at the origin. */
export function picture(scene: Scene, options: BoardOptions = {}): Picture {
  return joinParts(placeParts(scene, options), options.inscription);
}

/** Where each piece lies in `picture(scene, options)`, by its name in `paint` and `labels`. */
export function pieces(scene: Scene, options: BoardOptions = {}): { name: string; box: Box }[] {
  return placeParts(scene, options, true).flatMap(({ x, y, drawing }, part) => {
    const found = new Map<unknown, { name: string; box: Box }>();
    for (const piece of drawing.pieces) {
      const name = scene.parts.length > 1 ? `${part + 1}:${piece.name}` : piece.name;
      const box = { ...piece.area, x: piece.area.x + x, y: piece.area.y + y };
      // A heap is one box, but a line keeps the several that lie along it.
      const key = piece.line ? piece : name;
      found.set(key, { name, box: enclose(found.get(key)?.box ?? box, box) });
    }
    return [...found.values()];
  });
}

/** An author's `paint` and `labels`: reading them, and drawing them on the pieces that they name. */

import { rules } from "../engine/index.ts";
import { textWidth, wrapText } from "../picture/measure.ts";
import { type Shape, text } from "../picture/model.ts";
import { boardText } from "../text/board.ts";
import { WordedError } from "../text/failure.ts";
import type { Drawing, Piece } from "./drawing.ts";
import {
  type Annotation,
  type BoardOptions,
  centre,
  enclose,
  PAINTS,
  type Paint,
} from "./layout.ts";
import { type Overlay, wash } from "./marks.ts";
import { type Scene, sceneOf, splitMoves } from "./scene.ts";
import { badge, badgeWidth, SMALLEST, sizeToFit, stack } from "./writing.ts";

export const LONGEST_LABEL = 60;
export const MOST_ANNOTATIONS = 10_000;

type Attribute = "paint" | "labels";

/** Finds the piece that an author names: one that is there now, or was at the start. */
function finder(scene: Scene, attribute: Attribute): (piece: string) => [number, string] {
  const { parts } = scene;
  const opening = scene.moves.length ? sceneOf(scene.start).parts : parts;
  return (piece) => {
    const [, number, own = piece] = /^(\d+)\s*:\s*(.*)$/s.exec(piece) ?? [];
    if (!number && parts.length > 1)
      throw new WordedError(() => boardText.noPart({ attribute, piece }));
    const part = Number(number ?? 1) - 1;
    const named = (of: typeof parts): string | undefined =>
      of[part] && rules.pieceNamed(of[part].position, own.normalize("NFKC"));
    const name = named(opening) ?? named(parts);
    if (name === undefined) throw new WordedError(() => boardText.noPiece({ attribute, piece }));
    return [part, name];
  };
}

/**
 * The two sides of each entry's colon. Within the brackets of a name, such as `{1;2}`, a semicolon
 * ends nothing. In a label's text it always does.
 */
function entriesOf(list: string, attribute: Attribute, isSum: boolean): [string, string][] {
  const named = String.raw`(?:\{[^{}:]*\}|\([^():]*\)|[^;:])`;
  const part = isSum ? String.raw`(?:\s*\d+\s*:)?` : "";
  const pattern =
    attribute === "paint" ? `([^;:]*)(?::((?:${named}|:)*))?` : `(${part}${named}*)(?::([^;]*))?`;
  const entries = [...list.matchAll(new RegExp(pattern, "g"))].filter(([all]) => all.trim());
  return entries.map(([entry, before, after = ""]) => {
    if (before.trim() && after.trim()) return [before.trim(), after.trim()];
    throw new WordedError(() => boardText[`${attribute}Entry`]({ entry: entry.trim() }));
  });
}

function checkCount(attribute: Attribute, count: number): void {
  if (count > MOST_ANNOTATIONS)
    throw new WordedError(() => boardText.tooMany({ attribute, most: MOST_ANNOTATIONS }));
}

/** Reads `red: a1 b2; yellow: c3`. Throws on a piece or a colour that does not exist. */
export function readPaint(scene: Scene, list: string): Annotation<Paint>[] {
  const find = finder(scene, "paint");
  const entries = entriesOf(list, "paint", false).flatMap(([colour, pieces]) => {
    const value = colour.toLowerCase().replace("gray", "grey") as Paint;
    if (!PAINTS.includes(value))
      throw new WordedError(() => boardText.noColour({ colour, choices: PAINTS.join(", ") }));
    return splitMoves(pieces.replace(/\s*:\s*/g, ":")).map((piece) => ({ piece, value }));
  });
  checkCount("paint", entries.length);
  return entries.map(({ piece, value }) => {
    const [part, name] = find(piece);
    return { part, name, value };
  });
}

/** Reads `a1: X; c3: Y`. Throws on a piece that does not exist, and on a text that is too long. */
export function readLabels(scene: Scene, list: string): Annotation<string>[] {
  const find = finder(scene, "labels");
  const entries = entriesOf(list, "labels", scene.parts.length > 1);
  checkCount("labels", entries.length);
  return entries.map(([piece, words]) => {
    const [part, name] = find(piece);
    const value = words.replace(/\s+/g, " ").normalize();
    if ([...value].length > LONGEST_LABEL)
      throw new WordedError(() => boardText.longLabel({ piece, most: LONGEST_LABEL }));
    return { part, name, value };
  });
}

/** What a part's pieces have, by name. Of two entries for one piece, the later counts. */
function byName<Value>(annotations: Annotation<Value>[] = [], part: number): Map<string, Value> {
  const own = annotations.filter((each) => each.part === part);
  return new Map(own.map(({ name, value }) => [name, value]));
}

/** A label, and how far to the right it reaches. */
function drawLabel(
  label: string,
  pieces: Piece[],
  drawing: Drawing,
  ink: string,
): [Shape[], number] {
  const [{ area, anchor, busy, line }] = pieces;
  if (drawing.ground === "paper" && drawing.rows.total && !line) {
    // A heap's tokens leave no room, so its label follows the longest row.
    const at = { x: drawing.width + 8, y: centre(pieces.map((it) => it.area).reduce(enclose)).y };
    return [[text("label", at, label, "start")], at.x + textWidth(label, "label") + 2];
  }
  const room = area.width - 4;
  const lines = sizeToFit(label, room, 17) < 12 ? wrapText(label, "label small", room) : [label];
  const most = lines.length > 1 ? Math.floor((area.height - 4) / lines.length) - 2 : 19;
  const size = Math.min(...lines.map((each) => sizeToFit(each, room, most)));
  if (!busy && size >= SMALLEST)
    return [stack(centre(area), lines, Array(lines.length).fill(size), `label ${ink}`), 0];
  const half = badgeWidth(label) / 2;
  // A long badge at a corner grows away from its piece, and none leaves the picture on the left.
  const x = Math.max(anchor.x + (anchor.x > centre(area).x ? half - 8 : 0), half + 1);
  return [badge({ x, y: anchor.y }, label, "tag ink", ""), x + half + 1];
}

/** The paint and labels of one part, and the width that it then needs. */
export function drawAnnotations(
  drawing: Drawing,
  part: number,
  options: BoardOptions,
): Overlay & { width: number } {
  const [paint, labels] = [byName(options.paint, part), byName(options.labels, part)];
  const under = PAINTS.flatMap((colour) => {
    const pieces = paint.size
      ? drawing.pieces.filter(({ name }) => paint.get(name) === colour)
      : [];
    return wash(`paint paint-${colour}`, pieces, drawing);
  });
  const over: Shape[] = [];
  let { width } = drawing;
  for (const [name, label] of labels) {
    const pieces = drawing.pieces.filter((piece) => piece.name === name);
    if (!pieces.length) continue;
    const isOnDark = drawing.ground === "dark" && !paint.has(name) && !pieces[0].gone;
    const [shapes, right] = drawLabel(label, pieces, drawing, isOnDark ? "on-chocolate" : "");
    over.push(...shapes);
    width = Math.max(width, Math.ceil(right));
  }
  return { under, over, width };
}

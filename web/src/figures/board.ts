/** A still board, from its attributes to its picture. */

import { analyze } from "../api/positions.ts";
import { gameLengths } from "../api/side-games.ts";
import type { Options } from "../api/types.ts";
import { cluePicture } from "../boards/clues.ts";
import { centre, type Mark, type Viewport } from "../boards/layout.ts";
import { canLabelMoves, moveValues } from "../boards/move-values.ts";
import { joinParts, type PlacedPart, picture, placeParts } from "../boards/picture.ts";
import { lengthsLabel } from "../boards/regions.ts";
import type { Still } from "../picture/layers.ts";
import { wrapText } from "../picture/measure.ts";
import { group, type Picture, text } from "../picture/model.ts";
import { choice } from "../state/attributes.ts";
import {
  type BoardPlan,
  boardScene,
  type Findings,
  find,
  noFindings,
  planBoard,
} from "../state/board.ts";
import { OrderState, SPOTLIGHTS } from "../state/game-order.ts";
import { boardText } from "../text/board.ts";
import { type BinaryRow, binaryTable } from "./binary.ts";

/** What a view adds to the author's attributes. */
export interface Extra {
  marks?: Mark[];
  viewports?: readonly Viewport[];
  thumbnail?: boolean;
  values?: boolean;
}

/** The width of an article's column, past which a table goes under its sum. */
const COLUMN = 600;
const GAP = 28;

/** The first picture stays at the origin. */
function joined(first: Picture, second: Picture, x: number, y: number): Picture {
  return {
    width: Math.max(first.width, x + second.width),
    height: Math.max(first.height, y + second.height),
    shapes: [...first.shapes, group(second.shapes, { x, y })],
  };
}

function withTable(board: Picture, parts: PlacedPart[], values: BinaryRow["value"][]): Picture {
  if (parts.length > 1) {
    const name = (index: number): string => boardText.partName({ part: index + 1 });
    const rows = values.map((value, index) => ({ y: 32 + 28 * index, value, name: name(index) }));
    const table = binaryTable(rows, values, 22 + 28 * rows.length);
    return board.width + GAP + table.width <= COLUMN
      ? joined(board, table, board.width + GAP, Math.max(0, (board.height - table.height) / 2))
      : joined(board, table, Math.max(0, (board.width - table.width) / 2), board.height + 16);
  }
  const levels = new Map(
    parts[0].drawing.pieces.map(({ spot, area }) => [spot.row, centre(area).y]),
  );
  const rows = [...levels].map(([row, y]) => ({ y, value: values[row] }));
  return joined(board, binaryTable(rows, values, board.height - 12), board.width + GAP, 0);
}

/** The one way from a board's attributes to its picture. What is not proved yet is a question mark. */
export function boardPicture(plan: BoardPlan, found: Findings, extra: Extra = {}): Picture {
  const { scene, clues, regions, writes, terms } = plan;
  const { thumbnail = plan.isInline, viewports } = extra;
  const tints = regions.map(({ position, spots, kind }): Mark => {
    const lengths = found.lengths.get(position);
    const known = {
      value: `${found.values.get(position) ?? "?"}`,
      label: lengths ? lengthsLabel(lengths) : "[?]",
    };
    return { spots, tone: kind, writing: writes.map((what) => known[what]) };
  });
  const marks = [tints, plan.options.marks, extra.marks, moveValues(found.moves)];
  const options = {
    ...plan.options,
    marks: marks.flatMap((some) => some ?? []),
    values: extra.values || plan.valuesMoves,
    thumbnail: thumbnail && !terms.length,
    viewports: viewports && [...viewports],
  };
  if (clues) return cluePicture(clues, options);
  if (!terms.length) return picture(scene, options);
  const parts = placeParts(scene, options, true);
  const values = terms.map((term) => found.values.get(term));
  return withTable(joinParts(parts), parts, values);
}

/** What a screen reader is told: the position, and all that is written on it. */
export function boardTitle({ scene, clues, options, terms }: BoardPlan, found: Findings): string {
  const notation = clues?.trim().replace(/\s*\n\s*/g, "/") ?? scene.position;
  const prefix = (part: number): string => (scene.parts.length > 1 ? `${part + 1}:` : "");
  const labels = (options.labels ?? []).map(
    ({ part, name, value }) => `${prefix(part)}${name}: ${value}`,
  );
  const digits = terms.map((term) => found.values.get(term)?.toString(2) ?? "?");
  return [notation, ...labels, ...(digits.length ? [digits.join(" \u2295 ")] : [])].join("; ");
}

/** A poset beside the board, and under both the sentences that the element shows as its caption. */
function withOrder(board: Picture, order: OrderState): Picture {
  const poset = order.poset && picture(order.poset.scene, { marks: order.marks });
  const both = poset
    ? joined(board, poset, board.width + GAP, Math.max(0, (board.height - poset.height) / 2))
    : board;
  const caption = order.caption();
  if (!caption) return both;
  const width = Math.max(both.width, 220);
  const lines = wrapText(caption, "quiet", width);
  const shapes = lines.map((line, index) =>
    text("quiet", { x: 0, y: 12 + 18 * index }, line, "start"),
  );
  return joined(both, { width, height: 4 + 18 * lines.length, shapes }, 0, both.height);
}

/** Does the searching. What it gives draws at once, in the language of that moment. */
export async function boardFigure(
  attributes: Record<string, string>,
  options: Options = {},
  extra: Extra = {},
): Promise<() => Still> {
  const { position = "", moves, clues } = attributes;
  const plan = planBoard(boardScene(position, moves, clues), position, attributes);
  const order = new OrderState();
  const spotlight = choice("spotlight", attributes.spotlight, SPOTLIGHTS) ?? "none";
  const beside = choice("beside", attributes.beside, ["poset", "none"]) === "poset";
  order.follow(plan.scene);
  order.check(spotlight, beside);
  order.choose({ spotlight, beside });

  const found = noFindings();
  const deadline = performance.now() + (options.timeLimitMs ?? Infinity);
  const rest = (moves = false): Options => {
    return { ...options, outcomeOnly: false, moves, timeLimitMs: deadline - performance.now() };
  };
  if (plan.valuesMoves && canLabelMoves(plan.scene))
    found.moves = await analyze(plan.scene.position, rest(true));
  await find(plan, found, {
    analysis: (term) => analyze(term, rest()),
    lengths: (region) => gameLengths(region, rest()),
  });
  return () => {
    const marks = [...(order.poset ? [] : order.marks), ...(extra.marks ?? [])];
    const board = boardPicture(plan, found, { ...extra, marks });
    return { ...(plan.isInline ? board : withOrder(board, order)), title: boardTitle(plan, found) };
  };
}

/** The shapes of a laid-out tree. The live figure and the still picture are made of the same. */

import { wrapText } from "../picture/measure.ts";
import {
  type Box,
  group,
  type Picture,
  type Point,
  path,
  rect,
  type Shape,
  type Size,
  text,
} from "../picture/model.ts";
import { treeText } from "../text/tree.ts";
import {
  type Card,
  caption,
  type Figure,
  type FigureEdge,
  LINE_HEIGHT,
  type Stub,
} from "./figure.ts";
import type { Track } from "./layout.ts";
import type { Edge, Shown } from "./outline.ts";

/** What the reader may see of a node's value. */
export interface Label {
  outcome: "P" | "N";
  grundy: number | null;
}

export type Labels = (shown: Shown) => Label | undefined;

/** What stands out in a live figure: the line to the selected node, and the edges from it. */
export interface Emphasis {
  selected: Shown;
  trail: Set<Edge>;
}

/** From the back to the front. */
const EDGE_KINDS = ["edge-trail", "edge", "edge-near", "edge-winning"] as const;
type EdgeKind = (typeof EDGE_KINDS)[number];

const MOVE_ROLES: Partial<Record<EdgeKind, string>> = {
  "edge-near": "move toned ink",
  "edge-winning": "move toned win bold",
};

function kindOf({ from, edge }: FigureEdge, labels: Labels, emphasis?: Emphasis): EdgeKind {
  if (edge && labels(from) && labels(edge.to)?.outcome === "P") return "edge-winning";
  return from === emphasis?.selected ? "edge-near" : "edge";
}

/** Edges of one kind share a path, which keeps a large tree quick to draw. */
export function edgeShapes(figure: Figure, labels: Labels, emphasis?: Emphasis): Shape[] {
  const tracks = new Map(EDGE_KINDS.map((kind) => [kind, new Set<Track>()]));
  const add = (kind: EdgeKind, first: Track): void => {
    const drawn = tracks.get(kind) as Set<Track>;
    for (let track: Track | undefined = first; track && !drawn.has(track); track = track.next)
      drawn.add(track);
  };
  for (const each of figure.edges) {
    add(kindOf(each, labels, emphasis), each);
    if (each.edge && emphasis?.trail.has(each.edge)) add("edge-trail", each);
  }
  return [...tracks].flatMap(([kind, drawn]) =>
    drawn.size ? path(kind, [...drawn].map(({ d }) => d).join("")) : [],
  );
}

export function moveShapes(edge: FigureEdge, labels: Labels, emphasis?: Emphasis): Shape[] {
  const { label, lines } = edge;
  const role = MOVE_ROLES[kindOf(edge, labels, emphasis)] ?? "move";
  const top = label.y + (label.height - (lines.length - 1) * LINE_HEIGHT) / 2;
  return lines.map((line, index) =>
    text(role, { x: label.x + label.width / 2, y: top + index * LINE_HEIGHT }, line),
  );
}

/** Coordinates must not shrink with their board. */
function withLegibleCoordinates(shapes: Shape[], scale: number): Shape[] {
  return shapes.map((shape) => {
    if (shape.kind === "group")
      return { ...shape, shapes: withLegibleCoordinates(shape.shapes, scale) };
    const isName =
      shape.kind === "text" && shape.role.includes("coordinate") && shape.text.length < 4;
    return isName ? { ...shape, size: Math.min(22, Math.round(10 / scale)) } : shape;
  });
}

/** The place `beyond` where a node's edges leave it, from its corner. */
export function exitOf({ direction }: Figure, { width, height }: Size, beyond: number): Point {
  return direction === "down"
    ? { x: width / 2, y: height + beyond }
    : { x: width + beyond, y: height / 2 };
}

/** A node, from its corner: its card, its board, its value, and three loose ends if it is closed. */
export function cardShapes(figure: Figure, { shown, frame, closed }: Card, label?: Label): Shape[] {
  const { look, direction } = figure;
  const value = label ? caption(look, label.outcome, label.grundy, frame.terse) : "?";
  const isInscribed = look.values === "number" && !frame.caption;
  const isLost = label?.outcome === "P";
  const shapes: Shape[] = [];
  if (closed) {
    const { x, y } = exitOf(figure, frame, 1);
    const reach = frame.terse ? 6 : 11;
    const end = (side: number): string =>
      direction === "down" ? `M${x} ${y}l${side} ${reach}` : `M${x} ${y}l${reach} ${side}`;
    shapes.push(path("loose-ends", [2 - reach, 0, reach - 2].map(end).join("")));
  }
  // A ground shows which loose pieces belong together.
  const ground = isInscribed ? (isLost ? "ground-p" : "panel") : isLost ? "card card-p" : "card";
  shapes.push(rect(ground, { ...frame, x: 0, y: 0 }, 6));
  if (frame.scale) {
    const board = look.boards.of(shown, frame.coordinates, isInscribed ? value : undefined);
    // A board may be larger than its parent's: a heap is wider as loose matches than as a bundle.
    const { x, y, width, height } = frame.board;
    const scale = Math.min(frame.scale, width / board.width, height / board.height);
    shapes.push(
      group(frame.coordinates ? withLegibleCoordinates(board.shapes, scale) : board.shapes, {
        role: "thumbnail",
        x: x + (width - board.width * scale) / 2,
        y: y + (height - board.height * scale) / 2,
        scale,
      }),
    );
  }
  if (frame.caption)
    shapes.push(text(isLost ? "caption toned win" : "caption", frame.caption, value));
  return shapes;
}

export function stubShapes({ text: words, box: { width, height } }: Stub): Shape[] {
  return [
    rect("card card-more", { x: 0, y: 0, width, height }, height / 2),
    text("move", { x: width / 2, y: height / 2 }, words),
  ];
}

/** The whole tree, with a note under it if a limit has cut it off. */
export function treePicture(figure: Figure, labels: Labels, isCut: boolean): Picture {
  const note = isCut ? wrapText(treeText.cutOff, "move", Math.max(figure.width, 100)) : [];
  const width = Math.max(figure.width, note.length && 100);
  const placed = ({ x, y }: Box, shapes: Shape[]): Shape => group(shapes, { role: "node", x, y });
  const cards = [...figure.cards.values()];
  return {
    width,
    height: figure.height + note.length * 16,
    shapes: [
      ...edgeShapes(figure, labels),
      ...figure.edges.flatMap((edge) => moveShapes(edge, labels)),
      ...cards.map((card) => placed(card.box, cardShapes(figure, card, labels(card.shown)))),
      ...figure.stubs.map((stub) => placed(stub.box, stubShapes(stub))),
      ...note.map((line, index) =>
        text("move", { x: width / 2, y: figure.height + index * 16 + 6 }, line),
      ),
    ],
  };
}

// From afar, a node is a round mark. These shapes are in the pixels of the screen.

/** The square that holds a node's mark. */
export function markBox({ x, y, width, height }: Box, scale: Point): Box {
  const side = Math.max(4, Math.min(26, width * scale.x, height * scale.y));
  const [across, down] = [(x + width / 2) * scale.x, (y + height / 2) * scale.y];
  return { x: across - side / 2, y: down - side / 2, width: side, height: side };
}

/** Filled for P, rings for N and dashed with no label. Each holds its value if that can be read. */
export function markShapes({ look, cards, stubs }: Figure, scale: Point, labels: Labels): Shape[] {
  const paths = { "mark-open": "", "mark-n": "", "mark-p": "" };
  const values: Shape[] = [];
  const add = (box: Box, label?: Label): void => {
    const { x, y, width } = markBox(box, scale);
    const [middle, r] = [{ x: x + width / 2, y: y + width / 2 }, (width / 2 - 0.5).toFixed(1)];
    const role = label ? (label.outcome === "P" ? "mark-p" : "mark-n") : "mark-open";
    paths[role] += `M${middle.x.toFixed(1)} ${(y + 0.5).toFixed(1)}a${r} ${r} 0 1 0 .1 0z`;
    if (!label || width < 16) return;
    const hasNimber = look.values !== "outcome" && label.grundy !== null;
    const value = hasNimber ? `${label.grundy}` : look.words[label.outcome];
    const ink = label.outcome === "P" ? "tag-text reversed" : "tag-text";
    if (value.length < 3) values.push(text(ink, middle, value));
  };
  for (const { box, shown } of cards.values()) add(box, labels(shown));
  for (const { box } of stubs) add(box);
  return [...Object.entries(paths).flatMap(([role, d]) => (d ? path(role, d) : [])), ...values];
}

/** Straight lines between the marks. */
export function markEdgeShapes(
  figure: Figure,
  scale: Point,
  labels: Labels,
  emphasis?: Emphasis,
): Shape[] {
  const paths = { "edge-far": "", "edge-far-winning": "", "edge-near": "", "edge-trail": "" };
  const at = (box: Box): string =>
    `${Math.round((box.x + box.width / 2) * scale.x)} ${Math.round((box.y + box.height / 2) * scale.y)}`;
  const boxOf = (shown: Shown): Box => (figure.cards.get(shown) as Card).box;
  const stubs = new Map(figure.stubs.map(({ of, box }) => [of, box]));
  for (const each of figure.edges) {
    const { from, edge } = each;
    const line = `M${at(boxOf(from))}L${at(edge ? boxOf(edge.to) : (stubs.get(from) as Box))}`;
    if (edge && emphasis?.trail.has(edge)) paths["edge-trail"] += line;
    if (from === emphasis?.selected) paths["edge-near"] += line;
    else paths[kindOf(each, labels) === "edge" ? "edge-far" : "edge-far-winning"] += line;
  }
  return Object.entries(paths).map(([role, d]) => path(role, d));
}

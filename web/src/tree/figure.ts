/** A game tree laid out, in pixels. Its values may still be unknown: there is room for any. */

import { textWidth } from "../picture/measure.ts";
import type { Box, Point, Size } from "../picture/model.ts";
import { treeText } from "../text/tree.ts";
import type { Boards } from "./boards.ts";
import { layOutComb } from "./comb.ts";
import { type Direction, layOut, type Route, TAIL } from "./layout.ts";
import type { Edge, Shown } from "./outline.ts";

export const VALUES = ["nimber", "number", "outcome", "none"] as const;

export interface Look {
  boards: Boards;
  values: (typeof VALUES)[number];
  /** Whether edges bear the names of their moves. */
  named: boolean;
  words: Record<"P" | "N", string>;
}

/** How a card is divided. Places count from its corner. */
interface Frame extends Size {
  /** The room for the board, and the scale at which it is drawn if it fits. Without one, 0. */
  board: Box;
  scale: number;
  coordinates: boolean;
  caption?: Point;
  /** Whether the caption is the nimber alone, to save room. */
  terse: boolean;
}

export interface Card {
  shown: Shown;
  box: Box;
  frame: Frame;
  /** Whether it has moves, and none of them is drawn here. */
  closed: boolean;
}

export interface FigureEdge extends Route {
  from: Shown;
  /** Missing if it leads to a stub. */
  edge?: Edge;
  /** The lines of its label, which are centred in `label`, `LINE_HEIGHT` apart. */
  lines: string[];
}

/** A box that stands for the moves left out under a node. */
export interface Stub {
  of: Shown;
  text: string;
  box: Box;
}

export interface Figure extends Size {
  look: Look;
  direction: Direction;
  /** Whether it is one node with its options in rows. */
  wrapped: boolean;
  cards: Map<Shown, Card>;
  edges: FigureEdge[];
  stubs: Stub[];
  /** The least scale at which its text can be read. */
  legible: number;
}

/** A column narrower than this is a phone's. */
export const NARROW = 480;
export const LINE_HEIGHT = 13;
const CAPTION_HEIGHT = 16;

/** Such as "N ∗2". */
export function caption(
  look: Pick<Look, "values" | "words">,
  outcome: "P" | "N",
  nimber: number | null,
  terse = false,
): string {
  if (nimber === null || look.values === "outcome") return look.words[outcome];
  if (look.values === "number") return `${nimber}`;
  return terse ? `\u2217${nimber}` : `${look.words[outcome]} \u2217${nimber}`;
}

interface Shape {
  scale: number;
  coordinates?: boolean;
  beside?: boolean;
  terse?: boolean;
}

/** One frame for all of `nodes`, cut to the board of the first. */
function frameOf(nodes: Shown[], look: Look, shape: Shape): Frame {
  const { scale, coordinates = false, terse = false } = shape;
  const whole = look.boards.of(nodes[0], coordinates);
  const [wide, high] = [Math.ceil(whole.width * scale), Math.ceil(whole.height * scale)];
  const isInscribed = look.values === "number" && scale > 0;
  const padding = isInscribed ? 2 : terse ? 3 : 5;
  // No nimber is greater than the number of moves, or than 1 if there are none.
  const greatest = nodes.reduce((most, { node }) => Math.max(most, node.moves), 1);
  const widths = (["P", "N"] as const).map((outcome) =>
    textWidth(caption(look, outcome, outcome === "P" ? 0 : greatest, terse), "caption"),
  );
  const hasCaption = look.values !== "none" && !isInscribed;
  const text = hasCaption ? Math.ceil(Math.max(...widths)) : 0;
  const beside = hasCaption && shape.beside;
  const width = (beside ? wide + 5 + text + 3 : Math.max(wide, text)) + 2 * padding;
  const height = high + (hasCaption && !beside ? CAPTION_HEIGHT : 0) + 2 * padding;
  const middle = beside
    ? { x: padding + wide + 5 + text / 2, y: height / 2 }
    : { x: width / 2, y: scale ? height - CAPTION_HEIGHT / 2 - 2 : height / 2 };
  const board = { x: beside ? padding : (width - wide) / 2, y: padding, width: wide, height: high };
  return {
    width,
    height,
    board,
    scale,
    coordinates,
    terse,
    caption: hasCaption ? middle : undefined,
  };
}

/** The scale of a board, `usual` unless it would then be larger than `most`. */
function scaleOf(board: Size, usual: number, most: Size): number {
  return Math.min(usual, most.width / board.width, most.height / board.height);
}

function labelOf({ moves }: Edge, look: Look, stacked: boolean): string[] {
  const lines = look.named
    ? [moves[0], ...(moves.length > 1 ? [`\u00d7${moves.length}`] : [])]
    : [];
  return stacked || !lines.length ? lines : [lines.join(" ")];
}

function sizeOf(lines: string[]): Size {
  const width = Math.max(0, ...lines.map((line) => Math.ceil(textWidth(line, "move bold")) + 4));
  return { width, height: lines.length && lines.length * LINE_HEIGHT + 2 };
}

function stubOf(of: Shown): Omit<Stub, "box"> & Size {
  const text = treeText.more({ count: of.more });
  return { of, text, width: Math.ceil(textWidth(text, "move")) + 12, height: 22 };
}

/** The tree in layers. A compact one is narrower, and has smaller boards. */
export function layered(all: Shown[], look: Look, direction: Direction, compact: boolean): Figure {
  const across = direction === "right";
  const isNumbered = look.values === "number";
  const roots = all.filter(({ parent }) => !parent);
  const usual = isNumbered ? (compact ? 0.42 : 0.5) : across || compact ? 0.34 : 0.45;
  const most = { width: compact ? 84 : 200, height: across && !isNumbered ? 64 : 110 };
  const scale = Math.min(...roots.map((root) => scaleOf(look.boards.of(root), usual, most)));
  const frames = roots.map((root) => {
    const own = all.filter(({ node }) => node.tree === root.node.tree);
    const plain = frameOf(own, look, { scale, beside: across && !compact });
    // The root shows the coordinates by which all moves are named.
    const room = { width: compact ? 110 : 220, height: 150 };
    const larger = scaleOf(
      look.boards.of(root, true),
      Math.max(scale, compact ? 0.42 : 0.55),
      room,
    );
    const named = look.named && root.node.moves > 0;
    return [named ? frameOf(own, look, { scale: larger, coordinates: true }) : plain, plain];
  });
  const frameFor = ({ node, parent }: Shown): Frame => frames[node.tree][parent ? 1 : 0];

  const stubs = all.filter(({ options, more }) => options.length && more).map(stubOf);
  const indices = new Map(all.map((shown, index) => [shown, index]));
  const links = [
    ...all.flatMap(({ options }) =>
      options.map((edge) => {
        const lines = labelOf(edge, look, !across || compact);
        return { from: edge.from, edge, lines, to: indices.get(edge.to) as number };
      }),
    ),
    ...stubs.map(({ of }, index) => ({ from: of, lines: [], to: all.length + index })),
  ];
  const { width, height, nodes, edges } = layOut(
    [...all.map(frameFor), ...stubs],
    links.map(({ from, to, lines }) => ({
      from: indices.get(from) as number,
      to,
      label: sizeOf(lines),
    })),
    direction,
    compact,
  );
  const card = (shown: Shown, index: number): [Shown, Card] => {
    const closed = shown.node.moves > 0 && !shown.options.length;
    return [shown, { shown, box: nodes[index], frame: frameFor(shown), closed }];
  };
  return {
    width,
    height,
    look,
    direction,
    wrapped: false,
    cards: new Map(all.map(card)),
    edges: links.map((link, index) => ({ ...link, ...edges[index] })),
    stubs: stubs.map(({ of, text }, index) => ({ of, text, box: nodes[all.length + index] })),
    legible: isNumbered && !look.named ? 0.62 : 0.72,
  };
}

/** What a fan tries in turn: ever smaller boards, then no names of moves, then no boards. */
const FAN_TRIES: [scale: number, named: boolean][] = [
  ...[0.5, 0.42, 0.34, 0.28, 0.23, 0.19, 0.15].map((scale): [number, boolean] => [scale, true]),
  [0.19, false],
  [0.15, false],
  [0.12, false],
  [0, true],
  [0, false],
];
/** Below this scale, a fan leaves out all that it can. */
const TERSE_SCALE = 0.25;

/** One node and its options in rows, with boards as large as `room` allows. Text keeps its size. */
export function fan(centre: Shown, look: Look, room: Size): Figure {
  const { options } = centre;
  const family = [centre, ...options.map(({ to }) => to)];
  const stubs = options.length && centre.more ? [stubOf(centre)] : [];
  const attempt = (usual: number, named: boolean, beside: boolean): Figure => {
    const terse = usual < TERSE_SCALE;
    const scale = scaleOf(look.boards.of(centre), usual, {
      width: 400 * usual,
      height: 260 * usual,
    });
    const most = {
      width: room.width * (beside ? 0.3 : 0.9),
      height: room.height * (beside ? 0.8 : terse ? 0.22 : 0.3),
    };
    const larger = scaleOf(look.boards.of(centre, look.named), Math.max(0.4, usual * 1.4), most);
    const head = frameOf(family, look, { scale: larger, coordinates: look.named, beside: !beside });
    const frame = frameOf(family, look, { scale, terse });
    const labels = options.map((edge) =>
      named ? labelOf(terse ? { ...edge, moves: [edge.moves[0]] } : edge, look, false) : [],
    );
    const label = sizeOf(labels.flat());
    const { width, height, nodes, edges } = layOutComb({
      parent: { width: head.width, height: head.height },
      option: { width: frame.width, height: frame.height },
      label: { width: label.width, height: label.height && LINE_HEIGHT + 1 },
      count: options.length + stubs.length,
      gap: terse ? 3 : TAIL + 6,
      width: room.width - Math.max(0, (stubs[0]?.width ?? 0) - frame.width),
      beside,
    });
    const card = (shown: Shown, index: number): [Shown, Card] => {
      const closed = shown.node.moves > 0 && (index ? !terse : !options.length);
      return [shown, { shown, box: nodes[index], frame: index ? frame : head, closed }];
    };
    // The stub is the last in its row, and may reach beyond it.
    const placed = stubs.map(({ of, text, width, height }) => {
      const { x, y, width: least } = nodes[nodes.length - 1];
      return { of, text, box: { x, y, width: Math.max(width, least), height } };
    });
    return {
      width: Math.max(width, ...placed.map(({ box }) => box.x + box.width + 2)),
      height,
      look,
      direction: "right",
      wrapped: true,
      cards: new Map(family.map(card)),
      edges: edges.map((route, index) => ({
        ...route,
        from: centre,
        edge: options[index],
        lines: labels[index] ?? [],
      })),
      stubs: placed,
      legible: 0.72,
    };
  };
  const fit = ({ width, height }: Size): number =>
    Math.min(room.width / width, room.height / height);
  let best: Figure | undefined;
  for (const [scale, named] of FAN_TRIES) {
    const [first, second] = [room.width >= NARROW, room.width < NARROW].map((beside) =>
      attempt(scale, named, beside),
    );
    best = fit(first) >= Math.min(1, fit(second)) ? first : second;
    // Boards are worth a little shrinking of the text.
    if (fit(best) >= (scale < TERSE_SCALE ? 0.9 : 1)) break;
  }
  return best as Figure;
}

/** A game tree laid out, in pixels. Its values may still be unknown: there is room for any. */

import { textWidth } from "../picture/measure.ts";
import type { Box, Point, Size } from "../picture/model.ts";
import { treeText } from "../text/tree.ts";
import type { Boards } from "./boards.ts";
import { type Direction, layOut, type Route } from "./layout.ts";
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
/** A number written into a smaller board could not be read. */
const INSCRIBED_SCALE = 0.33;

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
export function frameOf(nodes: Shown[], look: Look, shape: Shape): Frame {
  const { scale, coordinates = false, terse = false } = shape;
  const whole = look.boards.of(nodes[0], coordinates);
  const [wide, high] = [Math.ceil(whole.width * scale), Math.ceil(whole.height * scale)];
  const isInscribed =
    look.values === "number" &&
    scale >= INSCRIBED_SCALE &&
    look.boards.inscribable[nodes[0].node.tree];
  const padding = terse ? 3 : isInscribed ? 4 : 5;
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
export function scaleOf(board: Size, usual: number, most: Size): number {
  return Math.min(usual, most.width / board.width, most.height / board.height);
}

export function labelOf({ moves }: Edge, look: Look, stacked: boolean): string[] {
  const lines = look.named
    ? [moves[0], ...(moves.length > 1 ? [`\u00d7${moves.length}`] : [])]
    : [];
  return stacked || !lines.length ? lines : [lines.join(" ")];
}

export function sizeOf(lines: string[]): Size {
  const width = Math.max(0, ...lines.map((line) => Math.ceil(textWidth(line, "move bold")) + 4));
  return { width, height: lines.length && lines.length * LINE_HEIGHT + 2 };
}

export function stubOf(of: Shown): Omit<Stub, "box"> & Size {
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
    legible: isNumbered && !look.named ? 0.6 : 0.66,
  };
}

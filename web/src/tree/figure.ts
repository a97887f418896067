/** A game tree laid out as plain data, in pixels, from which any format can be drawn. */

import type { BoardOptions } from "../boards/layout.ts";
import { picture } from "../boards/picture.ts";
import { type Scene, sceneOf } from "../boards/scene.ts";
import type { Box, Picture, Point } from "../picture/model.ts";
import { treeText } from "../text/tree.ts";
import { type Direction, layOut, type Route, type Size } from "./layout.ts";
import type { Shown } from "./outline.ts";

interface Drawn {
  scene: Scene;
  picture: Picture;
}

/** Its scene and picture are made when they are first read. */
export interface FigureNode extends Drawn {
  shown: Shown;
  /** By how much the picture is scaled. */
  scale: number;
  /** The card, which holds the picture and the caption. */
  box: Box;
  /** The picture's top left corner and the caption's centre, from the card's corner. */
  pictureAt: Point;
  captionAt: Point;
}

export interface FigureEdge extends Route {
  from: Shown;
  /** Missing if the edge leads to an "n more" box. */
  to?: Shown;
  /** The lines of its label, which are centred in `label`, `LINE_HEIGHT` apart. */
  lines: string[];
}

export interface Figure extends Size {
  nodes: FigureNode[];
  edges: FigureEdge[];
  /** The boxes that stand for the moves left out under a node. */
  stubs: { of: Shown; text: string; box: Box }[];
}

export interface FigureOptions {
  /** The root is what `played` leaves of `start`. */
  start: string;
  played: string[];
  board: BoardOptions;
  direction: Direction;
  /** Keeps a position and its options within the width of a phone. */
  compact: boolean;
  /** The most characters in a node's caption. */
  captionLength: number;
}

export const LINE_HEIGHT = 13;
const PADDING = 6;
const CAPTION_HEIGHT = 20;
const LETTER_WIDTH = 7;

/** The pictures of one root and look, which last while nodes are opened and closed. */
export type Pictures = WeakMap<object, Drawn>;

export function figureOf(shown: Shown[], options: FigureOptions, pictures: Pictures): Figure {
  const { start, played, direction, compact } = options;
  const draw = ({ node }: Shown): Drawn => {
    let known = pictures.get(node);
    if (!known) {
      const scene = sceneOf(start, [...played, ...node.line]);
      known = { scene, picture: picture(scene, { ...options.board, thumbnail: true }) };
      pictures.set(node, known);
    }
    return known;
  };
  const across = direction === "right";
  const root = draw(shown[0]).picture;
  const widest = compact ? 100 : 200;
  const scale = Math.min(
    across ? 0.36 : 0.45,
    widest / root.width,
    (across ? 72 : 110) / root.height,
  );
  const [wide, high] = [Math.ceil(root.width * scale), Math.ceil(root.height * scale)];
  // Across the page, a caption stands beside its picture if it can, so that more siblings fit.
  const beside = across && !(compact && wide > 80);
  const captionWidth = options.captionLength && options.captionLength * LETTER_WIDTH + 8;
  const captionHeight = options.captionLength && CAPTION_HEIGHT;
  const card = {
    width: (beside ? wide + captionWidth : Math.max(wide, captionWidth)) + 2 * PADDING,
    height: high + (beside ? 0 : captionHeight) + 2 * PADDING,
  };
  const pictureAt = { x: beside ? PADDING : (card.width - wide) / 2, y: PADDING };
  const captionAt = beside
    ? { x: card.width - captionWidth / 2 - 4, y: card.height / 2 }
    : { x: card.width / 2, y: card.height - captionHeight / 2 - 3 };
  const sizes: Size[] = shown.map(() => card);

  const indices = new Map(shown.map((each, index) => [each, index]));
  const links: { from: Shown; to?: Shown; lines: string[] }[] = shown.flatMap((from) =>
    from.options.map(({ to, moves }) => {
      const lines = moves.length > 1 ? [moves[0], treeText.times(moves.length)] : [moves[0]];
      return { from, to, lines: direction === "down" ? lines : [lines.join(" ")] };
    }),
  );
  const stubs = shown
    .filter(({ options, more }) => options.length && more)
    .map((of) => ({ of, text: treeText.more(of.more) }));
  const ends = links.map(({ to }) => indices.get(to as Shown) ?? 0);
  for (const { of, text } of stubs) {
    links.push({ from: of, lines: [] });
    ends.push(sizes.push({ width: text.length * LETTER_WIDTH + 16, height: 28 }) - 1);
  }
  const { width, height, nodes, edges } = layOut(
    sizes,
    links.map(({ from, lines }, index) => ({
      from: indices.get(from) ?? 0,
      to: ends[index],
      label: {
        width: Math.max(0, ...lines.map((line) => [...line].length * LETTER_WIDTH + 7)),
        height: lines.length && lines.length * LINE_HEIGHT + 2,
      },
    })),
    direction,
    compact,
  );

  return {
    width,
    height,
    nodes: shown.map((each, index) => ({
      shown: each,
      box: nodes[index],
      pictureAt,
      captionAt,
      get scene() {
        return draw(each).scene;
      },
      get picture() {
        return draw(each).picture;
      },
      get scale() {
        // A Nim heap is wider as loose matches than as a bundle.
        return Math.min(scale, wide / this.picture.width);
      },
    })),
    edges: links.map((link, index) => ({ ...link, ...edges[index] })),
    stubs: stubs.map((stub, index) => ({ ...stub, box: nodes[shown.length + index] })),
  };
}

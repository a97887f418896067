/** The small boards on the nodes of one tree, each drawn when it is first needed. */

import { drawingsOf } from "../boards/drawing.ts";
import type { BoardOptions } from "../boards/layout.ts";
import { picture } from "../boards/picture.ts";
import { type Scene, sceneOf } from "../boards/scene.ts";
import type { Picture } from "../picture/model.ts";
import { lineTo, type Shown } from "./outline.ts";

/** A picture larger than this counts as several nodes, since it takes as much longer to draw. */
const PLAIN_AREA = 400 * 400;
const MOST_KEPT = 2000;

export class Boards {
  /** Whether a number can be written into each tree's boards. It would hide loose pieces. */
  readonly inscribable: boolean[];
  readonly #roots: Scene[];
  readonly #style: BoardOptions;
  readonly #kept = new Map<string, Picture>();

  constructor(roots: Scene[], style: BoardOptions) {
    this.#roots = roots;
    this.#style = style;
    this.inscribable = roots.map((root) =>
      drawingsOf(root, { thumbnail: true }, false).every(({ ground }) => ground !== "paper"),
    );
  }

  /** The board at the end of a node's line, with `inscription` written into it. */
  of(shown: Shown, coordinates = false, inscription?: string): Picture {
    const { start, moves } = this.#roots[shown.node.tree];
    const line = lineTo(shown);
    const key = `${shown.node.tree} ${coordinates} ${inscription} ${line.join(" ")}`;
    if (this.#kept.size > MOST_KEPT) this.#kept.clear();
    const options = { ...this.#style, thumbnail: true, coordinates, inscription };
    const board = this.#kept.get(key) ?? picture(sceneOf(start, [...moves, ...line]), options);
    this.#kept.set(key, board);
    return board;
  }
}

/** As how many nodes each board of these trees counts. */
export function weightOf(roots: Scene[]): number {
  const boards = roots.map((root) => picture(root, { thumbnail: true }));
  return Math.max(1, ...boards.map(({ width, height }) => (width * height) / PLAIN_AREA));
}

/** Keeps a tree's layouts from one drawing to the next, since they are dear and seldom change. */

import type { Scene } from "../boards/scene.ts";
import type { Size } from "../picture/model.ts";
import { currentWording } from "../text/language.ts";
import { Boards } from "../tree/boards.ts";
import { fan } from "../tree/fan.ts";
import type { Figure, Look } from "../tree/figure.ts";
import { COLUMN, fitted, isLarge } from "../tree/fitting.ts";
import type { Direction } from "../tree/layout.ts";
import type { Shown } from "../tree/outline.ts";
import { isLesson, type TreeSettings } from "./tree-settings.ts";

interface Tree {
  roots: Scene[];
  settings: TreeSettings;
  shown: Shown[];
  selected: Shown;
  explored: boolean;
}

/** Returns the last result again for as long as the inputs are the same. */
function memo<Result>(): (inputs: unknown[], make: () => Result) => Result {
  let last: { inputs: unknown[]; result: Result } | undefined;
  return (inputs, make) => {
    if (!last?.inputs.every((input, index) => input === inputs[index]))
      last = { inputs, result: make() };
    return (last as { result: Result }).result;
  };
}

export class Layouts {
  /** The direction of the last layout, if that was in layers. */
  direction: Direction | undefined;
  #room = COLUMN;
  readonly #look = memo<Look>();
  readonly #whole = memo<Figure>();
  readonly #closeUp = memo<Figure>();

  whole(tree: Tree, room: Size = this.#room): Figure {
    const { shown, settings, explored } = tree;
    const look = this.#lookOf(tree);
    // A tree does not turn while it is being explored.
    const direction = settings.direction ?? (explored ? this.direction : undefined);
    const inputs = [shown, look, settings.direction, room.width, isLarge(shown) || room.height];
    const figure = this.#whole(inputs, () => fitted(shown, look, room, direction));
    this.#room = room;
    this.direction = figure.wrapped ? undefined : figure.direction;
    return figure;
  }

  closeUp(tree: Tree, room: Size): Figure {
    const { selected, settings } = tree;
    const look = this.#lookOf(tree);
    const inputs = [selected, look, room.width, room.height];
    return this.#closeUp(inputs, () => fan(selected, look, room, !isLesson(settings.mode)));
  }

  #lookOf({ roots, settings: { board, values, named, words } }: Tree): Look {
    const inputs = [roots, board.look, board.orientation, values, named, words.P, words.N];
    const make = (): Look => ({ boards: new Boards(roots, board), values, named, words });
    return this.#look([...inputs, currentWording()], make);
  }
}

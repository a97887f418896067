/** The figure of one node and its options, wrapped into rows to fill a room. */

import type { Size } from "../picture/model.ts";
import { layOutComb } from "./comb.ts";
import {
  type Card,
  type Figure,
  frameOf,
  LINE_HEIGHT,
  type Look,
  labelOf,
  NARROW,
  scaleOf,
  sizeOf,
  stubOf,
} from "./figure.ts";
import { TAIL } from "./layout.ts";
import type { Shown } from "./outline.ts";

/** What a fan tries in turn: ever smaller boards, then no names of moves, then no boards. */
const FAN_TRIES: [scale: number, named: boolean][] = [
  ...[0.5, 0.42, 0.34, 0.28, 0.23, 0.19, 0.15].map((scale): [number, boolean] => [scale, true]),
  [0.19, false],
  [0.15, false],
  [0.12, false],
  [0.1, false],
  [0, true],
  [0, false],
];
/** Below this scale, a fan leaves out all that it can. */
const TERSE_SCALE = 0.25;
/** The largest scale for more than a dozen options. */
const MANY_SCALE = 0.3;

/**
 * One node and its options in rows, with boards as large as `room` allows. Text keeps its size.
 * Without `ends`, options that go on do not show it, which saves room.
 */
export function fan(centre: Shown, look: Look, room: Size, ends = true): Figure {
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
      named
        ? labelOf(terse || !ends ? { ...edge, moves: [edge.moves[0]] } : edge, look, false)
        : [],
    );
    const label = sizeOf(labels.flat());
    const { width, height, nodes, edges } = layOutComb({
      parent: { width: head.width, height: head.height },
      option: { width: frame.width, height: frame.height },
      label: { width: label.width, height: label.height && LINE_HEIGHT + 1 },
      count: options.length + stubs.length,
      gap: !ends ? (terse ? 3 : 8) : terse ? 9 : TAIL + 6,
      width: room.width - Math.max(0, (stubs[0]?.width ?? 0) - frame.width),
      beside,
    });
    const card = (shown: Shown, index: number): [Shown, Card] => {
      const closed = shown.node.moves > 0 && (index ? ends : !options.length);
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
    if (scale > MANY_SCALE && options.length > 12) continue;
    const [first, second] = [room.width >= NARROW, room.width < NARROW].map((beside) =>
      attempt(scale, named, beside),
    );
    best = fit(first) >= Math.min(1, fit(second)) ? first : second;
    // Boards are worth a little shrinking of the text.
    if (fit(best) >= (scale < TERSE_SCALE ? 0.9 : 1)) break;
  }
  return best as Figure;
}

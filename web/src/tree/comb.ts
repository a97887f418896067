// Coordinates for one node and many options: these stand in rows, each of which hangs from a rail.

import { clamp } from "../boards/layout.ts";
import type { Box, Size } from "../picture/model.ts";
import { type Layout, MARGIN, type Route } from "./layout.ts";

export interface Comb {
  parent: Size;
  /** The size of each option's card, of its label above it, and how many there are. */
  option: Size;
  label: Size;
  count: number;
  /** The room to the right of each card. */
  gap: number;
  width: number;
  /** Whether the parent stands to the left of the rows, and not above them. */
  beside: boolean;
}

const TRUNK = 9;
const DROP = 5;
const BEND = 4;

/** Node 0 is the parent. It is wider than `width` only if not even one column fits. */
export function layOutComb({ parent, option, label, count, gap, width, beside }: Comb): Layout {
  const cell = Math.max(option.width + gap, label.width);
  const pitch = DROP + label.height + option.height + Math.min(gap, 8);
  const trunk = MARGIN + (beside ? parent.width + 16 : 0);
  const most = Math.max(1, Math.floor((width - trunk - TRUNK - MARGIN) / cell));
  const rows = Math.ceil(count / most);
  const columns = rows && Math.ceil(count / rows);
  const whole = {
    width: Math.max(trunk + TRUNK + columns * cell, MARGIN + parent.width + gap) + MARGIN,
    height:
      2 * MARGIN +
      (beside ? Math.max(parent.height, rows * pitch) : parent.height + 12 + rows * pitch),
  };
  const top = beside ? (whole.height - rows * pitch) / 2 : MARGIN + parent.height + 12;
  const head: Box = {
    ...parent,
    x: Math.round(beside ? MARGIN : (whole.width - parent.width) / 2),
    y: Math.round(beside ? (whole.height - parent.height) / 2 : MARGIN),
  };
  const exit = beside
    ? { x: head.x + head.width, y: head.y + head.height / 2 }
    : { x: head.x + head.width / 2, y: head.y + head.height };

  // A single row needs no trunk, and is centred under its parent.
  const left = rows === 1 && !beside ? (whole.width - columns * cell + gap) / 2 : trunk + TRUNK;
  const nodes = [head];
  const edges: Route[] = [];
  for (let index = 0; index < count; index++) {
    const row = Math.floor(index / columns);
    const x = Math.round(left + ((index % columns) + 0.5) * cell - gap / 2);
    const rail = Math.round(top + row * pitch);
    const toRail = beside ? `H${trunk}V${rail}` : `V${top}${row ? `H${trunk}V${rail}` : ""}`;
    const bend = beside || row ? BEND : clamp(x - exit.x, -BEND, BEND);
    const drop = `H${x - bend}Q${x} ${rail} ${x} ${rail + DROP}`;
    edges.push({
      d: `M${exit.x} ${exit.y}${toRail}${drop}`,
      label: { ...label, x: x - label.width / 2, y: rail + DROP },
    });
    nodes.push({ ...option, x: Math.round(x - option.width / 2), y: rail + DROP + label.height });
  }
  return { ...whole, nodes, edges };
}

// Coordinates for a layered drawing in which no node or label overlaps another, or lies on an edge.

import type { Box, Point } from "../picture/model.ts";
import { arrange, type Item, type Link } from "./layers.ts";

export type Direction = "down" | "right";

export interface Size {
  width: number;
  height: number;
}

export interface Route {
  label: Box;
  /** The line up to the label and on from it. Each is a start, then cubic Bezier triples. */
  curves: Point[][];
}

export interface Layout extends Size {
  nodes: Box[];
  edges: Route[];
}

const MARGIN = 14;
const NODE_GAP = 10;
const LABEL_GAP = 4;

/** Places nodes and labelled edges. Node 0 is the root; the results keep the order given. */
export function layOut(
  sizes: Size[],
  edges: { from: number; to: number; label: Size }[],
  direction: Direction,
  compact = false,
): Layout {
  const mostRoom = compact && direction === "right" ? 32 : 140;
  const down = direction === "down";
  const across = (size: Size): number => (down ? size.width : size.height);
  const along = (size: Size): number => (down ? size.height : size.width);
  const layers = arrange(
    sizes.map((size) => across(size) + NODE_GAP),
    edges.map(({ from, to, label }) => ({ from, to, breadth: across(label) + LABEL_GAP })),
  );

  // Each rank has a band of nodes, from `top` to `bottom`, and then one of labels.
  const bands = layers.ranks.map(() => ({ top: 0, bottom: 0, labelTop: 0, labelBottom: 0 }));
  layers.nodes.forEach(({ rank }, index) => {
    bands[rank].bottom = Math.max(bands[rank].bottom, along(sizes[index]));
  });
  layers.edges.forEach(({ from: { rank } }, index) => {
    bands[rank].labelBottom = Math.max(bands[rank].labelBottom, along(edges[index].label));
  });
  let [next, low, high] = [MARGIN, Infinity, -Infinity];
  layers.ranks.forEach((rank, index) => {
    const [band, links] = [bands[index], rank.flatMap((slot) => slot.below)];
    band.top = next;
    band.bottom += next;
    band.labelTop = band.bottom + Math.min(mostRoom, clearance(links, "from"));
    band.labelBottom += band.labelTop;
    next = band.labelBottom + Math.min(mostRoom, clearance(links, "to"));
    for (const { at, breadth } of [...rank, ...links]) {
      low = Math.min(low, at - breadth / 2);
      high = Math.max(high, at + breadth / 2);
    }
  });

  const point = (at: number, depth: number): Point => {
    const [side, forward] = [Math.round(at - low + MARGIN), Math.round(depth)];
    return down ? { x: side, y: forward } : { x: forward, y: side };
  };
  const box = ({ at }: Item, top: number, { width, height }: Size): Box => ({
    ...point(at - across({ width, height }) / 2, top),
    width,
    height,
  });
  const route = (first: Link, index: number): Route => {
    const { from, to, label } = edges[index];
    const band = bands[first.from.rank];
    const labelStart = (band.labelTop + band.labelBottom - along(label)) / 2;
    let [at, depth] = [first.from.at, band.top + along(sizes[from])];
    const curves = [[point(at, depth)]];
    const reach = (item: Item, end: number): void => {
      if (end <= depth) return;
      const half = (depth + end) / 2;
      curves.at(-1)?.push(point(at, half), point(item.at, half), point(item.at, end));
      [at, depth] = [item.at, end];
    };
    for (let link = first; ; link = link.to.below[0]) {
      const { bottom, labelTop, labelBottom } = bands[link.from.rank];
      reach(link.from, bottom);
      reach(link, labelTop);
      if (link === first && along(label)) {
        reach(link, labelStart);
        depth = labelStart + along(label);
        curves.push([point(at, depth)]);
      }
      reach(link, labelBottom);
      reach(link.to, bands[link.to.rank].top);
      if (link.to === layers.nodes[to]) break;
    }
    return { label: box(first, labelStart, label), curves };
  };

  const far = point(high + MARGIN, bands[bands.length - 1].bottom + MARGIN);
  return {
    width: far.x,
    height: far.y,
    nodes: layers.nodes.map((slot, index) => box(slot, bands[slot.rank].top, sizes[index])),
    edges: layers.edges.map(route),
  };
}

/** The room between links and one of their ends: the farther curves swing, the more they need. */
function clearance(links: Link[], end: "from" | "to"): number {
  const swing = links.reduce(
    (widest, link) => Math.max(widest, Math.abs(link.at - link[end].at)),
    0,
  );
  return end === "from" ? 22 + swing / 7 : 10 + swing / 3.5;
}

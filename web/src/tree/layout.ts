// Coordinates for a layered drawing in which no node or label overlaps another, or lies on an edge.

import type { Box, Point, Size } from "../picture/model.ts";
import { arrange, type Item, type Link, type Slot } from "./layers.ts";

export const DIRECTIONS = ["down", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** A stretch of an edge, as path data. Edges to one node share the stretches that follow theirs. */
export interface Track {
  d: string;
  next?: Track;
}

export interface Route extends Track {
  /** The track leaves a gap for it. */
  label: Box;
}

export interface Layout extends Size {
  nodes: Box[];
  edges: Route[];
}

export const MARGIN = 6;
/** Room behind a closed node, for the sign that it goes on. */
export const TAIL = 14;
const LABEL_GAP = 4;

/** Places nodes and labelled edges. The results keep the order given. */
export function layOut(
  sizes: Size[],
  edges: { from: number; to: number; label: Size }[],
  direction: Direction,
  compact: boolean,
): Layout {
  const down = direction === "down";
  const mostRoom = compact && !down ? 22 : 120;
  const across = (size: Size): number => (down ? size.width : size.height);
  const along = (size: Size): number => (down ? size.height : size.width);
  // With no labels to pass through, an edge is one curve.
  const isBare = edges.every(({ label }) => !label.width);
  const layers = arrange(
    sizes.map((size) => across(size) + (compact ? 6 : isBare ? 14 : 10)),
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
  let next = MARGIN;
  layers.ranks.forEach((rank, index) => {
    const [band, links] = [bands[index], rank.flatMap((slot) => slot.below)];
    band.top = next;
    band.bottom += next;
    band.labelTop =
      band.bottom + Math.min(mostRoom, TAIL + (isBare ? 12 : 4) + swing(links, "from") / 7);
    band.labelBottom += band.labelTop;
    next = band.labelBottom + Math.min(mostRoom, 8 + swing(links, "to") / 3.5);
  });

  const point = (at: number, depth: number): Point => {
    const [side, forward] = [Math.round(at + MARGIN), Math.round(depth)];
    return down ? { x: side, y: forward } : { x: forward, y: side };
  };
  const box = ({ at }: Item, top: number, { width, height }: Size): Box => ({
    ...point(at - across({ width, height }) / 2, top),
    width,
    height,
  });
  /** A smooth path through places across and along. */
  const through = (...stops: [at: number, depth: number][]): string => {
    const xy = (at: number, depth: number): string => {
      const { x, y } = point(at, depth);
      return `${x} ${y}`;
    };
    let [at, depth] = stops[0];
    let d = `M${xy(at, depth)}`;
    for (const [to, end] of stops) {
      if (end <= depth) continue;
      const half = (depth + end) / 2;
      d += Math.abs(to - at) < 1 ? "L" : `C${xy(at, half)} ${xy(to, half)} `;
      d += xy(to, end);
      [at, depth] = [to, end];
    }
    return d;
  };
  const between = ({ at }: Link, ...depths: number[]): [number, number][] =>
    isBare ? [] : depths.map((depth) => [at, depth]);
  const end = ({ to }: Link): [number, number] => [to.at, bands[to.rank].top];

  const nodes = new Set(layers.nodes);
  const lanes = new Map<Slot, Track>();
  for (const slot of layers.ranks.flat().reverse()) {
    if (nodes.has(slot)) continue;
    const [{ top, bottom, labelTop, labelBottom }, [link]] = [bands[slot.rank], slot.below];
    const d = through(
      [slot.at, top],
      [slot.at, bottom],
      ...between(link, labelTop, labelBottom),
      end(link),
    );
    lanes.set(slot, { d, next: lanes.get(link.to) });
  }
  const route = (link: Link, index: number): Route => {
    const { from, label } = edges[index];
    const { top, bottom, labelTop, labelBottom } = bands[link.from.rank];
    const start = (labelTop + labelBottom - along(label)) / 2;
    const { at } = link.from;
    const exit: [number, number][] = [
      [at, top + along(sizes[from])],
      [at, bottom],
    ];
    const d = isBare
      ? through(...exit, end(link))
      : through(...exit, ...between(link, labelTop, start)) +
        through(...between(link, start + along(label), labelBottom), end(link));
    return { label: box(link, start, label), d, next: lanes.get(link.to) };
  };

  const far = point(layers.breadth + MARGIN, bands[bands.length - 1].bottom + TAIL + 2);
  return {
    width: far.x,
    height: far.y,
    nodes: layers.nodes.map((slot, index) => box(slot, bands[slot.rank].top, sizes[index])),
    edges: layers.edges.map(route),
  };
}

/** The farther curves swing between links and one of their ends, the more room they need. */
function swing(links: Link[], end: "from" | "to"): number {
  return links.reduce((widest, link) => Math.max(widest, Math.abs(link.at - link[end].at)), 0);
}

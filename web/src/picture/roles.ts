/** How each role is painted. All three writers read this table, and so they agree. */

import type { Ink } from "./inks.ts";

/** "tone" is the colour that a tone role, on the shape or on a group around it, has set. */
export type Colour = Ink | "tone" | "none" | `#${string}`;

/** Unless a role says otherwise, a shape has no fill or stroke, and text is 13 px of ink. */
export interface Style {
  tone?: Colour;
  fill?: Colour;
  fillOpacity?: number;
  evenOdd?: boolean;
  stroke?: Colour;
  strokeOpacity?: number;
  width?: number;
  /** The lengths of a dash and of a gap. */
  dash?: readonly [number, number];
  size?: number;
  weight?: 400 | 600 | 700;
  italic?: boolean;
  serif?: boolean;
}

export const DEFAULT_SIZE = 13;

/** Marks a shape or group that lies on a dark ground, so that its tone is the bright one. */
export const ON_DARK = "on-dark";

/** Of two roles on one shape, the later here wins. */
export const ROLES: Record<string, Style> = {
  // Tones, which colour the roles that use "tone". Without one, it is the accent.
  accent: { tone: "accent" },
  muted: { tone: "muted" },
  ink: { tone: "ink" },
  win: { tone: "win" },
  red: { tone: "red" },
  blue: { tone: "blue" },
  "tint-0": { tone: "sand" },
  "tint-1": { tone: "#3fa7a0" },
  "tint-2": { tone: "#a57bd0" },
  "tint-3": { tone: "#8db53c" },
  "tint-4": { tone: "#e37fa4" },
  "tint-5": { tone: "#6a9ee0" },
  "tint-6": { tone: "grid" },
  "paint-red": { tone: "paint-red" },
  "paint-blue": { tone: "paint-blue" },
  "paint-yellow": { tone: "paint-yellow" },
  "paint-green": { tone: "paint-green" },
  "paint-grey": { tone: "paint-grey" },

  // For any game.
  solid: { fill: "tone" },
  stroke: { stroke: "tone", width: 2 },
  piece: { fill: "cell", stroke: "ink", width: 1.5 },
  frame: { stroke: "ink", width: 1.5 },
  wooden: { fill: "wood", stroke: "#a07b3f" },
  metal: { fill: "#e9bf55", stroke: "#94701c", width: 1.5 },
  token: { fill: "tone", stroke: "paper", width: 1.5 },
  branch: { stroke: "win", width: 4 },
  // It shows only while a live board lets it drop.
  falling: { strokeOpacity: 0 },
  ground: { stroke: "muted", width: 3 },
  link: { stroke: "muted", width: 1.5 },
  dot: { fill: "ink" },
  plus: { stroke: "muted", width: 2.5 },
  gone: { fill: "none", stroke: "line", width: 1 },
  last: { fill: "tone", fillOpacity: 0.1, stroke: "tone", width: 1, dash: [2, 3] },

  // Matches and chocolate.
  stick: { fill: "wood", stroke: "#a07b3f", width: 0.6 },
  grain: { fill: "#8a6226", fillOpacity: 0.25 },
  "match-head": { fill: "#c23a2b", stroke: "#8d2318", width: 0.6 },
  skittle: { fill: "#f6efe0", stroke: "#7d6c4c", width: 1 },
  fallen: { fill: "muted", fillOpacity: 0.14, stroke: "muted", strokeOpacity: 0.5, width: 1 },
  band: { fill: "muted" },
  "chocolate-base": { fill: "chocolate-base", stroke: "chocolate-base" },
  "chocolate-lit": { fill: "chocolate-lit" },
  "chocolate-shade": { fill: "chocolate-shade" },
  groove: { stroke: "chocolate-base" },
  chocolate: { fill: "chocolate" },
  bite: { fill: "wood", fillOpacity: 0.75 },
  poison: { fill: "#b5cc4e" },
  skull: { fill: "#26200f", evenOdd: true },

  // Grids and dominoes.
  cell: { fill: "cell", stroke: "grid" },
  lattice: { stroke: "grid" },
  bare: { stroke: "muted", width: 1.5 },
  "cell-small": { fill: "cell-small", stroke: "muted", width: 1.5 },
  blocked: { fill: "covered", stroke: "hatch" },
  "blocked-small": { fill: "covered-small", stroke: "hatch" },
  hatch: { stroke: "hatch" },
  cross: { stroke: "tone", width: 3.5 },
  join: { stroke: "tone", width: 10 },
  tile: { fill: "tone" },
  seam: { stroke: "paper", strokeOpacity: 0.55 },
  pip: { fill: "paper" },
  ban: { stroke: "muted", width: 1.8 },

  // What is laid over a board.
  paint: { fill: "tone" },
  tint: { fill: "tone", fillOpacity: 0.42 },
  "depth-0": { fillOpacity: 0.3 },
  "depth-1": { fillOpacity: 0.72 },
  "depth-2": { fillOpacity: 0.45 },
  "depth-3": { fillOpacity: 0.16 },
  "depth-4": { fillOpacity: 0.8 },
  "depth-5": { fillOpacity: 0.6 },
  mark: { fill: "tone", fillOpacity: 0.22, stroke: "tone", width: 2 },
  strong: { fillOpacity: 0.45 },
  cursor: { fill: "none", stroke: "ink", width: 1.5, dash: [4, 4] },
  along: { fill: "none", stroke: "tone", strokeOpacity: 0.5, width: 12 },
  tag: { fill: "paper", stroke: "tone" },
  "tag-quiet": { fill: "cell", stroke: "line", width: 0.6 },
  "tag-win": { fill: "win", stroke: "paper" },

  // Trees.
  edge: { stroke: "muted", strokeOpacity: 0.7, width: 1.1 },
  "edge-trail": { stroke: "accent", strokeOpacity: 0.35, width: 7 },
  "edge-far": { stroke: "muted", strokeOpacity: 0.25, width: 0.7 },
  "edge-far-winning": { stroke: "win", strokeOpacity: 0.6, width: 1 },
  "loose-ends": { stroke: "muted", width: 1.1, dash: [1.5, 2.5] },
  "mark-p": { fill: "win", stroke: "win" },
  "mark-n": { fill: "paper", stroke: "ink" },
  "mark-open": { fill: "line", stroke: "muted", dash: [1.5, 2] },
  "edge-near": { stroke: "ink", width: 1.2 },
  "edge-winning": { stroke: "win", width: 2.2 },
  card: { fill: "paper", stroke: "grid" },
  "card-p": { fill: "win-wash", stroke: "win", width: 1.5 },
  "ground-p": { fill: "win-wash" },
  "card-more": { fill: "paper", stroke: "muted", dash: [3, 3] },

  // Tables and plots.
  rule: { stroke: "line" },
  "rule-head": { stroke: "ink" },
  "rule-heavy": { stroke: "ink", width: 2 },
  panel: { fill: "panel" },
  wash: { fill: "tone", fillOpacity: 0.18 },
  scatter: { stroke: "tone", width: 6 },
  ring: { stroke: "ink", width: 2 },

  // Text.
  coordinate: { size: 11, fill: "muted" },
  count: { size: 17 },
  numeral: { size: 17, weight: 600, fill: "paper" },
  label: { size: 17, weight: 600 },
  "tag-text": { size: 11, weight: 600 },
  move: { size: 12, fill: "muted" },
  caption: { size: 13, weight: 600 },
  axis: { size: 14, italic: true, serif: true },
  prose: { size: 16, serif: true },

  // Changes to any of the above.
  large: { size: 20 },
  small: { size: 10 },
  regular: { weight: 400 },
  bold: { weight: 700 },
  italic: { italic: true },
  quiet: { fill: "muted" },
  toned: { fill: "tone" },
  reversed: { fill: "paper" },
  "on-chocolate": { fill: "#f6e6d3" },
  "on-light": { fill: "#24211c" },
  faint: { fillOpacity: 0.35, strokeOpacity: 0.35 },
  thin: { width: 1 },
  thick: { width: 3 },
  dashed: { width: 1.2, dash: [3, 4] },
};

const merged = new Map<string, Style>();

/** What the words of a role set, together. */
export function styleOf(role = ""): Style {
  let style = merged.get(role);
  if (!style) {
    const words = role.split(" ");
    const styles = Object.keys(ROLES).flatMap((name) => (words.includes(name) ? ROLES[name] : []));
    style = Object.assign({}, ...styles) as Style;
    merged.set(role, style);
  }
  return style;
}

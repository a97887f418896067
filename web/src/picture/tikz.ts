/** Writes a picture as a `tikzpicture` that fits a page and needs no library. */

import { hexColour, type Scheme } from "./inks.ts";
import { BASELINE, type Layer, layersOf, type Paint, rounded, type Still } from "./layers.ts";
import type { Text } from "./model.ts";
import { MARGIN } from "./svg.ts";
import { texComment, texDefinitions, texText } from "./tex-text.ts";
import { point, type Subpath, subpathsOf } from "./tikz-path.ts";

/** The text block of LaTeX's article class in points, less an indent and room for a caption. */
export const PAGE = { width: 328, height: 500 };
/** Points to a pixel, where the page has room. */
const SCALE = 0.65;
/** TikZ takes quadratic time over a path, so a long one is painted in pieces. */
const SUBPATHS_AT_ONCE = 16;

const ANCHORS = { start: "base west", middle: "base", end: "base east" };

function colourName(hex: string): string {
  return `nimlab${hex.slice(1)}`;
}

function painted(key: "fill" | "draw" | "text", hex?: string, opacity = 1): string[] {
  if (!hex) return [];
  return [`${key}=${colourName(hex)}`, ...(opacity < 1 ? [`${key} opacity=${opacity}`] : [])];
}

function outline(subpaths: Subpath[], paint: Paint, scale: number): string[] {
  const length = (pixels: number): string => `${Math.max(0.05, rounded(pixels * scale))}pt`;
  const { fill, stroke, dash, evenOdd } = paint;
  const options = [
    ...painted("fill", fill, paint.fillOpacity),
    ...painted("draw", stroke, paint.strokeOpacity),
    stroke && `line width=${length(paint.width ?? 1)}`,
    stroke && dash && `dash pattern=on ${length(dash[0])} off ${length(dash[1])}`,
    evenOdd && "even odd rule",
  ].filter(Boolean);
  // A hole must be painted together with what it is cut from.
  const goes = (way: number): boolean => subpaths.some(({ area }) => area * way > 0);
  const atOnce = fill && (evenOdd || (goes(1) && goes(-1))) ? Infinity : SUBPATHS_AT_ONCE;
  const commands: string[] = [];
  for (let from = 0; from < subpaths.length; from += atOnce) {
    const some = subpaths.slice(from, from + atOnce).map(({ text }) => text);
    commands.push(`\\path[${options.join(", ")}] ${some.join("\n    ")};`);
  }
  return commands;
}

function lettering(shape: Text, { paint, place }: Layer): string {
  const options = [
    ...painted("text", paint.fill, paint.fillOpacity),
    `anchor=${ANCHORS[shape.anchor ?? "middle"]}`,
    // Scaling 10 pt type gives any size, which not every font comes in. TikZ cannot invert a tiny scale.
    `scale=${Math.max(0.02, (paint.size * place.scale) / 10).toFixed(3)}`,
  ];
  const face = [
    paint.serif ? "\\rmfamily " : "",
    (paint.weight ?? 400) > 400 ? "\\bfseries " : "",
    paint.italic ? "\\itshape " : "",
  ];
  const baseline = shape.y + BASELINE * paint.size;
  const at = point(place.x + shape.x * place.scale, -place.y - baseline * place.scale);
  return `\\node[${options.join(", ")}] at ${at} {${face.join("")}${texText(shape.text)}};`;
}

export function toTikz(still: Still, scheme: Scheme = "light"): string {
  const [width, height] = [still.width + 2 * MARGIN, still.height + 2 * MARGIN];
  const scale = Math.min(SCALE, PAGE.width / width, PAGE.height / height);
  const shapes = [
    { kind: "group" as const, x: MARGIN * scale, y: MARGIN * scale, scale, shapes: still.shapes },
  ];
  const paper = scheme === "dark" ? painted("fill", hexColour("paper", scheme)) : [];
  const commands = [
    `\\path[${["use as bounding box", ...paper].join(", ")}] (0,0) rectangle ${point(width * scale, -height * scale)};`,
    ...layersOf({ width, height, shapes }, scheme).flatMap((layer) => {
      const { shape, paint, place } = layer;
      if (shape.kind === "text") return lettering(shape, layer);
      return outline(subpathsOf(shape, place), paint, place.scale);
    }),
  ];
  const body = commands.join("\n  ");
  const colours = [...new Set(body.match(/=nimlab[\da-f]{6}/g))].map(
    (use) => `\\definecolor{${use.slice(1)}}{HTML}{${use.slice(-6).toUpperCase()}}`,
  );
  return [
    texComment(still.title),
    texComment("nimlab; \\usepackage{tikz}"),
    "\\begin{tikzpicture}[x=1pt, y=1pt, line cap=round, line join=round, inner sep=0pt, outer sep=0pt,",
    "    font=\\sffamily\\fontsize{10}{12}\\selectfont]",
    ...[...texDefinitions(body), ...colours, body].map((line) => `  ${line}`),
    "\\end{tikzpicture}\n",
  ].join("\n");
}

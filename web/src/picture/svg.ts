/** Writes a picture as SVG with presentation attributes alone: no CSS, script, font or other file. */

import { hexColour, type Scheme } from "./inks.ts";
import { BASELINE, type Layer, layersOf, type Place, rounded, type Still } from "./layers.ts";
import { type Attributes, escapeMarkup, tag, writeAttributes } from "./markup.ts";

/** Strokes reach a little beyond a picture's box, which a page lets show and a file would cut. */
export const MARGIN = 4;

function paintOf({ shape, paint }: Layer): Attributes {
  const filled = { fill: paint.fill, "fill-opacity": paint.fillOpacity };
  if (shape.kind === "text") {
    return {
      ...filled,
      "font-size": rounded(paint.size),
      "font-family": paint.serif ? "Charter, Georgia, serif" : undefined,
      "font-weight": (paint.weight ?? 400) > 400 ? "bold" : undefined,
      "font-style": paint.italic ? "italic" : undefined,
      "text-anchor": shape.anchor ?? "middle",
    };
  }
  return {
    ...filled,
    "fill-rule": paint.evenOdd ? "evenodd" : undefined,
    stroke: paint.stroke,
    "stroke-opacity": paint.strokeOpacity,
    "stroke-width": paint.width,
    "stroke-dasharray": paint.dash?.join(" "),
  };
}

/** `painted` is written attributes. */
function element({ shape, paint }: Layer, painted: string): string {
  const open = (lengths: Record<string, number | undefined>): string => {
    const entries = Object.entries(lengths).map(([name, value]) => [name, value && rounded(value)]);
    return `<${shape.kind}${painted}${writeAttributes(Object.fromEntries(entries))}`;
  };
  switch (shape.kind) {
    case "path": {
      const d = shape.d.replace(/(\.\d\d)\d+(e-\d+)?/g, (_, kept, tiny) => kept + (tiny ?? ""));
      return `${open({})}${writeAttributes({ d })}/>`;
    }
    case "rect": {
      const { x, y, width, height, radius } = shape;
      return `${open({ x, y, width, height, rx: radius || undefined })}/>`;
    }
    case "circle":
      return `${open({ cx: shape.x, cy: shape.y, r: shape.radius })}/>`;
    case "text": {
      // Many programs that read SVG can only place a baseline, and shrink two spaces to one.
      const text = escapeMarkup(shape.text.replace(/ (?= )/g, "\u00a0"));
      return `${open({ x: shape.x, y: shape.y + BASELINE * paint.size })}>${text}</text>`;
    }
  }
}

/** Gathers neighbours that have the same key. */
function runsOf<Key>(layers: Layer[], keyOf: (layer: Layer) => Key): [Key, Layer[]][] {
  const runs: [Key, Layer[]][] = [];
  for (const layer of layers) {
    const [key, last] = [keyOf(layer), runs.at(-1)];
    if (last?.[0] === key) last[1].push(layer);
    else runs.push([key, [layer]]);
  }
  return runs;
}

function placed([{ x, y, scale }, layers]: [Place, Layer[]]): string {
  const content = runsOf(layers, (layer) => writeAttributes(paintOf(layer)))
    .map(([painted, run]) =>
      run.length > 1
        ? `<g${painted}>${run.map((layer) => element(layer, "")).join("")}</g>`
        : element(run[0], painted),
    )
    .join("");
  if (!x && !y && scale === 1) return content;
  const transform = `translate(${rounded(x)} ${rounded(y)}) scale(${+scale.toFixed(4)})`;
  return tag("g", { transform }, content);
}

/** All on one line, which Markdown leaves alone. `extra` adds to the root's attributes, or replaces them. */
export function toSvg(still: Still, scheme: Scheme = "light", extra: Attributes = {}): string {
  const [width, height] = [still.width, still.height].map((side) => Math.ceil(side) + 2 * MARGIN);
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    role: "img",
    width,
    height,
    viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`,
    fill: "none",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "font-family": "system-ui, sans-serif",
    direction: "ltr",
    ...extra,
  };
  // It brings its own paper, so that its ink can be read on a page of any colour.
  const paper = { x: -MARGIN, y: -MARGIN, width, height, rx: 6, fill: hexColour("paper", scheme) };
  const shapes = runsOf(layersOf(still, scheme), ({ place }) => place).map(placed);
  const title = tag("title", {}, escapeMarkup(still.title));
  return tag("svg", root, title + tag("rect", paper) + shapes.join(""));
}

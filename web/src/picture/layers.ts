/** A picture with its roles and groups worked out, as the writers of files need it. */

import { BRIGHT_INKS, hexColour, type Scheme } from "./inks.ts";
import type { Group, Picture, Point, Shape } from "./model.ts";
import { type Colour, DEFAULT_SIZE, ON_DARK, type Style, styleOf } from "./roles.ts";

/** A picture that can stand alone. */
export interface Still extends Picture {
  /** Says what is shown, to those who cannot see it. */
  title: string;
}

/** A style whose colours are `#rrggbb`, or missing where nothing is painted. */
export interface Paint extends Omit<Style, "tone" | "fill" | "stroke"> {
  fill?: string;
  stroke?: string;
  size: number;
}

/** Scale, then move. The shapes of one group share one such object. */
export interface Place extends Point {
  scale: number;
}

export interface Layer {
  shape: Exclude<Shape, Group>;
  paint: Paint;
  place: Place;
}

/** How far a baseline lies below the middle of its line, in ems. */
export const BASELINE = 0.35;

export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}

interface Context {
  paint: Paint;
  tone: string | undefined;
  onDark: boolean;
}

/** The shapes from the back to the front. They inherit just as they do on a page. */
export function layersOf(picture: Picture, scheme: Scheme): Layer[] {
  const layers: Layer[] = [];
  const visit = (shape: Shape, outer: Context, place: Place): void => {
    const darkens = !!shape.role?.split(" ").includes(ON_DARK);
    const onDark = outer.onDark || darkens;
    const hex = (colour: Colour): string | undefined => {
      if (colour === "none") return undefined;
      return hexColour(colour, onDark && BRIGHT_INKS.includes(colour) ? "dark" : scheme);
    };
    const { tone: ownTone, fill, stroke, ...rest } = styleOf(shape.role);
    const tone = ownTone || darkens ? hex(ownTone ?? "accent") : outer.tone;
    const paint: Paint = { ...outer.paint, ...rest };
    if (fill) paint.fill = fill === "tone" ? tone : hex(fill);
    else if (shape.kind === "text") paint.fill = hex("ink");
    if (stroke) paint.stroke = stroke === "tone" ? tone : hex(stroke);

    if (shape.kind === "group") {
      const inner = {
        x: place.x + (shape.x ?? 0) * place.scale,
        y: place.y + (shape.y ?? 0) * place.scale,
        scale: place.scale * (shape.scale ?? 1),
      };
      for (const child of shape.shapes) visit(child, { paint, tone, onDark }, inner);
    } else if (shape.kind === "text") {
      paint.size = shape.size ?? paint.size;
      if (paint.fill && shape.text.trim()) layers.push({ shape, paint, place });
    } else if ((paint.fill || paint.stroke) && (shape.kind !== "path" || shape.d)) {
      layers.push({ shape, paint, place });
    }
  };
  const start = { paint: { size: DEFAULT_SIZE }, tone: hexColour("accent", scheme), onDark: false };
  const origin = { x: 0, y: 0, scale: 1 };
  for (const shape of picture.shapes) visit(shape, start, origin);
  return layers;
}

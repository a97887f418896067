/** Reads paints and type from computed styles. */

import { channels } from "../../elements/hosting/surroundings.ts";
import type { Lettering, Paint } from "./drawing.ts";

/** How far the baseline lies below the middle of a line, in ems. */
const BASELINE = 0.35;

/** Converting a mixed colour means painting a pixel, and a figure has but a few colours. */
const converted = new Map<string, number[]>();

/** Undefined if nothing would show. */
export function paintOf(colour: string, opacity = 1): Paint | undefined {
  if (colour === "none") return undefined;
  const [red, green, blue, alpha = 1] = converted.get(colour) ?? channels(colour);
  converted.set(colour, [red, green, blue, alpha]);
  const digits = [red, green, blue].map((part) => Math.round(part).toString(16).padStart(2, "0"));
  return alpha * opacity ? { colour: digits.join(""), opacity: alpha * opacity } : undefined;
}

interface Setting extends Pick<Lettering["style"], "anchor"> {
  x: number;
  /** The middle of the line. Many programs that read SVG can only place a baseline. */
  middle: number;
  fill: Paint | undefined;
  scale?: number;
}

export function lettering(text: string, font: CSSStyleDeclaration, setting: Setting): Lettering[] {
  const { x, middle, fill, anchor, scale = 1 } = setting;
  if (!fill || !text.trim()) return [];
  const size = Number.parseFloat(font.fontSize) * scale;
  const style = {
    fill,
    size,
    anchor,
    bold: Number(font.fontWeight) >= 600,
    italic: font.fontStyle === "italic",
    serif: !font.fontFamily.endsWith("sans-serif"),
  };
  // Both SVG and TeX would shrink a double space to one.
  return [{ text: text.trim().replaceAll("  ", "\u2002"), x, y: middle + BASELINE * size, style }];
}

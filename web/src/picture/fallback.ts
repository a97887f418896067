/** A still picture as the child of its element, which shows wherever the script does not run. */

import type { Scheme } from "./inks.ts";
import { rounded, type Still } from "./layers.ts";
import { MARGIN, toSvg } from "./svg.ts";

/** Tells a fallback that nimlab drew, and may draw again, from one of the author's. */
export const BAKED = "data-nimlab-baked";

/** A picture wider than this might not fit a phone. */
const NARROW = 280;
/** In a sentence, this many pixels of a picture make an em, up to a height of two. */
const PIXELS_TO_EM = 50;

interface Fallback {
  scheme?: Scheme;
  inline?: boolean;
  /** Stands for all that the picture was drawn from. */
  stamp?: string;
}

/** It is sized by attributes alone, since a content policy or a feed reader would refuse a style. */
export function fallbackSvg(still: Still, { scheme, inline, stamp = "" }: Fallback = {}): string {
  const [width, height] = [still.width + 2 * MARGIN, still.height + 2 * MARGIN];
  const ems = (pixels: number): string =>
    `${rounded(pixels / Math.max(PIXELS_TO_EM, height / 2))}em`;
  // With its height set, it shrinks to fit a column and never grows.
  const fluid = width > NARROW ? { width: "100%" } : {};
  const size = inline ? { width: ems(width), height: ems(height) } : fluid;
  return toSvg(still, scheme, { slot: "fallback", [BAKED]: stamp, ...size });
}

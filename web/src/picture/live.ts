/** Writes a picture as lit templates. Roles become classes, so a strict CSP has nothing to refuse. */

import {
  type CSSResult,
  html,
  nothing,
  type SVGTemplateResult,
  svg,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { guard } from "lit/directives/guard.js";
import { BRIGHT_INKS, cssColour, inkProperties } from "./inks.ts";
import type { Picture, Shape } from "./model.ts";
import { type Colour, DEFAULT_SIZE, ON_DARK, ROLES, type Style } from "./roles.ts";

/**
 * Dark Reader takes every fill for the colour of text and lightens it, so that labels vanish into
 * their ground. A figure has dark inks of its own, and `VAR`, which is `var` to a browser, is left alone.
 */
function ownColour(colour: Colour): string {
  if (colour === "none") return colour;
  return colour[0] === "#" ? `VAR(--never-set,${colour})` : `VAR(--${colour})`;
}

function declarations(style: Style): string {
  const { tone, fill, stroke, size } = style;
  return Object.entries({
    "--tone": tone && cssColour(tone),
    fill: fill && ownColour(fill),
    "fill-opacity": style.fillOpacity,
    "fill-rule": style.evenOdd && "evenodd",
    stroke: stroke && ownColour(stroke),
    "stroke-opacity": style.strokeOpacity,
    "stroke-width": style.width,
    "stroke-dasharray": style.dash?.join(" "),
    "font-size": size && `${size}px`,
    "font-weight": style.weight,
    "font-style": style.italic && "italic",
    "font-family": style.serif && "var(--serif)",
  })
    .map(([name, value]) => (value === undefined ? "" : `${name}:${value};`))
    .join("");
}

/**
 * Paints the roles inside anything of the class `drawn`. Each rule weighs one class, so an
 * element's own rule for a hovered or focused shape wins with two.
 */
export const pictureStyles: CSSResult = unsafeCSS(
  `.drawn{--tone:var(--accent);fill:none;stroke-linecap:round;stroke-linejoin:round;` +
    `font:400 ${DEFAULT_SIZE}px var(--sans);direction:ltr;forced-color-adjust:none;` +
    "-webkit-user-select:none;user-select:none}" +
    ".picture{max-width:100%;height:auto;overflow:visible}" +
    `:where(.drawn) text{fill:${ownColour("ink")};stroke:none;white-space:pre}` +
    `.${ON_DARK}{${inkProperties("dark", BRIGHT_INKS)}--tone:var(--accent)}` +
    Object.entries(ROLES)
      .map(([name, style]) => `:where(.drawn) .${name}{${declarations(style)}}`)
      .join(""),
);

function liveShape(shape: Shape): SVGTemplateResult {
  switch (shape.kind) {
    case "path":
      return svg`<path class=${shape.role} d=${shape.d} />`;
    case "rect":
      return svg`<rect class=${shape.role} x=${shape.x} y=${shape.y} width=${shape.width} height=${shape.height} rx=${shape.radius || nothing} />`;
    case "circle":
      return svg`<circle class=${shape.role} cx=${shape.x} cy=${shape.y} r=${shape.radius} />`;
    case "text": {
      // An attribute would lose to the role's size, and a style attribute is refused by a CSP.
      const size = shape.size ? `font-size:${shape.size}px` : "";
      return svg`<text class=${shape.role} x=${shape.x} y=${shape.y} dy=".35em" text-anchor=${shape.anchor ?? "middle"} .style=${size}>${shape.text}</text>`;
    }
    case "group":
      return svg`<g class=${shape.role || nothing} transform="translate(${shape.x ?? 0} ${shape.y ?? 0}) scale(${shape.scale ?? 1})">${liveShapes(shape.shapes)}</g>`;
  }
}

/**
 * Shapes for an `<svg class="drawn">`. An array that was drawn here last time is skipped, so keep
 * the arrays that have not changed, and never change one in place.
 */
export function liveShapes(shapes: Shape[]): unknown {
  return guard([shapes], () => shapes.map(liveShape));
}

/** A picture as an image of its own, which assistive technology reads as `label`. */
export function livePicture(picture: Picture, label: string, part?: string): TemplateResult {
  const { width, height, shapes } = picture;
  return html`<svg class="drawn picture" part=${part ?? nothing} role="img" aria-label=${label}
    width=${width} height=${height} viewBox="0 0 ${width} ${height}">${liveShapes(shapes)}</svg>`;
}

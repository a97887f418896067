import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { chompLayout } from "./chomp.ts";
import { cramLayout } from "./cram.ts";
import { type BoardOptions, CELL, type Layout, type Picture } from "./layout.ts";
import { drawMarks, placeMarks } from "./marks.ts";
import { nimLayout } from "./nim.ts";
import { posetLayout } from "./poset.ts";
import type { Part, Scene } from "./scene.ts";

export function layoutOf(part: Part, options: BoardOptions): Layout {
  switch (part.game) {
    case "nim":
      return nimLayout(part, options);
    case "chomp":
      return chompLayout(part, options);
    case "cram":
      return cramLayout(part, options);
    case "poset":
      return posetLayout(part, options);
  }
}

/** The classes that a board's styles need on a group around it. */
export function boardClasses(scene: Scene, options: BoardOptions): string {
  return `board turn-${scene.turn}${options.thumbnail ? " thumbnail" : ""}`;
}

/** Draws a scene with its top left corner at the origin, the parts of a sum side by side. */
export function picture(scene: Scene, options: BoardOptions = {}): Picture {
  const marks = placeMarks(scene, options.marks);
  const layouts = scene.parts.map((part) => layoutOf(part, options));
  const height = Math.max(...layouts.map((layout) => layout.height));
  let width = -CELL;
  const parts = layouts.map((layout, index): SVGTemplateResult => {
    const x = width + CELL;
    width = x + layout.width;
    return svg`
      ${index ? svg`<path class="plus" d="M${x - 28} ${height / 2}h16m-8-8v16" />` : nothing}
      <g transform="translate(${x} ${(height - layout.height) / 2})">
        ${layout.body}${drawMarks(scene, index, layout, marks)}
      </g>`;
  });
  return { width, height, body: svg`<g class=${boardClasses(scene, options)}>${parts}</g>` };
}

/** A scene as an image of its own, which assistive technology reads as `label`. */
export function boardSvg(scene: Scene, options: BoardOptions, label: string): TemplateResult {
  const { width, height, body } = picture(scene, options);
  return html`<svg class="picture" part="board" role="img" aria-label=${label}
    width=${width} height=${height} viewBox="0 0 ${width} ${height}">${body}</svg>`;
}

import { html, svg, type TemplateResult } from "lit";
import type { plot } from "../../figures/plot.ts";
import { liveShapes } from "../../picture/live.ts";
import type { Point } from "../../picture/model.ts";

/** Each dot has a target of its own, so no coordinates are read: browsers differ on them under CSS zoom. */
export function plotView(
  { width, height, shapes, targets }: ReturnType<typeof plot>,
  label: string,
  choose?: (dot: Point) => void,
): TemplateResult {
  const target = ({ dot, centre, area }: (typeof targets)[0]): TemplateResult =>
    svg`<g class="target" @click=${() => choose?.(dot)}>
      <rect x=${area.x} y=${area.y} width=${area.width} height=${area.height} />
      <circle cx=${centre.x} cy=${centre.y} r="7" /></g>`;
  return html`<div class="plot" part="plot"><svg class="drawn picture" role="img" width=${width} height=${height}
    viewBox="0 0 ${width} ${height}" aria-label=${label}>${liveShapes(shapes)}${choose && targets.map(target)}</svg></div>`;
}

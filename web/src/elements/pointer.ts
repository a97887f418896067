import type { Point } from "../picture/model.ts";

/** Where a pointer is, in the units of a picture's `viewBox`. A scaled slide makes no difference. */
export function pointIn(event: MouseEvent, svg: SVGSVGElement): Point {
  const { left, top, width, height } = svg.getBoundingClientRect();
  const view = svg.viewBox.baseVal;
  return {
    x: view.x + ((event.clientX - left) * view.width) / width,
    y: view.y + ((event.clientY - top) * view.height) / height,
  };
}

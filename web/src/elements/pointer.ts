import type { Point } from "../picture/model.ts";

/** The product of the CSS `zoom` of an element and of all that it is drawn inside. */
function zoomOf(element: Element | null | undefined): number {
  if (!element) return 1;
  const style = element.ownerDocument.defaultView?.getComputedStyle(element);
  const { assignedSlot, parentElement, parentNode } = element;
  const outer = assignedSlot ?? parentElement ?? (parentNode as ShadowRoot | null)?.host;
  return (Number(style?.getPropertyValue("zoom")) || 1) * zoomOf(outer);
}

/** Where a pointer is, in the units of a picture's `viewBox`, however the page has scaled it. */
export function pointIn(event: MouseEvent, svg: SVGSVGElement): Point {
  const { left, top, width, height } = svg.getBoundingClientRect();
  // Before `zoom` had a standard, as in WebKit, a zoomed box is not measured where it is drawn.
  const zoom = "currentCSSZoom" in svg ? 1 : zoomOf(svg);
  const [across, down] =
    zoom === 1
      ? [(event.clientX - left) / width, (event.clientY - top) / height]
      : [event.offsetX / zoom / svg.clientWidth, event.offsetY / zoom / svg.clientHeight];
  const view = svg.viewBox.baseVal;
  return { x: view.x + across * view.width, y: view.y + down * view.height };
}

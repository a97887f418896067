/** Turns SVG that the browser has laid out and styled into plain shapes. */

import svgpath from "svgpath";
import { outlineOf } from "../../boards/outline.ts";
import { lettering, paintOf } from "./computed.ts";
import type { Lettering, Shape } from "./drawing.ts";

/** The shapes in the coordinates of the window. */
export function traceSvg(element: Element, inheritedOpacity = 1): Shape[] {
  const style = getComputedStyle(element);
  if (style.display === "none") return [];
  const opacity = inheritedOpacity * Number(style.opacity);
  if (element instanceof SVGSVGElement || element instanceof SVGGElement) {
    return [...element.children].flatMap((child) => traceSvg(child, opacity));
  }
  const matrix = element instanceof SVGGraphicsElement && element.getScreenCTM();
  if (!matrix) return [];
  const { a, b, c, d, e, f } = matrix;
  const fill = paintOf(style.fill, opacity * Number(style.fillOpacity));

  if (element instanceof SVGTextElement) {
    const first = ({ baseVal }: SVGAnimatedLengthList): number => baseVal[0]?.value ?? 0;
    return lettering(element.textContent, style, {
      x: a * first(element.x) + e,
      middle: d * (first(element.y) + first(element.dy)) + f,
      anchor: style.textAnchor as Lettering["style"]["anchor"],
      scale: a,
      fill,
    });
  }

  const scale = style.vectorEffect === "non-scaling-stroke" ? 1 : a;
  const lengths = (list: string): number[] =>
    (list.match(/[\d.]+/g) ?? []).map((length) => Number(length) * scale);
  const ink = paintOf(style.stroke, opacity * Number(style.strokeOpacity));
  const stroke = ink && {
    ...ink,
    width: lengths(style.strokeWidth)[0],
    dashes: lengths(style.strokeDasharray),
  };
  const data = pathData(element);
  if (!data || !(fill || stroke)) return [];
  const path = svgpath(data).matrix([a, b, c, d, e, f]).toString();
  return [{ path, style: { fill, stroke, evenOdd: style.fillRule === "evenodd" } }];
}

function pathData(element: Element): string | null {
  const read = (...lengths: SVGAnimatedLength[]): number[] =>
    lengths.map(({ baseVal }) => baseVal.value);
  if (element instanceof SVGRectElement) {
    const [x, y, width, height] = read(element.x, element.y, element.width, element.height);
    return outlineOf([{ x, y, width, height }], 0, element.rx.baseVal.value);
  }
  if (element instanceof SVGCircleElement) {
    const [x, y, r] = read(element.cx, element.cy, element.r);
    return outlineOf([{ x: x - r, y: y - r, width: 2 * r, height: 2 * r }], 0, r);
  }
  if (element instanceof SVGLineElement) {
    return `M${read(element.x1, element.y1, element.x2, element.y2).join(" ")}`;
  }
  return element.getAttribute("d");
}

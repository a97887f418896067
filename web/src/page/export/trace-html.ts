/** Turns laid-out HTML into plain shapes: as much of CSS as the tables use. */

import { outlineOf } from "../../boards/outline.ts";
import { lettering, paintOf } from "./computed.ts";
import type { Lettering, Outline, Shape } from "./drawing.ts";
import { traceSvg } from "./trace-svg.ts";

/** The shapes in the coordinates of the window. */
export function traceHtml(root: Element): Shape[] {
  const boxes: Shape[] = [];
  const pictures: Shape[] = [];
  const words: Shape[] = [];
  const visit = (element: Element, foot: number): void => {
    const box = element.getBoundingClientRect();
    // What a scrolling box would cut through is left out whole.
    const isWhole = box.bottom <= foot + 1;
    if (box.top >= foot || (!isWhole && element.matches("button, svg"))) return;
    if (element instanceof SVGElement) {
      pictures.push(...traceSvg(element));
      return;
    }
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    if (isWhole) boxes.push(...decoration(box, style));
    words.push(...superscript(element, box));
    for (const child of element.childNodes) {
      if (child instanceof Text) words.push(...lines(child, style));
      if (child instanceof Element) visit(child, style.overflowY === "auto" ? box.bottom : foot);
    }
  };
  visit(root, Infinity);
  return [...byStyle(boxes), ...pictures, ...byStyle(words)];
}

/** Brings together what is painted alike, which makes a file of many cells several times shorter. */
function byStyle(shapes: Shape[]): Shape[] {
  const groups = new Map<string, Shape[]>();
  for (const shape of shapes) {
    const key = JSON.stringify(shape.style);
    if (!groups.get(key)?.push(shape)) groups.set(key, [shape]);
  }
  return [...groups.values()].flat();
}

/** A box's background, and its border: all round, or else the rules above and below. */
function decoration(box: DOMRect, style: CSSStyleDeclaration): Outline[] {
  const shape = outlineOf([box], 0, Number.parseFloat(style.borderTopLeftRadius));
  const border = (side: string, path: string): Outline[] => {
    const width = Number.parseFloat(style.getPropertyValue(`border-${side}-width`));
    const ink = width && paintOf(style.getPropertyValue(`border-${side}-color`));
    return ink ? [{ path, style: { stroke: { ...ink, width, dashes: [] } } }] : [];
  };
  const rule = (side: "top" | "bottom"): Outline[] =>
    border(side, `M${box.x} ${box[side]}h${box.width}`);
  const fill = paintOf(style.backgroundColor);
  const frame = border("left", shape);
  return [
    ...(fill ? [{ path: shape, style: { fill } }] : []),
    ...(frame.length ? frame : [...rule("top"), ...rule("bottom")]),
  ];
}

/** A text, broken where the browser broke it. */
function lines(node: Text, style: CSSStyleDeclaration): Lettering[] {
  const range = new Range();
  const found: { box: DOMRect; words: string[] }[] = [];
  for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const box = range.getBoundingClientRect();
    const line = found.at(-1);
    if (line?.box.top === box.top) line.words.push(word);
    else found.push({ box, words: [word] });
  }
  const fill = paintOf(style.color);
  return found.flatMap(({ box: { x, y, height }, words }) =>
    lettering(words.join(" "), style, { x, middle: y + height / 2, anchor: "start", fill }),
  );
}

/** The letter that CSS puts after a value, to say how it is known. */
function superscript(element: Element, box: DOMRect): Lettering[] {
  const style = getComputedStyle(element, "::after");
  const letter = /^"(.+)"$/.exec(style.content)?.[1];
  if (!letter) return [];
  const middle = box.y + box.height / 4;
  return lettering(letter, style, {
    x: box.right,
    middle,
    anchor: "end",
    fill: paintOf(style.color),
  });
}

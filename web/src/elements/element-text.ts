import { commonText } from "../text/common.ts";

/** Tags that editors put around or between lines. */
const LINE_TAGS = ["br", "p", "div", "pre"];
const INLINE_TAGS = ["span", "code", "font"];

/** In `a<p q>r` the parser sees a known tag, but with attributes that no editor would write. */
function isFromEditor(element: Element): boolean {
  return (
    [...LINE_TAGS, ...INLINE_TAGS].includes(element.localName) &&
    [...element.attributes].every(({ name, value }) => value || /^(data-|class$|style$)/.test(name))
  );
}

export class StrayTagError extends Error {}

/** An element's text, line by line and without its fallback. Throws on a tag that is none. */
export function textOf(parent: Element): string {
  let text = "";
  for (const node of parent.childNodes) {
    if (node instanceof Text) text += node.data;
    if (!(node instanceof Element) || node.slot) continue;
    if (!isFromEditor(node))
      throw new StrayTagError(commonText.strayTag({ tag: node.localName.split("<")[0] }));
    const inner = textOf(node);
    if (!LINE_TAGS.includes(node.localName)) text += inner;
    else text += `\n${inner}\n`;
  }
  // A <br> at the end of a line of source is still one line break.
  return text.replace(/\n\s*\n/g, "\n");
}

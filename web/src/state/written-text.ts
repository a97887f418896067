/** Reads the text between a figure's tags, from the nodes of a page or of any HTML parser. */

import { commonText } from "../text/common.ts";
import { WordedError } from "../text/failure.ts";

/** What is read of a node. An element has a `localName`. */
export interface WrittenNode {
  nodeType: number;
  data?: string;
  localName?: string;
  attributes?: Iterable<{ name: string; value: string }>;
  childNodes?: Iterable<WrittenNode>;
}

const [TEXT, CDATA] = [3, 4];
/** Tags that editors put around or between lines. */
const LINE_TAGS = ["br", "p", "div", "pre"];
const INLINE_TAGS = ["span", "code", "font"];

export class StrayTagError extends WordedError {}

/**
 * A figure's text, line by line and without its slotted children. Throws on a tag that is none.
 * `sourceOf` gives the text that a script has replaced by an element.
 */
export function textOf(
  figure: WrittenNode,
  sourceOf?: (element: WrittenNode) => string | undefined,
): string {
  let text = "";
  const read = (node: WrittenNode): void => {
    const { nodeType, localName } = node;
    if (nodeType === TEXT || nodeType === CDATA) text += node.data;
    const attributes = [...(node.attributes ?? [])];
    if (!localName || attributes.some(({ name, value }) => name === "slot" && value)) return;
    const source = sourceOf?.(node);
    if (source !== undefined) {
      text += source;
      return;
    }
    // In `a<p q>r` the parser sees a known tag, but with attributes that no editor would write.
    const isFromEditor =
      [...LINE_TAGS, ...INLINE_TAGS].includes(localName) &&
      attributes.every(({ name, value }) => value || /^(data-|class$|style$)/.test(name));
    if (!isFromEditor) throw strayTag(localName.split("<")[0], text);
    const edge = LINE_TAGS.includes(localName) ? "\n" : "";
    text += edge;
    for (const child of node.childNodes ?? []) read(child);
    text += edge;
  };
  for (const child of figure.childNodes ?? []) read(child);
  // A <br> at the end of a line of source is still one line break.
  return text.replace(/\n\s*\n/g, "\n");
}

/** Only a tag that follows the name of a poset's element can have been meant as a relation. */
function strayTag(tag: string, before: string): StrayTagError {
  const isRelation = /poset[^+;]*[^\s+;,]\s*$/i.test(before);
  return new StrayTagError(() => commonText[isRelation ? "tagInPoset" : "strayTag"]({ tag }));
}

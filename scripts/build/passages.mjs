// Translates a page passage by passage. A translation holds words and numbered tags, never a figure
// or an attribute, so that those have one source: the English page.

import { defaultTreeAdapter as tree } from "parse5";

/** Two letters make a word. So does N, which Polish writes as W. */
const WORD = /\p{L}{2}|\bN\b/u;
const NEVER_TRANSLATED = ["script", "style", "code", "pre", "var"];
const TAG = /(<\/?\d+\/?>)/;

export function attributeOf(element, name) {
  return element.attrs?.find((attribute) => attribute.name === name);
}

export function elementsUnder(node) {
  return (node.childNodes ?? []).flatMap((child) =>
    child.tagName ? [child, ...elementsUnder(child)] : [],
  );
}

/** A figure's text is notation, and a title in another language stays in it. */
function isProse(element) {
  const { tagName } = element;
  const isQuoted = tagName !== "html" && attributeOf(element, "lang");
  return !(tagName.startsWith("nimlab-") || NEVER_TRANSLATED.includes(tagName) || isQuoted);
}

function hasOwnWords(element) {
  return isProse(element) && element.childNodes.some(({ value = "" }) => WORD.test(value));
}

function hasWords(node) {
  return node.tagName && (hasOwnWords(node) || (isProse(node) && node.childNodes.some(hasWords)));
}

/** The content of an element, with `<1>…</1>` for a child that has words and `<2/>` for any other. */
function numbered(element, children) {
  const pieces = element.childNodes.map((child) => {
    if (!child.tagName) return child.value ?? "";
    const number = children.push(child);
    return hasWords(child) ? `<${number}>${numbered(child, children)}</${number}>` : `<${number}/>`;
  });
  return pieces.join("");
}

function refill(element, children, text) {
  const open = [element];
  element.childNodes = [];
  for (const piece of text.split(TAG).filter(Boolean)) {
    if (!TAG.test(piece)) tree.insertText(open.at(-1), piece);
    else if (piece.startsWith("</")) open.pop();
    else {
      const child = children[piece.match(/\d+/) - 1];
      tree.appendChild(open.at(-1), child);
      if (!piece.endsWith("/>")) open.push(Object.assign(child, { childNodes: [] }));
    }
  }
}

function wordedAttributes(element) {
  const isDescription = attributeOf(element, "name")?.value === "description";
  const names = ["aria-label", "alt", "title", ...(isDescription ? ["content"] : [])];
  return element.attrs.filter(({ name, value }) => names.includes(name) && WORD.test(value));
}

/** Each passage under `node`: its English `text`, its `element`, and `put`, which replaces it. */
export function passagesOf(node) {
  return (node.childNodes ?? []).flatMap((element) => {
    if (!element.tagName || NEVER_TRANSLATED.includes(element.tagName)) return [];
    const attributes = wordedAttributes(element).map((attribute) => ({
      text: attribute.value,
      put: (value) => Object.assign(attribute, { value }),
    }));
    if (!hasOwnWords(element)) return [...attributes, ...passagesOf(element)];
    const children = [];
    const text = numbered(element, children)
      .replace(/[ \n]+/g, " ")
      .trim();
    const put = (translation) => refill(element, children, translation);
    // A figure in a sentence may have a fallback in words.
    const inner = children.filter((child) => !hasWords(child)).flatMap(passagesOf);
    return [...attributes, { text, element, put }, ...inner];
  });
}

/** Whether a translation has each tag of its passage once, in any order. */
export function hasSameTags(text, translation) {
  const tagsOf = (passage) => passage.split(TAG).filter((piece) => TAG.test(piece));
  return tagsOf(text).sort().join() === tagsOf(translation).sort().join();
}

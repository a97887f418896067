/** HTML ignores the slash in `<nimlab-board position="nim 3" />`, and puts all that follows inside. */

import { isNotation } from "./markdown.ts";

/** Figures that make no use of their text. */
const NEEDS_NO_TEXT = "[position], [for], nimlab-table";
const ARTICLE =
  "p, h1, h2, h3, h4, h5, h6, ul, ol, div, figure, figcaption, table, section, nimlab-board, nimlab-value";

/**
 * Puts the article that a figure has taken in back after it. The parser leaves no trace of the slash,
 * but such a figure ends with its parent, and what it holds does not begin with a word, as a position
 * or a stand-in would.
 */
export function releaseArticle(figure: Element): void {
  if (figure.nextSibling || !figure.matches(NEEDS_NO_TEXT)) return;
  const loose = [...figure.childNodes].filter((node) => !(node as Element).slot);
  const isArticle = (node: Node): boolean =>
    !!(node as Element).matches?.(`${ARTICLE}, ${NEEDS_NO_TEXT}`);
  const text = loose
    .map((node) => (node.nodeType === Node.COMMENT_NODE ? "" : node.textContent))
    .join("");
  const goesOn = /^[^\p{L}\p{N}]/u.test(text) && !!text.trim();
  if ((goesOn || loose.some(isArticle)) && !isNotation(text)) figure.after(...loose);
}

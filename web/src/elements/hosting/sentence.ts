/** Whether an element stands in running text. */

/** What prose, translators and typesetters of mathematics wrap words in. */
const PHRASING =
  /^(a|abbr|b|bdi|cite|code|del|dfn|em|font|i|ins|kbd|mark|math|mjx-container|nimlab-value|q|s|samp|small|span|strong|sub|sup|time|u|var)$/;

function isPhrase(element: Element): boolean {
  if (!PHRASING.test(element.localName)) return false;
  const style = element.ownerDocument.defaultView?.getComputedStyle(element);
  return /^(inline|math)/.test(style?.display ?? "");
}

function hasWordsOn(side: "previousSibling" | "nextSibling", start: Node): boolean {
  for (let node = start[side]; node; node = node[side]) {
    const element = node.nodeType === Node.ELEMENT_NODE ? (node as Element) : undefined;
    if (element && !isPhrase(element)) return false;
    // A wrapper round another figure is no text, though that figure's notation is in it.
    if (element?.querySelector("nimlab-board")) return false;
    const isFormula = element?.localName.includes("-");
    if (isFormula || (node.nodeType !== Node.COMMENT_NODE && node.textContent?.trim())) return true;
  }
  const { parentElement } = start;
  return !!parentElement && isPhrase(parentElement) && hasWordsOn(side, parentElement);
}

/** Looks past spaces and comments, into and out of `<em>` and its kind. */
export function isInSentence(element: Element): boolean {
  return hasWordsOn("previousSibling", element) || hasWordsOn("nextSibling", element);
}

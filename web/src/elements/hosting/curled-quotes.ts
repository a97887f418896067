/** Undoes what an editor does to a tag when it curls the quotes: position=“nim 1,2”. */

import { commonText } from "../../text/common.ts";
import { WordedError } from "../../text/failure.ts";

const OPENS = /^[\u2018\u2019\u201c-\u201e\u00ab\u00bb]/;
/** After a digit, some editors write a prime. */
const CLOSES = /[\u2018\u2019\u201c\u201d\u2032\u2033\u00ab\u00bb]$/;

/** An element of a page, or of a parser's tree. */
interface Tag extends Pick<Element, "setAttribute" | "removeAttribute"> {
  attributes: Iterable<{ name: string; value: string }>;
}

/**
 * HTML reads a value in curled quotes only up to its first space, and the other words as further
 * attributes. It also drops slashes and repeated words, so only a short value is sure to be whole.
 */
export function straightenQuotes(element: Tag): void {
  const attributes = [...element.attributes];
  attributes.forEach(({ name, value }, index) => {
    if (!OPENS.test(value)) return;
    const words = [value, ...attributes.slice(index + 1, index + 3).map((next) => next.name)];
    const count = words.findIndex((word) => CLOSES.test(word)) + 1;
    const isWhole = count < 3 || /^.mis[e\u00e8]re$/i.test(value);
    if (!count || !isWhole) return;
    for (const word of words.slice(1, count)) element.removeAttribute(word);
    element.setAttribute(name, words.slice(0, count).join(" ").slice(1, -1));
  });
}

/** Throws if `value` is only the first word of one that was in curled quotes. */
export function checkQuotes(value: string): string {
  if (OPENS.test(value) && !/\s/.test(value) && !CLOSES.test(value))
    throw new WordedError(() => commonText.curledQuotes);
  return value;
}

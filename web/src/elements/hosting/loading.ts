/** Starting a figure while its page still loads, so that it has its size before it is first painted. */

import { hurry } from "../../engine/index.ts";

/** Whether the parser has gone past the end of an element. */
function isClosed(element: Element | null | undefined): boolean {
  return !!element && (!!element.nextSibling || isClosed(element.parentElement));
}

/** Whether the parser has read all that a figure depends on. */
export function isParsed(figure: Element): boolean {
  const { ownerDocument: page, parentElement: parent } = figure;
  if (page.readyState !== "loading") return true;
  const followed = figure.getAttribute("for");
  if (followed && !isClosed(page.getElementById(followed))) return false;
  // Text that ends with its paragraph may have been cut, which only the next paragraph tells.
  const mayBeCut = figure.firstChild && !figure.nextSibling;
  return isClosed(mayBeCut ? (parent?.nextElementSibling ?? parent?.parentElement) : figure);
}

/** Resolves once `isParsed`, at the latest just before the next paint. */
export async function whenParsed(figure: Element): Promise<void> {
  while (!isParsed(figure)) {
    await new Promise((resolve) => {
      requestAnimationFrame(resolve);
      figure.ownerDocument.addEventListener("readystatechange", resolve, { once: true });
    });
  }
}

/** Keeps the next paint waiting for the engine, unless the reader has seen the gap already. */
export function startBeforePaint({ readyState }: Document): void {
  if (readyState === "loading" || !performance.getEntriesByType("paint").length)
    requestAnimationFrame(hurry);
}

const held: (() => void)[] = [];

/** Holds events back until the page's own scripts have had the chance to listen for them. */
export function onceListenedTo(page: Document, dispatch: () => void): void {
  const release = (): void => {
    for (const next of held.splice(0)) next();
  };
  if (!held.length && page.readyState !== "loading") dispatch();
  else if (held.push(dispatch) === 1)
    page.addEventListener("DOMContentLoaded", release, { once: true });
}

/** The text that an author wrote between a figure's tags, whatever has been done to it since. */

import { textOf, type WrittenNode } from "../../state/written-text.ts";
import { commonText } from "../../text/common.ts";
import { WordedError } from "../../text/failure.ts";
import { isParsed } from "./loading.ts";
import { typesetSource } from "./typeset.ts";

/** What the translators of Chrome and Edge leave in place of a text. */
const TRANSLATED = 'font[style*="vertical-align"], font[_msttexthash]';

/** A script has replaced the author's text, and left no way to recover it. */
class RewrittenError extends WordedError {}

function formulaIn(element: WrittenNode): string | undefined {
  const source = typesetSource(element as Element);
  if (source === null) throw new RewrittenError(() => commonText.rewritten);
  return source;
}

const withoutDelimiters = (text: string): string => text.replace(/\$|\\[()[\]]/g, "");

/** Follows the text of a figure, and remembers it for when a script rewrites it. */
export class ElementText {
  readonly #figure: HTMLElement;
  readonly #changes: MutationObserver;
  #kept: string | undefined;

  constructor(figure: HTMLElement, onChange: () => void) {
    this.#figure = figure;
    this.#changes = new MutationObserver(() => {
      this.#remember();
      onChange();
    });
  }

  connect(): void {
    this.#changes.observe(this.#figure, { childList: true, characterData: true, subtree: true });
    this.#remember();
  }

  disconnect(): void {
    this.#changes.disconnect();
  }

  /** The text, trimmed. Throws if it is not known. */
  read(): string {
    const figure = this.#figure;
    const kept = this.#kept;
    const isTranslated = [...figure.children].some(
      (child) => !child.slot && (child.matches(TRANSLATED) || child.querySelector(TRANSLATED)),
    );
    if (isTranslated) {
      if (kept) return kept;
      // On a page that is not being translated, the author has pasted these tags.
      if (figure.closest(".translated-ltr, .translated-rtl"))
        throw new WordedError(() => commonText.rewritten);
    }
    try {
      const text = textOf(figure, formulaIn).trim();
      // Typesetting loses the delimiters, and must not start a game anew.
      if (kept && withoutDelimiters(text) === withoutDelimiters(kept)) return kept;
      if (text && !figure.hasAttribute("translate")) figure.setAttribute("translate", "no");
      if (isParsed(figure) && !isTranslated) this.#kept = text;
      return text;
    } catch (error) {
      if (kept && error instanceof RewrittenError) return kept;
      throw error;
    }
  }

  #remember(): void {
    try {
      this.read();
    } catch {
      // The figure reads again when it draws itself, and shows the error then.
    }
  }
}

import { type CSSResult, LitElement, type PropertyValues } from "lit";

/** A constructed style sheet serves only the document that it was made for. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

function sheetIn(view: typeof window, { cssText }: CSSResult): CSSStyleSheet {
  const made = sheets.get(view.document) ?? new Map<string, CSSStyleSheet>();
  sheets.set(view.document, made);
  let sheet = made.get(cssText);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(cssText);
    made.set(cssText, sheet);
  }
  return sheet;
}

/** An element whose shadow tree survives a move into another document, and a page translator. */
export abstract class PortableElement extends LitElement {
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
    this.adoptedCallback();
    return root;
  }

  adoptedCallback(): void {
    const view = this.ownerDocument.defaultView;
    const styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    if (view && this.shadowRoot)
      this.shadowRoot.adoptedStyleSheets = styles.map((style) => sheetIn(view, style));
  }

  protected override update(changed: PropertyValues): void {
    // A translator that ignores `translate` leaves a <font> where lit expects its text node.
    for (const font of this.renderRoot.querySelectorAll("font"))
      font.replaceWith(font.textContent ?? "");
    super.update(changed);
    // Our sentences hold moves and values, which a translator would change.
    for (const child of this.renderRoot.children)
      if (!child.hasAttribute("translate")) child.setAttribute("translate", "no");
  }
}

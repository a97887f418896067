import { type CSSResult, LitElement, type PropertyValues } from "lit";
import { currentWording, inLanguage } from "../text/language.ts";
import { addSpeaker, languageAround, playersAround, removeSpeaker } from "./hosting/speech.ts";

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

/**
 * An element that speaks the language around it, and whose shadow tree survives a move into
 * another document, and a page translator.
 */
export abstract class PortableElement extends LitElement {
  #wording = "";

  /** @internal Does `work` in the element's language, with its names for the players. */
  speaking<Result>(work: () => Result): Result {
    return inLanguage(languageAround(this), work, playersAround(this));
  }

  /** @internal */
  listenAround(): void {
    if (this.hasUpdated && this.speaking(currentWording) !== this.#wording) this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addSpeaker(this);
    if (this.hasUpdated) this.listenAround();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeSpeaker(this);
  }

  protected override performUpdate(): void {
    this.speaking(() => {
      this.#wording = currentWording();
      super.performUpdate();
    });
  }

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

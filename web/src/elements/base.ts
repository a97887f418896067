import {
  type CSSResultGroup,
  html,
  type LitElement,
  type PropertyDeclarations,
  type PropertyValues,
} from "lit";
import { ready, readyToSearch } from "../engine/index.ts";
import { checkPlayers } from "../state/attributes.ts";
import { wordsOf } from "../state/words.ts";
import { engineText } from "../text/engine.ts";
import { messageOf, WordedError } from "../text/failure.ts";
import { currentLanguage, ENGLISH, inLanguage } from "../text/language.ts";
import { isRightToLeft } from "../text/messages.ts";
import { AttributeElement } from "./attribute-element.ts";
import { straightenQuotes } from "./hosting/curled-quotes.ts";
import { areTemplatesRefused } from "./hosting/lit-globals.ts";
import { onceListenedTo, startBeforePaint, whenParsed } from "./hosting/loading.ts";
import { releaseArticle } from "./hosting/self-closed.ts";
import { tellSpeakers } from "./hosting/speech.ts";
import { isOnDarkPage, isOnMirroredPage, unwatch, watch } from "./hosting/surroundings.ts";
import { controls, theme } from "./theme.ts";

/** Defines an element, unless an earlier copy of the script has, or there is no DOM. */
export function define(tag: string, element: CustomElementConstructor): void {
  const { customElements: registry } = globalThis;
  if (registry && !registry.get(tag)) registry.define(tag, element);
}

/** Whether a key is being pressed in a field. */
export function isTyping(event: KeyboardEvent): boolean {
  return (event.composedPath()[0] as Element).matches("input, textarea, select");
}

/** Keys that mean something inside an element, and that a slide show must then not see. */
const OWN_KEYS = /^(Arrow.*|Enter| |Home|End|Backspace|Delete)$/;

/**
 * What all the elements share: the theme, the wait for the engine, errors shown in place, and
 * knowing whether they can be seen. No update runs before the engine is ready.
 */
export abstract class NimlabElement extends AttributeElement {
  static override styles: CSSResultGroup = [theme, controls];
  static override properties: PropertyDeclarations = { words: {}, players: {} };

  /** The words for P and N, in that order, with a comma between them. */
  declare words?: string | null;
  /** The names of the two players, with a comma between them. */
  declare players?: string | null;

  /** Whether the element is likely to need the worker. */
  protected searches = true;
  /** Whether its children are part of the article, which must show even before it starts. */
  protected showsContents = false;

  #failure: { error: unknown; message: string } | null = null;
  #started = false;
  #onScreen = false;
  #dark = false;
  #mirrored = false;

  constructor() {
    super();
    this.addEventListener("keydown", (event) => {
      const own = (event.composedPath()[0] as Node).getRootNode() !== this.getRootNode();
      if (own && (OWN_KEYS.test(event.key) || (isTyping(event) && event.key.length === 1)))
        event.stopPropagation();
    });
  }

  /** What the element shows while all is well. If it throws, the error shows instead. */
  protected abstract view(): unknown;

  /** @internal Whether the element is on or near the screen, in a tab that is showing. */
  get visible(): boolean {
    return this.#onScreen && !this.ownerDocument.hidden;
  }

  /** @internal Whether an error is showing. */
  get failed(): boolean {
    return this.#failure !== null;
  }

  /** @internal The author's word for an outcome. */
  word(outcome: "P" | "N", otherwise?: string): string {
    const own = this.words?.split(",")[outcome === "P" ? 0 : 1]?.trim();
    return own || otherwise || wordsOf(null)[outcome];
  }

  /** @internal */
  emit(type: string, detail: unknown): void {
    const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
    onceListenedTo(this.ownerDocument, () => this.dispatchEvent(event));
  }

  /** @internal Shows an error in place of the view, until an attribute changes. */
  fail(error: unknown): void {
    const message = inLanguage(ENGLISH, () => messageOf(error));
    if (message === this.#failure?.message) return;
    this.#failure = { error, message };
    this.requestUpdate();
    this.emit("nimlab-error", { message });
  }

  protected recover(): void {
    this.#failure = null;
  }

  /** @internal */
  setOnScreen(onScreen: boolean): void {
    this.#onScreen = onScreen;
    this.lookAround();
  }

  /** @internal */
  lookAround(): void {
    this.#readPage();
    this.requestUpdate();
  }

  /** @internal */
  override listenAround(): void {
    super.listenAround();
    if (!this.#started) this.#renderWaiting();
    else if (this.#mirrored !== isOnMirroredPage(this)) this.lookAround();
  }

  #readPage(): void {
    [this.#dark, this.#mirrored] = [isOnDarkPage(this), isOnMirroredPage(this)];
  }

  override connectedCallback(): void {
    straightenQuotes(this);
    super.connectedCallback();
    if (this.#started) watch(this);
    else {
      this.#renderWaiting();
      startBeforePaint(this.ownerDocument);
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    unwatch(this);
  }

  /** A changed attribute, or its property, may have mended what was wrong. */
  protected override shouldUpdate(changed: PropertyValues): boolean {
    const { elementProperties } = this.constructor as typeof LitElement;
    const isSetting = (name: PropertyKey): boolean =>
      elementProperties.get(name)?.attribute !== false;
    if (this.hasUpdated && [...changed.keys()].some(isSetting)) this.recover();
    // The parts of a figure take their names from it.
    if (this.hasUpdated && changed.has("players")) tellSpeakers();
    return super.shouldUpdate(changed);
  }

  /**
   * Until the first update there is only the fallback, and perhaps why the figure cannot start.
   * No template is used, since the cause may be that the page forbids them.
   */
  #renderWaiting(): void {
    const make = (tag: string, attributes: Record<string, string>): HTMLElement => {
      const element = document.createElement(tag);
      for (const entry of Object.entries(attributes)) element.setAttribute(...entry);
      return element;
    };
    const scheme = make("div", { class: this.#dark ? "scheme dark" : "scheme" });
    const failure = this.#failure;
    if (failure)
      scheme
        .appendChild(make("span", { class: "error", part: "error", role: "alert" }))
        .append(this.speaking(() => messageOf(failure.error)));
    scheme.append(make("slot", { name: "fallback" }));
    this.renderRoot.replaceChildren(scheme, ...(this.showsContents ? [make("slot", {})] : []));
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (!this.#started) await this.#start();
    if (this.#started) super.scheduleUpdate();
  }

  async #start(): Promise<void> {
    try {
      if (areTemplatesRefused()) throw new WordedError(() => engineText.untrusted);
      await Promise.all([this.searches ? readyToSearch() : ready(), whenParsed(this)]);
      this.#started = true;
    } catch (error) {
      // The figure is judged against its page, which must be there.
      await whenParsed(this);
      this.fail(error);
    }
    releaseArticle(this);
    this.#readPage();
    if (!this.#started) return this.#renderWaiting();
    this.renderRoot.replaceChildren();
    // Not sooner: while figures are still empty, all of them fit on the screen.
    if (this.isConnected) watch(this);
  }

  /** What shows beside an error message. */
  protected remains(): unknown {
    return html`<slot name="fallback"></slot>`;
  }

  /** What shows after the view. */
  protected footnote(): unknown {
    return null;
  }

  protected override render(): unknown {
    let content: unknown;
    try {
      checkPlayers();
      if (!this.failed) content = [this.view(), this.footnote()];
    } catch (error) {
      this.fail(error);
    }
    if (this.#failure) {
      content = html`<span class="error" part="error" role="alert">${messageOf(this.#failure.error)}</span>${this.remains()}`;
    }
    return this.themed(content);
  }

  protected themed(content: unknown): unknown {
    // The language that is spoken may not be the page's, and a screen reader must know.
    const language = currentLanguage();
    return html`<div class="scheme ${this.#dark ? "dark" : ""} ${this.#mirrored ? "mirrored" : ""}"
      lang=${language} dir=${isRightToLeft(language) ? "rtl" : "ltr"}>${content}</div>`;
  }
}

import { html, type PropertyDeclarations, type PropertyValues } from "lit";
import type { BoardOptions, Mark } from "../boards/layout.ts";
import { type Scene, sceneOf, splitMoves } from "../boards/scene.ts";
import { boardOptions } from "../state/board-options.ts";
import { StrayTagError } from "../state/written-text.ts";
import { commonText } from "../text/common.ts";
import { causeOf, placedIn, WordedError } from "../text/failure.ts";
import { FLAG } from "./attribute-element.ts";
import { NimlabElement } from "./base.ts";
import { checkQuotes } from "./hosting/curled-quotes.ts";
import { ElementText } from "./hosting/element-text.ts";
import { checkUncut, ellipsisNote, hasLostItsEnd } from "./hosting/markdown.ts";
import { obeyPhrases } from "./hosting/phrases.ts";

/** An element that shows a position, given by its `position` attribute or by its text. */
export abstract class PositionElement extends NimlabElement {
  static override properties: PropertyDeclarations = {
    position: {},
    moves: {},
    look: {},
    coordinates: FLAG,
    orientation: {},
  };

  /** The starting position. Without it, the element's text is read. */
  declare position?: string | null;
  /** Moves already played, red first. */
  declare moves?: string | null;
  /** How Cram is drawn: "dominoes", "dots", "crosses" or "cells". */
  declare look?: string | null;
  /** Whether rows and columns are labelled. */
  declare coordinates?: boolean;
  /** The corner of Chomp's poisoned square, such as "top-left". */
  declare orientation?: string | null;

  /** @internal The position after the moves. It is set whenever `view()` or `loaded()` runs. */
  declare scene: Scene;

  /** @internal The moves that a phrase of the article is pointing at. */
  pointedAt: Mark[] = [];

  /** What the scene was last read from; null if that failed. */
  #loadedFrom: { source: string; moves?: string | null } | null = null;
  #hasSwallowedArticle = false;
  #text = new ElementText(this, () => this.requestUpdate());

  /** @internal The position before the moves, in canonical notation. */
  get start(): string {
    return this.scene.start;
  }

  /** @internal */
  get played(): string[] {
    return this.scene.moves;
  }

  /** @internal The author's choices of how boards look. Throws on one that does not exist. */
  get boardStyle(): BoardOptions {
    return boardOptions(this.scene, this);
  }

  /** @internal Highlights the listed moves, for a phrase of the article. */
  pointAt(list: string): void {
    this.pointedAt = splitMoves(list).map((move) => ({ move, tone: "focus" }));
    this.requestUpdate();
  }

  /** @internal Shows the position after these moves from the start. */
  setLine(moves: string[]): void {
    this.scene = sceneOf(this.start, moves);
    this.requestUpdate();
  }

  /** @internal Plays the listed moves from where the author left the figure, for a phrase. */
  playOut(list: string): void {
    this.setLine([...splitMoves(this.moves), ...splitMoves(list)]);
  }

  /** The position as the author wrote it. */
  protected get source(): string {
    return checkQuotes(this.position || this.#text.read());
  }

  /** Takes a new text, or new moves. An error that it throws is shown. */
  protected read(source: string): void {
    if (!source) throw new WordedError(() => commonText.noPosition);
    this.scene = sceneFrom(source, this.moves);
    this.loaded();
  }

  /** Called when a new position has been read. An error that it throws is shown. */
  protected loaded(): void {}

  /** @internal Makes the next update read the position again, even if it is the same. */
  reload(): void {
    this.#loadedFrom = null;
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#text.connect();
    obeyPhrases(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#text.disconnect();
  }

  protected override willUpdate(_changed: PropertyValues): void {
    try {
      const { source, moves } = this;
      if (source === this.#loadedFrom?.source && moves === this.#loadedFrom.moves) return;
      if (!this.position) checkUncut(this, source);
      this.read(source);
      this.#loadedFrom = { source, moves };
      this.#hasSwallowedArticle = false;
      this.recover();
    } catch (error) {
      const isEndless = !this.position && hasLostItsEnd(this);
      this.#loadedFrom = null;
      this.#hasSwallowedArticle = isEndless || error instanceof StrayTagError;
      this.fail(
        isEndless && this.#hasLooseText() ? new WordedError(() => commonText.blankLine) : error,
      );
    }
  }

  /** An editor that sets each line as a paragraph leaves no text outside them. */
  #hasLooseText(): boolean {
    return [...this.childNodes].some(
      (node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim(),
    );
  }

  /** A figure whose end tag is lost holds the rest of the article, which must stay visible. */
  protected override remains(): unknown {
    return [super.remains(), this.#hasSwallowedArticle ? html`<slot></slot>` : null];
  }

  protected override footnote(): unknown {
    const note = ellipsisNote(this.#loadedFrom?.source ?? "", this.ownerDocument);
    return note && html`<span class="note author" role="note">${note}</span>`;
  }
}

/** Throws a message that names a place only in the position: that of a move counts from the move. */
function sceneFrom(source: string, moves: string | null | undefined): Scene {
  try {
    return sceneOf(source, splitMoves(moves));
  } catch (inEither) {
    try {
      sceneOf(source);
    } catch (inPosition) {
      throw new WordedError(() => placedIn(source, inPosition));
    }
    throw new WordedError(() => causeOf(inEither));
  }
}

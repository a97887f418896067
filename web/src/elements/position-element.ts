import { html, type PropertyDeclarations, type PropertyValues } from "lit";
import { type BoardOptions, LOOKS, type Mark, ORIENTATIONS } from "../boards/layout.ts";
import { type Scene, sceneOf, splitMoves } from "../boards/scene.ts";
import { choice } from "../state/attributes.ts";
import { commonText } from "../text/common.ts";
import { FLAG } from "./attribute-element.ts";
import { NimlabElement } from "./base.ts";
import { checkQuotes } from "./curled-quotes.ts";
import { StrayTagError, textOf } from "./element-text.ts";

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
  #loadedFrom: string | null = null;
  #loadError: unknown;
  #textChanges = new MutationObserver(() => this.requestUpdate());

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
    return {
      look: choice("look", this.look, LOOKS),
      orientation: choice("orientation", this.orientation, ORIENTATIONS),
      coordinates: this.coordinates,
    };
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
    return checkQuotes(this.position ?? textOf(this).trim());
  }

  /** Takes a new text, or new moves. An error that it throws is shown. */
  protected read(source: string): void {
    if (!source) throw new Error(commonText.noPosition);
    this.scene = sceneOf(source, splitMoves(this.moves));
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
    this.#textChanges.observe(this, { childList: true, characterData: true, subtree: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#textChanges.disconnect();
  }

  protected override willUpdate(_changed: PropertyValues): void {
    try {
      const { source } = this;
      const from = JSON.stringify([source, this.moves]);
      if (from === this.#loadedFrom) return;
      this.read(source);
      this.#loadedFrom = from;
      this.#loadError = undefined;
      this.recover();
    } catch (error) {
      this.#loadedFrom = null;
      this.#loadError = error;
      this.fail(error);
    }
  }

  /** A stray tag swallows the end tag, and with it the rest of the article, which must stay visible. */
  protected override remains(): unknown {
    const swallowed = this.#loadError instanceof StrayTagError;
    return [super.remains(), swallowed ? html`<slot></slot>` : null];
  }
}

import {
  css,
  html,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { CELL, type Mark } from "../boards/layout.ts";
import { boardSvg } from "../boards/live.ts";
import { canLabelMoves, moveValues } from "../boards/move-values.ts";
import { sceneOf, splitMoves } from "../boards/scene.ts";
import { pictureStyles } from "../picture/live.ts";
import { choice } from "../state/attributes.ts";
import { define, NimlabElement } from "./base.ts";
import { LiveAnalysis } from "./live-analysis.ts";
import { PosetTools, posetToolStyles } from "./poset-tools.ts";
import { PositionElement } from "./position-element.ts";

/** `<nimlab-board>`: a figure without controls, which shrinks to fit into a sentence. */
export class NimlabBoard extends PositionElement {
  static override styles = [
    NimlabElement.styles,
    pictureStyles,
    posetToolStyles,
    css`
      :host { display: inline-block; max-width: 100%; vertical-align: middle; }
      .picture { display: block; margin: auto; }
      .inline .picture { width: auto; height: calc(var(--nimlab-inline-height, 2.4em) * var(--share)); margin: 0.1em 0.2em; }
      .status { display: block; min-height: 1.8em; width: 0; min-width: 100%; text-align: center; }
    `,
  ];
  static override properties: PropertyDeclarations = {
    size: {},
    values: {},
    mark: {},
    spotlight: {},
    beside: {},
  };

  /** "inline" or "figure". Without it, a board with text beside it is inline. */
  declare size?: string | null;
  /** "moves" labels each move with the value that it leaves. */
  declare values?: string | null;
  /** Moves to highlight. */
  declare mark?: string | null;
  /** Highlights a poset's "least", "minimal", "greatest", "maximal" or "incomparable" elements. */
  declare spotlight?: string | null;
  /** "poset" shows a small Nim or Chomp position beside its poset. */
  declare beside?: string | null;

  protected override searches = false;
  #live = new LiveAnalysis(this);
  #poset = new PosetTools(this);

  protected override loaded(): void {
    // An illegal move would silently mark nothing.
    for (const move of splitMoves(this.mark)) sceneOf(this.scene.position, [move]);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("mark")) this.reload();
    super.willUpdate(changed);
  }

  /** In a sentence, a single row gets half the height, so that its cells match its neighbours'. */
  protected override updated(): void {
    const picture = this.renderRoot.querySelector<SVGSVGElement>(".inline .picture");
    const share = Math.min(1, (picture?.viewBox.baseVal.height ?? 0) / (2 * CELL));
    picture?.style.setProperty("--share", `${share}`);
  }

  #isInSentence(): boolean {
    return [this.previousSibling, this.nextSibling].some(
      (node) => node instanceof Text && node.data.trim() !== "",
    );
  }

  protected override view(): TemplateResult {
    const { scene } = this;
    const size = choice("size", this.size, ["inline", "figure"]);
    const inline = size ? size === "inline" : this.#isInSentence();
    const valued = choice("values", this.values, ["moves", "none"]) === "moves";
    this.#live.watch(valued ? scene.position : null, { moves: canLabelMoves(scene) });
    const marked = splitMoves(this.mark).map((move): Mark => ({ move, tone: "focus" }));
    const marks = [
      ...marked,
      ...this.#poset.marks(),
      ...this.pointedAt,
      ...moveValues(this.#live.result),
    ];
    const options = { ...this.boardStyle, marks, thumbnail: inline };
    const board = boardSvg(scene, options, scene.position);
    return html`<div class=${inline ? "inline" : ""}>${inline ? board : this.#poset.around(board)}</div>
      ${valued && !inline ? html`<span class="status">${this.#live.status()}</span>` : null}`;
  }
}

define("nimlab-board", NimlabBoard);

declare global {
  interface HTMLElementTagNameMap {
    "nimlab-board": NimlabBoard;
  }
}

import {
  css,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { CELL } from "../boards/layout.ts";
import { boardPicture, boardTitle } from "../figures/board.ts";
import { livePicture, pictureStyles } from "../picture/live.ts";
import { type BoardPlan, BoardState, boardScene, planBoard } from "../state/board.ts";
import { FLAG } from "./attribute-element.ts";
import { define, NimlabElement } from "./base.ts";
import { isInSentence } from "./hosting/sentence.ts";
import { PosetTools } from "./poset-tools.ts";
import { posetToolStyles } from "./poset-tools-styles.ts";
import { PositionElement } from "./position-element.ts";
import { statusOf } from "./search-status.ts";
import { tie } from "./store-controller.ts";

/** `<nimlab-board>`: a figure without controls, which shrinks to fit into a sentence. */
export class NimlabBoard extends PositionElement {
  static override styles = [
    NimlabElement.styles,
    pictureStyles,
    posetToolStyles,
    css`
      :host { display: inline-block; max-width: 100%; vertical-align: middle; }
      /* Beside a paragraph in a flex row it keeps its size. Several in a row share the width. */
      :host(:only-of-type) { flex-shrink: 0; }
      .picture { display: block; margin: auto; }
      .inline .picture { width: auto; height: calc(var(--nimlab-inline-height, 2.4em) * var(--share)); margin: 0.1em 0.2em; }
      .status { display: block; min-height: 1.8em; width: 0; min-width: 100%; text-align: center; }
    `,
  ];
  static override properties: PropertyDeclarations = {
    size: {},
    inline: FLAG,
    values: {},
    mark: {},
    spotlight: {},
    beside: {},
    paint: {},
    labels: {},
    regions: {},
    counts: FLAG,
    numbers: FLAG,
    clues: FLAG,
  };

  /** "inline" or "figure". Without it, a board with text beside it is inline. */
  declare size?: string | null;
  /** The same as the size "inline". */
  declare inline?: boolean;
  /** "moves" labels each move with the value that it leaves. "binary" adds Bouton's table. */
  declare values?: string | null;
  /** Moves to highlight. */
  declare mark?: string | null;
  /** Highlights a poset's "least", "minimal", "greatest", "maximal" or "incomparable" elements. */
  declare spotlight?: string | null;
  /** "poset" shows a small Nim or Chomp position beside its poset. */
  declare beside?: string | null;
  /** Colours pieces, as in "red: a1 b2; yellow: c3". */
  declare paint?: string | null;
  /** Writes on pieces, as in "a1: X; c3: Y". */
  declare labels?: string | null;
  /** Tints Cram's regions, and writes on each its "value", its "label" or both. */
  declare regions?: string | null;
  /** Whether the size of each heap or row is written beside it. */
  declare counts?: boolean;
  /** False leaves the dominoes without their numbers. */
  declare numbers?: boolean;
  /** Whether the position is a grid of `r`, `b` and `.`. */
  declare clues?: boolean;

  protected override searches = false;
  readonly #state = tie(this, new BoardState((found) => this.emit("nimlab-analysis", found)));
  readonly #poset = new PosetTools(this);
  #source = "";
  #plan: BoardPlan | undefined;

  protected override read(source: string): void {
    if (this.clues) this.scene = boardScene(source, this.moves, true);
    else super.read(source);
    this.#source = source;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("clues")) this.reload();
    if (changed.size) this.#plan = undefined;
    super.willUpdate(changed);
  }

  /** In a sentence, a single row gets half the height, so that its cells match its neighbours'. */
  protected override updated(): void {
    const picture = this.renderRoot.querySelector<SVGSVGElement>(".inline .picture");
    const share = Math.min(1, (picture?.viewBox.baseVal.height ?? 0) / (2 * CELL));
    picture?.style.setProperty("--share", `${share}`);
  }

  protected override view(): TemplateResult {
    const { scene } = this;
    const state = this.#state;
    const plan = this.#plan?.scene === scene ? this.#plan : planBoard(scene, this.#source, this);
    this.#plan = plan;
    state.follow(plan);
    const { findings } = state;
    // A table could not be read at the height of a line.
    const inline = plan.isInline ?? (!plan.terms.length && isInSentence(this));
    const marks = [...this.#poset.marks(), ...this.pointedAt];
    const picture = boardPicture(plan, findings, { marks, thumbnail: inline });
    const board = livePicture(picture, boardTitle(plan, findings), "board");
    const hasStatus = !inline && (plan.valuesMoves || state.search.progress);
    return html`<div class=${inline ? "inline" : ""}>${inline ? board : this.#poset.around(board)}</div>
      ${hasStatus ? html`<span class="status">${statusOf(state.search)}</span>` : nothing}`;
  }
}

define("nimlab-board", NimlabBoard);

declare global {
  interface HTMLElementTagNameMap {
    "nimlab-board": NimlabBoard;
  }
}

import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { Analysis } from "../api/types.ts";
import { pictureStyles } from "../picture/live.ts";
import { commonText } from "../text/common.ts";
import { treeText } from "../text/tree.ts";
import type { GraphNode } from "../tree/graph.ts";
import type { Shown } from "../tree/outline.ts";
import { NUMERIC } from "./attribute-element.ts";
import { define, NimlabElement } from "./base.ts";
import type { NimlabGame } from "./game.ts";
import { gameStateOf } from "./game-link.ts";
import { PositionElement } from "./position-element.ts";
import { drawing } from "./tree/drawing.ts";
import { Explorer } from "./tree/explorer.ts";
import { Lesson } from "./tree/lesson.ts";
import { mexStrip, reason } from "./tree/reason.ts";
import { isLesson, menu, optionMenus, type Settings, settingsOf } from "./tree/settings.ts";
import { treeStyles } from "./tree/styles.ts";
import { Viewport } from "./tree/viewport.ts";

/** `<nimlab-tree>`: a game tree of small boards, to explore, to step through or to label. */
export class NimlabTree extends PositionElement {
  static override styles = [NimlabElement.styles, pictureStyles, treeStyles];
  static override properties: PropertyDeclarations = {
    for: {},
    mode: {},
    depth: NUMERIC,
    merge: {},
    direction: {},
    values: {},
    controls: {},
    maxNodes: { ...NUMERIC, attribute: "max-nodes" },
  };

  /** The id of a `<nimlab-game>` to follow, in place of a position. */
  declare for?: string | null;
  /** "explore", "strategy", "steps" or "practice". */
  declare mode?: string | null;
  /** How many moves deep the tree is open at first, or "all". */
  declare depth?: string | number | null;
  /** "none", "symmetry" or "shape". */
  declare merge?: string | null;
  /** "down" or "right". */
  declare direction?: string | null;
  /** What nodes are labelled with: "nimber", "outcome" or "none". */
  declare values?: string | null;
  /** The controls to show: any of "mode options zoom details", or "none". */
  declare controls?: string | null;
  /** The most nodes that are shown before the reader opens more. */
  declare maxNodes?: string | number | null;

  /** @internal Both are set whenever the tree is showing. `explorer.figure` is what is drawn. */
  declare settings: Settings;
  /** @internal */
  declare explorer: Explorer;

  /** @internal */
  viewport = new Viewport(this);
  #lesson: Lesson | undefined;
  #optionsOpen = false;
  #onPaper = false;
  /** What the explorer was made for, and how it was last styled. */
  #subject = "";
  #style = "";
  #hadFocus = false;
  #listening: AbortController | undefined;
  #followed = "";

  /** @internal The game that the tree follows. */
  get game(): NimlabGame | null {
    const found = this.for && (this.getRootNode() as Document).getElementById?.(this.for);
    return found && found.localName === "nimlab-game" ? (found as NimlabGame) : null;
  }

  /** @internal What is proved about a node, whether or not the reader may see it yet. */
  proved(node: GraphNode): Analysis | undefined {
    return this.explorer.values.get(node.position);
  }

  /** @internal What the reader may see of a node's value. */
  label(node: GraphNode): Analysis | undefined {
    const proved = this.proved(node);
    // Paper has no Next button. An exercise stays blank there, to be filled in.
    const isFinished = this.#onPaper && this.settings.mode === "steps";
    return proved?.outcome && (isFinished || !this.#lesson?.hides(node)) ? proved : undefined;
  }

  /** @internal A node's value in words, such as "N *2". */
  caption(node: GraphNode): string {
    const { outcome, grundy = null } = this.proved(node) ?? {};
    const nimber = this.settings.values === "nimber" && grundy !== null;
    return outcome ? this.word(outcome) + (nimber ? `  ${treeText.nimber(grundy)}` : "") : "";
  }

  /** @internal Plays the game to a node. With no game, opens or closes it. */
  choose(shown: Shown): void {
    if (this.game) this.game.setLine([...this.played, ...shown.node.line]);
    else this.explorer.toggle(shown);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const onPrint = ({ type }: Event): void => {
      this.#onPaper = type === "beforeprint";
      this.viewport.setPrinting(this.#onPaper);
      if (this.hasUpdated) this.performUpdate();
    };
    for (const type of ["beforeprint", "afterprint"]) addEventListener(type, onPrint, { signal });
    const follow = ({ target }: Event): void => {
      const { game } = this;
      if (target !== game || !game?.scene) return;
      const { start, played, look, orientation } = game;
      const valuesShown = gameStateOf(game)?.valuesShown;
      const state = JSON.stringify([start, played, valuesShown, look, orientation]);
      if (state !== this.#followed) this.requestUpdate();
      this.#followed = state;
    };
    this.getRootNode().addEventListener("game-update", follow, {
      capture: true,
      signal,
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#hadFocus = !!this.shadowRoot?.activeElement?.matches(".node");
    if (changed.get("for")) this.reload();
    const { game } = this;
    if (!this.for) super.willUpdate(changed);
    else if (!game) this.fail(treeText.noGame(this.for));
    else if (game.scene && game.scene !== this.scene) {
      this.scene = game.scene;
      this.recover();
    }
    if (!this.failed) return;
    this.explorer?.close();
    this.#subject = "";
  }

  protected override updated(): void {
    const item = this.renderRoot.querySelector<SVGElement>('.node[tabindex="0"]');
    if (!item) return;
    this.viewport.show(this.explorer.figure, this.explorer.selectedBox);
    const onMore = this.shadowRoot?.activeElement?.matches(".more");
    if (this.#hadFocus && !onMore) item.focus({ preventScroll: true });
  }

  #prepare(): void {
    const settings = settingsOf(this);
    this.settings = settings;
    const { board, direction, compact, controls: _, ...shape } = settings;
    const subject = JSON.stringify([this.start, this.played, shape]);
    const style = JSON.stringify([board, direction, compact, this.words]);
    if (subject !== this.#subject) {
      this.explorer?.close();
      this.explorer = new Explorer(this, this.scene, settings);
      this.#lesson = undefined;
      this.viewport.reset();
    } else if (style !== this.#style) this.explorer.restyle(settings);
    [this.#subject, this.#style] = [subject, style];
    const { growing, outline } = this.explorer;
    if (isLesson(settings.mode) && !growing) this.#lesson ??= new Lesson(this, outline.shown[0]);
  }

  #toolbar(): TemplateResult | typeof nothing {
    const { controls, mode, values } = this.settings;
    if (controls.every((control) => control === "details")) return nothing;
    const toggle = (): void => {
      this.#optionsOpen = !this.#optionsOpen;
      this.requestUpdate();
    };
    const options = controls.includes("options");
    return html`<div class="row screen-only" part="toolbar">
        ${controls.includes("mode") && values !== "none" ? menu(this, "mode", mode) : nothing}
        ${options ? html`<button class="quiet" aria-expanded=${this.#optionsOpen} @click=${toggle}>${treeText.options}</button>` : nothing}
        ${controls.includes("zoom") ? this.viewport.buttons() : nothing}
      </div>
      ${options && this.#optionsOpen ? optionMenus(this, this.settings) : nothing}`;
  }

  #details(): TemplateResult {
    const { selected } = this.explorer;
    const { node, options } = selected;
    const valued = this.settings.values !== "none";
    const toggle = (): void => this.explorer.toggle(selected);
    return html`<div class="row">
        <p class="line">${node.line.length ? treeText.after(node.line) : treeText.root(this.played)}</p>
        ${node.moves ? html`<button class="quiet screen-only" @click=${toggle}>${options.length ? treeText.close : treeText.open}</button>` : nothing}
        ${this.game && node.line.length ? html`<button class="screen-only" @click=${() => this.choose(selected)}>${treeText.playTo}</button>` : nothing}
      </div>
      ${valued ? html`<p role="status">${reason(this, node)}</p>${mexStrip(this, node)}` : nothing}`;
  }

  protected override view(): unknown {
    if (!this.scene) return this.remains();
    this.#prepare();
    const { figure, selected, selectedBox, outline, inquiry } = this.explorer;
    const { mode, controls, values } = this.settings;
    const explained = controls.includes("details");
    const panel = isLesson(mode) ? this.#lesson?.render(selected) : explained && this.#details();
    const status = this.proved(selected.node)?.status;
    const beyond = status === "too-large" || status === "out-of-memory";
    const marked = isLesson(mode) || (explained && selected.level > 0);
    return html`<div class="tree ${marked ? "marked" : ""}">
      ${this.#toolbar()} ${this.viewport.render(figure, selectedBox, () => drawing(this, figure))}
      ${explained && values !== "none" ? html`<p class="note">${treeText.legend(this.word("P"), this.word("N"))}</p>` : nothing}
      ${outline.capped && !isLesson(mode) ? html`<p class="note">${treeText.capped}</p>` : nothing}
      ${beyond ? html`<p class="note" part="progress">${commonText[status]}</p>` : nothing}
      ${inquiry.status()} ${panel ? html`<div class="details" part="details">${panel}</div>` : nothing}
    </div>`;
  }
}

define("nimlab-tree", NimlabTree);

declare global {
  interface HTMLElementTagNameMap {
    "nimlab-tree": NimlabTree;
  }
}

import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { Scene } from "../boards/scene.ts";
import { pictureStyles } from "../picture/live.ts";
import { listed } from "../state/attributes.ts";
import type { GameState } from "../state/game.ts";
import { TreeState } from "../state/tree.ts";
import {
  isLesson,
  rootsOf,
  type TreeSettings,
  titleOf,
  treeSettings,
} from "../state/tree-settings.ts";
import { commonText } from "../text/common.ts";
import { WordedError } from "../text/failure.ts";
import { treeText } from "../text/tree.ts";
import { NARROW } from "../tree/figure.ts";
import { EXTRA_EDGES, MOST_NODES } from "../tree/growth.ts";
import { lineTo, type Shown } from "../tree/outline.ts";
import { FLAG, NUMERIC } from "./attribute-element.ts";
import { define, NimlabElement } from "./base.ts";
import { gameStateOf } from "./game-link.ts";
import { PositionElement } from "./position-element.ts";
import { statusOf } from "./search-status.ts";
import { tie } from "./store-controller.ts";
import { linkTree } from "./tree-link.ts";
import { details, legend, lessonPanel, progressOf, trail } from "./tree-panel.ts";
import { Stage } from "./tree-stage.ts";
import { treeStyles } from "./tree-styles.ts";
import { CONTROLS, type Toolbar, toolbar } from "./tree-toolbar.ts";

/** For this long after the reader's request, the tree may still find its size. */
const SETTLING_MS = 300;

/** `<nimlab-tree>`: a game tree of small boards, to explore, to step through or to label. */
export class NimlabTree extends PositionElement {
  static override styles = [NimlabElement.styles, pictureStyles, treeStyles];
  static override properties: PropertyDeclarations = {
    for: {},
    mode: {},
    depth: NUMERIC,
    branches: {},
    merge: {},
    direction: {},
    values: {},
    edges: {},
    fit: FLAG,
    controls: {},
    maxNodes: { ...NUMERIC, attribute: "max-nodes" },
  };

  /** The id of a `<nimlab-game>` to follow, in place of a position. */
  declare for?: string | null;
  /** "explore", "strategy", "steps" or "practice". */
  declare mode?: string | null;
  /** How many moves deep the tree is open at first, or "all". */
  declare depth?: string | number | null;
  /** The only lines of play to show, with semicolons between. One that ends in `*` goes on to `depth`. */
  declare branches?: string | null;
  /** "none", "symmetry" or "shape". */
  declare merge?: string | null;
  /** "down" or "right". */
  declare direction?: string | null;
  /** What nodes are labelled with: "nimber", "number", "outcome" or "none". */
  declare values?: string | null;
  /** What edges are labelled with: "moves" or "none". */
  declare edges?: string | null;
  /** Whether the whole tree is scaled to the column, with no scrolling. */
  declare fit?: boolean;
  /** The controls to show: any of "mode options zoom details", or "none". */
  declare controls?: string | null;
  /** The most nodes that are shown before the reader opens more. */
  declare maxNodes?: string | number | null;

  readonly #state = tie(
    this,
    new TreeState({
      onAnalysis: (analysis) => this.emit("nimlab-analysis", analysis),
      onAnswer: (answer) =>
        this.emit("nimlab-answer", { kind: "tree", id: this.id, hints: 0, ...answer }),
    }),
  );
  readonly #stage = new Stage(this, this.#state);
  /** The roots after the first, which is `scene`. */
  #otherRoots: Scene[] = [];
  #game: { state: GameState; leave(): void } | undefined;
  #listening: AbortController | undefined;
  #optionsOpen = false;
  #onPaper = false;
  /** While the tree has the whole window, the height that it keeps in the page. */
  #expandedFrom: number | undefined;
  /** What is to have the focus after the next update, if the element that had it is gone. */
  #refocus: string | undefined;
  /** Whether the reader has used a control and waits for the result, and when that last came. */
  #isAwaited = false;
  #usedAt = -Infinity;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const onPrint = ({ type }: Event): void => {
      this.#onPaper = type === "beforeprint";
      this.requestUpdate();
      if (this.hasUpdated) this.performUpdate();
    };
    for (const type of ["beforeprint", "afterprint"])
      this.ownerDocument.defaultView?.addEventListener(type, onPrint, { signal });
    // The game may come later than the tree, or be replaced.
    const onGame = ({ target }: Event): void => {
      const game = target as Element;
      if (game.id === this.for && gameStateOf(game) !== this.#game?.state) this.requestUpdate();
    };
    this.getRootNode().addEventListener("game-update", onGame, { signal, capture: true });
    for (const type of ["click", "keydown", "change"])
      this.renderRoot.addEventListener(type, this.#onUse, { signal, capture: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    this.#expandedFrom = undefined;
    this.#follow(undefined);
  }

  protected override read(source: string): void {
    [this.scene, ...this.#otherRoots] = rootsOf(source, this.moves);
  }

  /** Out of the page there is no game to be found, and the tree stays as it was. */
  protected override shouldUpdate(changed: PropertyValues): boolean {
    return super.shouldUpdate(changed) && (this.isConnected || !this.for);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    if (focused?.matches(".node")) this.#refocus = '.node[tabindex="0"]';
    else if (focused?.matches(".details *")) this.#refocus ??= ".details :is(.answer, button)";
    if (changed.get("for")) this.reload();
    const element = this.for ? (this.getRootNode() as Document).getElementById?.(this.for) : null;
    const game = gameStateOf(element);
    if (game && game !== this.#game?.state) this.recover();
    this.#follow(game);
    if (!this.for) super.willUpdate(changed);
    else if (!game) this.fail(new WordedError(() => treeText.noGame({ id: `${this.for}` })));
    else if (game.loaded && game.scene !== this.scene) {
      [this.scene, this.#otherRoots] = [game.scene, []];
      this.recover();
    }
  }

  protected override updated(): void {
    const find = (selector: string): HTMLElement | null => this.renderRoot.querySelector(selector);
    const dialog = find("dialog") as HTMLDialogElement | null;
    if (dialog && !dialog.open) dialog.showModal();
    const focused = this.shadowRoot?.activeElement;
    const hasFocus = focused?.matches(".details *, .more") && this.#refocus !== ".expand";
    if (this.#refocus && !hasFocus) find(this.#refocus)?.focus({ preventScroll: true });
    this.#refocus = undefined;
    this.#game?.state.conceal(this, !this.failed && this.#state.settings?.mode === "practice");
    if (performance.now() - this.#usedAt > SETTLING_MS && !this.#isAwaited) return;
    if (this.#isAwaited) this.#usedAt = performance.now();
    this.#isAwaited = this.#state.growing;
    if (this.#state.lesson || this.#stage.hasCloseUp)
      find(".tree")?.scrollIntoView({ block: "nearest" });
  }

  /** The page scrolls to the tree only in answer to the reader, and never under a pointer on a node. */
  readonly #onUse = ({ type, target }: Event): void => {
    if (type === "click" && (target as Element).closest(".canvas, select")) return;
    if (type === "keydown" && (target as Element).closest("select")) return;
    this.#isAwaited = true;
    this.requestUpdate();
  };

  #follow(game: GameState | undefined): void {
    if (game === this.#game?.state) return;
    this.#game?.leave();
    this.#game = undefined;
    if (!game) return;
    let seen: unknown[] = [];
    // A game changes far more often than its position and its looks do.
    const unsubscribe = game.subscribe(() => {
      const now = [game.scene, game.valuesShown, game.style.look, game.style.orientation];
      if (now.some((each, index) => each !== seen[index])) this.requestUpdate();
      seen = now;
    });
    const part = game.values.join(this.#state.inquiry);
    const leave = (): void => {
      part();
      unsubscribe();
      game.conceal(this, false);
    };
    this.#game = { state: game, leave };
  }

  #settings(): TreeSettings {
    const { mode, branches, merge, direction, values, edges, words, look, orientation } = this;
    const numbers = { depth: this.depth?.toString(), "max-nodes": this.maxNodes?.toString() };
    const attributes = {
      mode,
      branches,
      merge,
      direction,
      values,
      edges,
      words,
      look,
      orientation,
    };
    return treeSettings({ ...attributes, ...numbers }, this.#game?.state);
  }

  /** Plays the game to a node. With no game, opens or closes it. A lesson stays where it is. */
  #choose(shown: Shown): void {
    const game = this.#game?.state;
    if (this.#state.lesson) this.#state.select(shown);
    else if (game) game.setLine([...game.scene.moves, ...lineTo(shown)]);
    else this.#state.toggle(shown);
  }

  #expand(expanded: boolean): void {
    this.#expandedFrom = expanded ? this.offsetHeight : undefined;
    this.#refocus = ".expand";
    this.#stage.reset();
    this.requestUpdate();
  }

  #toolbar(controls: Toolbar["controls"]): unknown {
    const expanded = this.#expandedFrom !== undefined;
    return toolbar({
      state: this.#state,
      controls,
      optionsOpen: this.#optionsOpen,
      expanded,
      set: (name, value) => this.setAttribute(name, value),
      toggleOptions: () => {
        this.#optionsOpen = !this.#optionsOpen;
        this.requestUpdate();
      },
      toggleExpanded: () => this.#expand(!expanded),
      zoomBy: (factor) => this.#stage.zoomBy(factor),
    });
  }

  #details(): TemplateResult {
    const { selected } = this.#state;
    const stage = this.#stage;
    const offersCloseUp = stage.hasCloseUp || !stage.isWhole;
    return details(
      this.#state,
      html`${offersCloseUp ? html`<button class="quiet" aria-pressed=${stage.hasCloseUp} @click=${() => stage.toggleCloseUp()}>${treeText.closeUp}</button>` : nothing}
        ${this.#game && selected.via ? html`<button @click=${() => this.#choose(selected)}>${treeText.playTo}</button>` : nothing}`,
    );
  }

  #notes(): unknown[] {
    const { cut, lesson, beyondReach, inquiry } = this.#state;
    const limits = { nodes: MOST_NODES, edges: MOST_NODES + EXTRA_EDGES };
    const why = cut === "limit" ? treeText.limit(limits) : treeText["max-nodes"];
    return [
      cut && !(lesson && this.#stage.hasCloseUp)
        ? html`<p class="note">${lesson ? treeText.cutOff : why}</p>`
        : nothing,
      beyondReach ? html`<p class="note" part="progress">${commonText[beyondReach]}</p>` : nothing,
      statusOf(this.#game?.state.values.speakingFor(inquiry) ?? inquiry),
    ];
  }

  protected override view(): unknown {
    if (!this.scene) return this.remains();
    const [state, stage] = [this.#state, this.#stage];
    const controls = listed("controls", this.controls || "all", CONTROLS);
    if (state.show([this.scene, ...this.#otherRoots], this.#settings())) stage.reset();
    linkTree(this, state);
    const { lesson, selected, settings } = state;
    const teaches = isLesson(settings.mode);
    const explained = teaches || controls.includes("details");
    const picture = stage.render({
      labels: (shown) => state.label(shown, this.#onPaper),
      marked: !this.#onPaper && (teaches || (explained && selected.level > 0)),
      choose: (shown) => this.#choose(shown),
      fit: !!this.fit,
      explained,
      onPaper: this.#onPaper,
    });
    const isNarrow =
      this.#expandedFrom === undefined
        ? this.clientWidth < NARROW
        : (this.ownerDocument.defaultView?.innerWidth ?? 0) < NARROW;
    const hasLegend = controls.includes("details") && !(isNarrow && stage.hasCloseUp);
    // Otherwise the line to the selected node is in the details, or all in view.
    const hasTrail = lesson
      ? stage.hasCloseUp
      : !explained && controls.length > 0 && !stage.isWhole;
    const kind = explained || controls.length ? "interactive" : this.fit === false ? "" : "plain";
    const tree = html`<div class="tree ${kind} ${this.fit ? "fit" : ""} ${isNarrow ? "narrow" : ""}">
      ${this.#toolbar(controls)}
      ${hasTrail ? html`<div class="row bearings screen-only">${trail(state)}${lesson ? progressOf(lesson) : nothing}</div>` : nothing}
      ${picture} ${hasLegend ? legend(state.figure(), stage.hasMarks) : nothing} ${this.#notes()}
      ${explained ? html`<div class="details ${teaches && stage.hasCloseUp ? "steady" : ""}" part="details">${teaches ? lesson && lessonPanel(state, lesson, stage.hasCloseUp ? nothing : progressOf(lesson)) : this.#details()}</div>` : nothing}
    </div>`;
    if (this.#expandedFrom === undefined || this.#onPaper) return tree;
    return html`<div .style=${`height:${this.#expandedFrom}px`}></div>
      <dialog aria-label=${titleOf(state.roots)} @close=${() => this.#expand(false)}>${tree}</dialog>`;
  }
}

define("nimlab-tree", NimlabTree);

declare global {
  interface HTMLElementTagNameMap {
    "nimlab-tree": NimlabTree;
  }
}

import "./surface.ts";
import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { Viewport } from "../boards/layout.ts";
import { splitMoves } from "../boards/scene.ts";
import { choice, listed } from "../state/attributes.ts";
import { FIRSTS, type GameSettings, GameState } from "../state/game.ts";
import { opponentNames } from "../state/game-opponents.ts";
import { legend } from "../state/game-sentences.ts";
import { VALUES } from "../state/game-values.ts";
import { FLAG } from "./attribute-element.ts";
import { define, NimlabElement } from "./base.ts";
import {
  CONTROLS,
  type Control,
  isValuesKey,
  moveList,
  toggleValues,
  toolbar,
} from "./game-controls.ts";
import { linkGame } from "./game-link.ts";
import { reviewPanel, whyPanel } from "./game-panels.ts";
import { gameStyles } from "./game-styles.ts";
import { partCaptions, status, verdictBox } from "./game-verdict.ts";
import { PosetTools } from "./poset-tools.ts";
import { posetToolStyles } from "./poset-tools-styles.ts";
import { PositionElement } from "./position-element.ts";
import { tie } from "./store-controller.ts";

/** `<nimlab-game>`: a position to play, against a friend or the computer, with live values. */
export class NimlabGame extends PositionElement {
  static override styles = [NimlabElement.styles, gameStyles, posetToolStyles];
  static override properties: PropertyDeclarations = {
    opponent: {},
    first: {},
    controls: {},
    values: {},
    replay: {},
    spotlight: {},
    beside: {},
    why: FLAG,
    paint: {},
    labels: {},
    counts: FLAG,
    numbers: FLAG,
  };

  /** "friend", "easy", "medium", "perfect", or the name of a strategy. */
  declare opponent?: string | null;
  /** "you" or "computer": who is to move in the position given. */
  declare first?: string | null;
  /** The controls to show, such as "undo restart", or "none". */
  declare controls?: string | null;
  /** The values to show: any of "verdict grundy moves", or "none". */
  declare values?: string | null;
  /** Moves to step through from the position given. */
  declare replay?: string | null;
  /** Highlights a poset's "least", "minimal", "greatest", "maximal" or "incomparable" elements. */
  declare spotlight?: string | null;
  /** "poset" shows a small Nim or Chomp position beside its poset. */
  declare beside?: string | null;
  /** Whether the Why panel is open. Setting it also offers the panel. */
  declare why?: boolean;
  /** Colours pieces, as in "red: a1 b2; yellow: c3". */
  declare paint?: string | null;
  /** Writes on pieces, as in "a1: X; c3: Y". */
  declare labels?: string | null;
  /** Whether the size of each heap or row is written beside it. */
  declare counts?: boolean;
  /** False leaves the dominoes without their numbers. */
  declare numbers?: boolean;

  readonly #game: GameState;
  /** Whether the state is another's, so that the properties follow it and do not set it. */
  readonly #borrowed: boolean;
  readonly #poset: PosetTools;
  /** The properties that have changed and that the state has not taken yet. */
  readonly #unread = new Set<PropertyKey>();
  #focused: Element | null | undefined;

  constructor(game?: GameState) {
    super();
    this.#borrowed = !!game;
    this.#game = tie(this, game ?? new GameState());
    this.#poset = new PosetTools(this, this.#game.order);
    linkGame(this, this.#game);
    this.#game.listen((event) => {
      if ("detail" in event) this.emit(`nimlab-${event.type}`, event.detail);
    });
  }

  /** Puts the focus on the board. */
  override focus(): void {
    this.renderRoot?.querySelector<HTMLElement>("nimlab-surface")?.focus();
  }

  override setLine(moves: string[]): void {
    this.#game.setLine(moves);
  }

  protected override loaded(): void {
    this.#game.load(this.scene, splitMoves(this.replay));
    // `paint` and `labels` name pieces of the position.
    this.#unread.add("position");
  }

  protected override willUpdate(changed: PropertyValues): void {
    const game = this.#game;
    this.#focused = this.shadowRoot?.activeElement;
    if (this.#borrowed) {
      const { scene, opponent, first, style } = game;
      if (scene !== this.scene) this.recover();
      Object.assign(this, style, { position: scene.start, opponent, first });
    } else {
      for (const name of changed.keys()) this.#unread.add(name);
      if (changed.has("replay")) this.reload();
      super.willUpdate(changed);
      if (!this.#unread.has("why") && game.whyOpen !== !!this.why) this.why = game.whyOpen;
    }
    if (game.loaded) this.scene = game.scene;
  }

  /** A button that has done its work may be gone, and its focus must not be lost with it. */
  protected override updated(): void {
    const focused = this.#focused;
    if (focused && !focused.isConnected) this.focus();
    // For a tree that was looking for this game before it was there.
    this.dispatchEvent(new Event("game-update"));
  }

  /** Only what changed is passed on, so that the reader's own choices stand. Throws on a bad word. */
  #readProperties(): void {
    const unread = this.#unread;
    if (!unread.size) return;
    const wanted = listed("values", this.values ?? "all", VALUES);
    const settings: Partial<GameSettings> = {
      first: choice("first", this.first, FIRSTS) ?? "you",
      style: this.boardStyle,
      wanted: wanted.length ? wanted : VALUES,
    };
    if (unread.has("opponent"))
      settings.opponent = choice("opponent", this.opponent, opponentNames()) ?? "friend";
    if (unread.has("values")) settings.valuesShown = wanted.length > 0;
    if (unread.has("why")) settings.whyOpen = !!this.why;
    unread.clear();
    this.#game.configure(settings);
  }

  #offered(): Control[] {
    if (typeof this.controls === "string") return listed("controls", this.controls, CONTROLS);
    return CONTROLS.filter((control) => {
      if (control === "poset") return !!this.spotlight;
      if (this.replay) return ["status", "step", "restart"].includes(control);
      return control !== "step" && (control !== "opponent" || !this.opponent);
    });
  }

  #board(): TemplateResult {
    const game = this.#game;
    const marks = [
      ...game.highlights(),
      ...this.pointedAt,
      ...this.#poset.marks(),
      ...game.valueMarks(),
    ];
    const disabled = game.isComputersTurn;
    const play = (move: string): void => game.play(move);
    const board = html`<nimlab-surface exportparts="board" .scene=${game.scene} .options=${{ ...game.style, marks, values: game.shows("moves") }}
      .captions=${partCaptions(game)} .note=${legend(game)} ?disabled=${disabled} ?waiting=${game.thinking}
      @surface-move=${({ detail }: CustomEvent<string>) => play(detail)}
      @surface-point=${({ detail }: CustomEvent<string | null>) => game.point(detail)}
      @surface-view=${({ detail }: CustomEvent<Viewport[]>) => game.look(detail)}
    ></nimlab-surface>`;
    return this.#poset.around(board, { disabled, play });
  }

  protected override view(): TemplateResult {
    this.#readProperties();
    const game = this.#game;
    const controls = this.#offered();
    const offers = (control: Control): boolean => controls.includes(control);
    const reviewed = offers("review") && game.finished;
    const explained =
      (this.why !== undefined || offers("why")) && game.valuesShown && !game.concealed;
    const toReview = (): void =>
      this.renderRoot.querySelector("nimlab-review")?.scrollIntoView({ block: "nearest" });
    const onKey = (event: KeyboardEvent): void => {
      if (!isValuesKey(event) || !offers("values")) return;
      event.stopPropagation();
      toggleValues(game);
    };
    return html`<div class="game ${this.#borrowed ? "main" : ""}" @keydown=${onKey}>
      ${status(game, offers("status"))} <div class="table">${this.#board()}</div>
      ${verdictBox(game, (outcome) => this.word(outcome), reviewed ? toReview : undefined)}
      ${toolbar(game, controls)}
      ${reviewed ? html`<div class="panels">${reviewPanel(game)}</div>` : nothing}
      ${offers("moves") ? moveList(game) : nothing}
      ${offers("poset") ? this.#poset.controls() : nothing}
      ${explained && !reviewed ? html`<div class="panels">${whyPanel(game, this.words)}</div>` : nothing}
    </div>`;
  }
}

define("nimlab-game", NimlabGame);

declare global {
  interface HTMLElementTagNameMap {
    "nimlab-game": NimlabGame;
  }
}

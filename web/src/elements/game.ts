import { isTyping } from "./base.ts";
import "./surface.ts";
import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { Analysis } from "../api/types.ts";
import type { Mark } from "../boards/layout.ts";
import { sceneOf, splitMoves } from "../boards/scene.ts";
import { choice, listed } from "../state/attributes.ts";
import { gameText } from "../text/game.ts";
import { FLAG } from "./attribute-element.ts";
import { define, NimlabElement } from "./base.ts";
import { Computer } from "./game/computer.ts";
import { Hint } from "./game/hint.ts";
import { OPPONENTS, type Reply } from "./game/opponents.ts";
import { panels } from "./game/panels.ts";
import { CONTROLS, type Control, VALUES, type Value } from "./game/settings.ts";
import { status, verdict } from "./game/status.ts";
import { gameStyles } from "./game/styles.ts";
import { SumValues } from "./game/sum.ts";
import { moveList, toolbar } from "./game/toolbar.ts";
import { LiveAnalysis } from "./live-analysis.ts";
import { canLabelMoves, moveValues } from "./move-values.ts";
import { PosetTools, posetToolStyles } from "./poset-tools.ts";
import { PositionElement } from "./position-element.ts";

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

  /** @internal Every move of the game, with those that were undone and can be redone. */
  line: string[] = [];
  /** @internal Whether values are showing at all. */
  valuesShown = true;
  /** @internal How long to search before asking, if not the small budget of a figure. */
  budgetMs: number | undefined;

  #live = new LiveAnalysis(this);
  #sum = new SumValues(this);
  #hint = new Hint(this);
  #poset = new PosetTools(this);
  #computer = new Computer(this, (reply) => this.#play(reply));
  #chosenOpponent: string | undefined;
  /** Whose turn it is in the position given. */
  #opener = 1;
  #remark = "";
  #highlights = new Map<unknown, Mark[]>();

  /** @internal What is proved about the position shown. */
  get analysis(): Analysis | null {
    return this.#live.result;
  }

  /** @internal */
  get opponentName(): string {
    const names = ["friend", ...Object.keys(OPPONENTS)];
    return this.#chosenOpponent ?? choice("opponent", this.opponent, names) ?? "friend";
  }

  /** @internal The computer's player number, or 0 in a game between friends. */
  get computerSide(): number {
    const starts = choice("first", this.first, ["you", "computer"]) === "computer";
    if (this.opponentName === "friend") return 0;
    return starts ? this.#opener : 3 - this.#opener;
  }

  /** @internal The computer waits while earlier moves are being looked through. */
  get thinking(): boolean {
    const { turn, winner, moves } = this.scene;
    return !winner && turn === this.computerSide && moves.length === this.line.length;
  }

  /** @internal */
  offers(control: Control): boolean {
    if (typeof this.controls === "string") {
      return listed("controls", this.controls, CONTROLS).includes(control);
    }
    if (control === "poset") return !!this.spotlight;
    if (this.replay) return ["status", "step", "restart"].includes(control);
    return control !== "step" && (control !== "opponent" || !this.opponent);
  }

  /** @internal */
  shows(value: Value): boolean {
    const chosen = this.#chosenValues();
    return this.valuesShown && (!chosen.length || chosen.includes(value));
  }

  /** @internal Draws marks on the board until the position changes. Each owner has its own. */
  highlight(marks: Mark[], owner: unknown = this): void {
    if (JSON.stringify(marks) === JSON.stringify(this.#highlights.get(owner) ?? [])) return;
    this.#highlights.set(owner, marks);
    this.requestUpdate();
  }

  /** @internal Moves that follow the game's own line keep the rest of it, to be redone. */
  override setLine(moves: string[]): void {
    super.setLine(moves);
    if (this.played.some((move, index) => move !== this.line[index])) this.line = this.played;
    this.#sceneChanged();
  }

  /** @internal Shows the position after so many moves of the line. */
  goTo(count: number): void {
    this.setLine(this.line.slice(0, count));
  }

  /** @internal The number of moves at a person's next turn, or previous one; negative if none. */
  nearestTurn(direction: 1 | -1): number {
    const count = this.played.length + direction;
    return (count % 2) + 1 === this.computerSide ? count + direction : count;
  }

  /** @internal */
  toggleValues(): void {
    this.valuesShown = !this.valuesShown;
    this.requestUpdate();
  }

  /** @internal */
  chooseOpponent(name: string): void {
    this.#chosenOpponent = name;
    this.requestUpdate();
  }

  protected override loaded(): void {
    this.line = sceneOf(this.start, [...this.played, ...splitMoves(this.replay)]).moves;
    this.#opener = this.scene.turn;
    this.#sceneChanged();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("replay")) this.reload();
    if (changed.has("opponent")) this.#chosenOpponent = undefined;
    super.willUpdate(changed);
    if (changed.has("values")) this.valuesShown = !/^\s*(none)?\s*$/i.test(this.values ?? "all");
  }

  protected override updated(): void {
    // For the playground, which keeps its address and its tree in step.
    this.dispatchEvent(new Event("game-update"));
  }

  #chosenValues(): Value[] {
    return listed("values", this.values ?? "all", VALUES);
  }

  #sceneChanged(): void {
    this.#remark = "";
    this.#highlights.clear();
    this.#hint.clear();
  }

  #play({ move, remark = "" }: Reply): void {
    const player = this.scene.turn;
    this.setLine([...this.played, move]);
    const { position, winner, moves } = this.scene;
    // A repeated move keeps what followed it, unless the computer is to answer it afresh.
    if (this.computerSide) this.line = moves;
    this.#remark = remark;
    this.emit("nimlab-move", { move: moves.at(-1), position, player });
    if (winner) this.emit("nimlab-end", { winner });
  }

  #onKey(event: KeyboardEvent): void {
    if (!isValuesKey(event) || !this.offers("values")) return;
    event.stopPropagation();
    this.toggleValues();
  }

  /** A way to hurry a computer that is thinking, or to wake one that is waiting. */
  #nudge(): TemplateResult | typeof nothing {
    const { scene, thinking } = this;
    if (scene.winner || scene.turn !== this.computerSide) return nothing;
    if (thinking && !this.#computer.slow) return nothing;
    const nudge = (): void => {
      this.#computer.hurry();
      this.line = this.played;
      this.requestUpdate();
    };
    return html`<button class="screen-only" @click=${nudge}>${gameText.moveNow}</button>`;
  }

  #renderValues(): TemplateResult | typeof nothing {
    const { scene, analysis } = this;
    if (!this.shows("verdict") && !this.shows("grundy")) {
      return this.valuesShown ? this.#live.status() : nothing;
    }
    const labelled = this.shows("moves") && canLabelMoves(scene);
    const winning = analysis?.moves?.find(({ outcome }) => outcome === "P")?.move;
    const unlabelled =
      this.shows("moves") && !labelled && analysis?.outcome === "N" && !scene.winner;
    const restoring = this.shows("moves") ? (winning ?? this.#hint.move ?? undefined) : undefined;
    return html`<div class="verdict ${analysis ? "" : "waiting"}" part="verdict">
      ${verdict(this)}
      ${this.shows("grundy") ? this.#sum.explain(scene, analysis?.grundy ?? null, restoring) : nothing}
      ${unlabelled ? this.#hint.render(scene, this.boardStyle) : nothing}
      ${this.#live.status()}
    </div>`;
  }

  protected override view(): TemplateResult {
    const { scene, budgetMs } = this;
    const labelled = this.shows("moves") && canLabelMoves(scene);
    // Jobs started later run first, and the computer's move matters most.
    this.#live.watch(scene.position, { moves: labelled, budgetMs });
    this.#sum.watch(scene, this.shows("grundy"), budgetMs);
    this.#computer.consider(scene, this.thinking ? OPPONENTS[this.opponentName] : undefined);

    const hinted = this.shows("moves") && this.#hint.move;
    const marks: Mark[] = [
      ...[...this.#highlights.values()].flat(),
      ...this.pointedAt,
      ...this.#poset.marks(),
      ...(hinted ? [{ move: hinted, tone: "win" as const }] : []),
      ...(labelled && !this.thinking ? moveValues(this.analysis) : []),
    ];
    const disabled = scene.turn === this.computerSide;
    const play = (move: string): void => this.#play({ move });
    const point = ({ detail }: CustomEvent<string | null>): void => {
      this.#poset.point(detail);
      this.dispatchEvent(new CustomEvent("surface-point", { detail }));
    };
    const board = html`<nimlab-surface exportparts="board" .scene=${scene} .options=${{ ...this.boardStyle, marks }}
      .captions=${this.#sum.captions()} .note=${labelled && !scene.winner ? gameText.legend : ""}
      ?disabled=${disabled}
      @surface-move=${({ detail }: CustomEvent<string>) => play(detail)}
      @surface-point=${point}
    ></nimlab-surface>`;
    return html`<div class="game" @keydown=${this.#onKey}>
      ${status(this, this.#remark, this.#nudge())}
      ${this.#poset.around(board, { disabled, play })}
      ${this.#renderValues()} ${toolbar(this)} ${moveList(this)}
      ${this.offers("poset") ? this.#poset.controls() : nothing}
      ${panels(this)}
    </div>`;
  }
}

/** @internal Whether this is the key that hides and shows values, and is not being typed as text. */
export function isValuesKey(event: KeyboardEvent): boolean {
  return (
    event.key.toLowerCase() === "v" &&
    !isTyping(event) &&
    !event.ctrlKey &&
    !event.metaKey &&
    !event.altKey
  );
}

define("nimlab-game", NimlabGame);

declare global {
  interface HTMLElementTagNameMap {
    "nimlab-game": NimlabGame;
  }
}

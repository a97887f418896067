import type { Analysis } from "../api/types.ts";
import type { BoardOptions, Mark, Viewport } from "../boards/layout.ts";
import { type Scene, sceneOf } from "../boards/scene.ts";
import { gameText } from "../text/game.ts";
import type { Phrase } from "../text/messages.ts";
import { Computer, PAUSE_MS } from "./game-computer.ts";
import type { Reply } from "./game-opponents.ts";
import { OrderState } from "./game-order.ts";
import { Review } from "./game-review.ts";
import { GameValues, VALUES, type Value } from "./game-values.ts";
import { Store } from "./store.ts";

export const FIRSTS = ["you", "computer"] as const;

export interface GameSettings {
  /** "friend", a level of the computer, or a named strategy. */
  opponent: string;
  /** Who is to move in the position that was loaded. */
  first: (typeof FIRSTS)[number];
  style: BoardOptions;
  valuesShown: boolean;
  /** The values that show while any do. */
  wanted: readonly Value[];
  whyOpen: boolean;
  /** How long to search before asking, if not the small budget of a figure. */
  budgetMs?: number;
}

export type GameEvent =
  | { type: "move"; detail: { move: string; position: string; player: number } }
  | { type: "end"; detail: { winner: number } }
  | { type: "analysis"; detail: Analysis }
  /** The game is about to be taken off the board. */
  | { type: "restart" };

/** A game in play: its moves, who plays them, and what is proved. Views read it after `loaded`. */
export class GameState extends Store {
  /** The position on the board. */
  scene!: Scene;
  /** Every move of the game, with those that were undone and can be redone. */
  line: readonly string[] = [];
  /** What there is to say about the latest move or request. */
  remarks: Phrase[] = [];
  /** The move that is being previewed on the board. */
  pointed: string | null = null;
  /** The part in view of each board that is too large to show whole. */
  viewports: readonly Viewport[] = [];

  readonly values = this.own(new GameValues((detail) => this.#emit({ type: "analysis", detail })));
  readonly order = this.own(new OrderState());

  readonly #computer: Computer;
  readonly #listeners = new Set<(event: GameEvent) => void>();
  readonly #highlights = new Map<unknown, Mark[]>();
  readonly #concealers = new Set<unknown>();
  #settings: GameSettings = {
    opponent: "friend",
    first: "you",
    style: {},
    valuesShown: true,
    wanted: VALUES,
    whyOpen: false,
  };
  /** What Restart returns to. */
  #opening!: { scene: Scene; line: readonly string[] };
  /** The game that Restart took away, until a person moves in the new one. */
  #restarted: { scene: Scene; line: readonly string[]; first: GameSettings["first"] } | undefined;
  /** A move that was typed while the computer was thinking. */
  #queued: string | undefined;
  #review: Review | undefined;

  constructor(pauseMs: number = PAUSE_MS) {
    super();
    this.#computer = this.own(new Computer((reply) => this.#answer(reply), pauseMs));
  }

  get loaded(): boolean {
    return !!this.scene;
  }

  get opponent(): string {
    return this.#settings.opponent;
  }

  get first(): GameSettings["first"] {
    return this.#settings.first;
  }

  get style(): BoardOptions {
    return this.#settings.style;
  }

  get valuesShown(): boolean {
    return this.#settings.valuesShown;
  }

  /** Whether values are hidden for the sake of an exercise, whatever the reader has chosen. */
  get concealed(): boolean {
    return this.#concealers.size > 0;
  }

  get whyOpen(): boolean {
    return this.#settings.whyOpen;
  }

  get analysis(): Analysis | null {
    return this.values.analysis;
  }

  /** The number of moves on the board. */
  get at(): number {
    return this.scene.moves.length;
  }

  /** The computer's player number, or 0 in a game between friends. */
  get computerSide(): number {
    if (this.opponent === "friend") return 0;
    const { turn } = this.#opening.scene;
    return this.first === "computer" ? turn : 3 - turn;
  }

  get isComputersTurn(): boolean {
    return !this.scene.winner && this.scene.turn === this.computerSide;
  }

  /** The computer waits while earlier moves are being looked through. */
  get thinking(): boolean {
    return this.isComputersTurn && this.at === this.line.length;
  }

  /** Whether the computer is waiting, or has thought for long enough to be hurried. */
  get canNudge(): boolean {
    return this.isComputersTurn && (!this.thinking || this.#computer.slow);
  }

  /** Whether a game was played to its end. */
  get finished(): boolean {
    return !!this.scene.winner && this.at > 0;
  }

  /** The review of a finished game. Its search begins when it is first asked for. */
  get review(): Review | undefined {
    if (this.finished) this.#review ??= this.own(new Review(this.scene));
    return this.#review;
  }

  get canUndo(): boolean {
    return this.#nearestTurn(-1) >= 0;
  }

  get canRedo(): boolean {
    return !!this.#restarted || this.at < this.line.length;
  }

  shows(value: Value): boolean {
    return this.valuesShown && !this.concealed && this.#settings.wanted.includes(value);
  }

  /** The labels of the moves. There are none while the computer thinks. */
  valueMarks(): Mark[] {
    return this.thinking ? [] : this.values.marks;
  }

  /** What views have highlighted, and the hint. */
  highlights(): Mark[] {
    const { hint } = this.values;
    const hinted: Mark[] = hint && this.shows("moves") ? [{ move: hint, tone: "win" }] : [];
    return [...this.#highlights.values(), hinted].flat();
  }

  listen(listener: (event: GameEvent) => void): void {
    this.#listeners.add(listener);
  }

  configure(changes: Partial<GameSettings>): void {
    this.#settings = { ...this.#settings, ...changes };
    if (this.#queued && !this.thinking) [this.#queued, this.remarks] = [undefined, []];
    if (this.loaded) this.#refresh();
  }

  conceal(owner: unknown, on: boolean): void {
    if (on === this.#concealers.has(owner)) return;
    this.#concealers[on ? "add" : "delete"](owner);
    this.configure({});
  }

  /** Begins a game at `scene`, with `ahead` to step through. Throws if one of those is illegal. */
  load(scene: Scene, ahead: readonly string[] = []): void {
    const line = ahead.length
      ? sceneOf(scene.start, [...scene.moves, ...ahead]).moves
      : scene.moves;
    if (scene.start !== this.scene?.start) this.viewports = [];
    this.#opening = { scene, line };
    this.#restarted = undefined;
    this.#show(scene, line);
  }

  /** Takes up a game that was left, with `at` of its moves on the board. */
  resume(line: readonly string[], at: number): void {
    this.#show(sceneOf(this.scene.start, line.slice(0, at)), line);
  }

  /** Shows the position after these moves. If they follow the line, the rest of it can be redone. */
  setLine(moves: readonly string[]): void {
    const scene = sceneOf(this.scene.start, [...moves]);
    const follows = this.#follows(scene);
    if (!follows) this.#restarted = undefined;
    this.#show(scene, follows ? this.line : scene.moves);
  }

  /** Shows the position after so many moves of the line. */
  goTo(count: number): void {
    this.resume(this.line, count);
  }

  undo(): void {
    if (this.canUndo) this.goTo(this.#nearestTurn(-1));
  }

  redo(): void {
    const restarted = this.#restarted;
    this.#restarted = undefined;
    if (restarted) {
      this.#settings = { ...this.#settings, first: restarted.first };
      this.#show(restarted.scene, restarted.line);
    } else if (this.canRedo) this.goTo(this.#nearestTurn(1));
  }

  restart(): void {
    const { scene, line, first } = this;
    const opening = this.#opening;
    if (line.join() !== opening.line.join()) this.#restarted ??= { scene, line, first };
    this.#emit({ type: "restart" });
    // A new scene, so that the computer thinks afresh.
    this.#show({ ...opening.scene }, opening.line);
  }

  /** A person's move. While the computer thinks, it waits for its turn. Throws if it is illegal. */
  play(move: string): void {
    if (this.isComputersTurn) {
      const { thinking } = this;
      this.#queued = thinking ? move : undefined;
      this.remarks = [() => gameText[thinking ? "queued" : "notYourTurn"]({ move })];
      this.notify();
    } else {
      const scene = this.#after(move);
      this.#restarted = undefined;
      this.#advance(scene, []);
    }
  }

  /** Hurries a computer that is thinking, or wakes one that is waiting. */
  nudge(): void {
    if (this.thinking) this.#computer.hurry();
    else this.#show(this.scene, this.scene.moves);
  }

  point(move: string | null): void {
    if (move === this.pointed) return;
    this.pointed = move;
    this.order.point(move, "name");
    // Only the Why panel answers it, and a large board is dear to draw again.
    if (this.whyOpen) this.notify();
  }

  look(viewports: readonly Viewport[]): void {
    this.viewports = viewports;
  }

  /** Draws marks on the board until the position changes. Each owner has its own. */
  highlight(marks: Mark[], owner: unknown): void {
    if (areAlike(marks, this.#highlights.get(owner) ?? [])) return;
    this.#highlights.set(owner, marks);
    this.notify();
  }

  /** The number of moves at a person's next turn, or previous one; negative if none. */
  #nearestTurn(direction: 1 | -1): number {
    const count = this.at + direction;
    return (count % 2) + 1 === this.computerSide ? count + direction : count;
  }

  #follows({ moves }: Scene): boolean {
    return moves.every((move, index) => move === this.line[index]);
  }

  #after(move: string): Scene {
    return sceneOf(this.scene.start, [...this.scene.moves, move]);
  }

  #answer({ move, remarks }: Reply): void {
    const queued = this.#queued;
    const scene = this.#after(move);
    const isOvertaken = queued && !isLegal(scene, queued);
    const lost = isOvertaken ? [() => gameText.overtaken({ move: queued })] : [];
    this.#advance(scene, [...remarks, ...lost]);
    // A listener may have changed the game.
    if (queued && !isOvertaken && this.scene === scene) this.play(queued);
  }

  #advance(scene: Scene, remarks: Phrase[]): void {
    const { position, winner, moves } = scene;
    const player = this.scene.turn;
    // A repeated move keeps what followed it, unless the computer is to answer it afresh.
    this.#show(scene, !this.computerSide && this.#follows(scene) ? this.line : moves, remarks);
    this.#emit({ type: "move", detail: { move: moves[moves.length - 1], position, player } });
    if (winner) this.#emit({ type: "end", detail: { winner } });
  }

  #show(scene: Scene, line: readonly string[], remarks: Phrase[] = []): void {
    [this.scene, this.line, this.remarks] = [scene, line, remarks];
    if (this.#review) this.disown(this.#review);
    this.#queued = this.#review = undefined;
    this.pointed = null;
    this.#highlights.clear();
    this.order.follow(scene);
    this.#refresh();
  }

  #refresh(): void {
    const shown = VALUES.filter((value) => this.shows(value));
    // Jobs started later run first, and the computer's move matters most.
    this.values.watch(this.scene, shown, this.#settings.budgetMs);
    this.#computer.consider(this.scene, this.thinking ? this.opponent : undefined);
    this.notify();
  }

  #emit(event: GameEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}

function isLegal({ position }: Scene, move: string): boolean {
  try {
    return sceneOf(position, [move]).moves.length === 1;
  } catch {
    return false;
  }
}

/** Whether two pieces of plain data are equal. */
function areAlike(one: unknown, other: unknown): boolean {
  if (!(one instanceof Object && other instanceof Object)) return one === other;
  const entries = Object.entries(one);
  return (
    entries.length === Object.keys(other).length &&
    entries.every(([key, value]) => areAlike(value, other[key as keyof typeof other]))
  );
}

/** Pointing at a board. One rule holds throughout: a gesture plays the move under it, or says why not. */

import { offerAt, pieceAt, pieceFrom } from "../boards/aim.ts";
import { type Drawing, drawingsOf, isOversized, type Piece, piecesAt } from "../boards/drawing.ts";
import { type BoardOptions, centre, clamp, type Viewport } from "../boards/layout.ts";
import {
  footprints,
  type Message,
  type Offer,
  offersAt,
  overlap,
  type Scene,
  type Spot,
} from "../boards/scene.ts";
import type { Point } from "../picture/model.ts";
import { Store } from "./store.ts";

export type Device = "mouse" | "touch" | "keys";

/** What is pointed at, and what choosing it would do. */
export interface Aim {
  piece: Piece;
  offer: Offer;
}

/** A number that is asked for, and the picks that it follows. */
export interface Question {
  picks: Spot[];
  offer: Offer;
}

/** What a gesture came to, if it is the view's business. */
export type Outcome = { move: string } | { spot: Spot } | { question: Question } | undefined;

const STILL: Point = { x: 0, y: 0 };

/** The options that change a game's own drawing, as opposed to what is laid over it. */
const DRAWN = [
  "look",
  "orientation",
  "coordinates",
  "counts",
  "numbers",
  "room",
  "values",
] as const;

export class Gestures extends Store {
  scene!: Scene;
  drawings: Drawing[] = [];
  viewports: Viewport[] = [];
  /** Whether moves are played, places are reported as they are, or nothing may be done. */
  mode: "play" | "pick" | "closed" = "play";
  device: Device = "mouse";
  aim: Aim | null = null;
  /** The picks so far of a move that takes several, and what the last of them offered. */
  picked: Question | null = null;
  question: Question | null = null;
  /** Why the latest gesture did nothing. */
  refusal: Message | null = null;

  #options: BoardOptions = {};
  /** The side that the cursor was last turned to, which it keeps wherever it can. */
  #side = STILL;
  readonly #offersAt: typeof offersAt;

  constructor(offers: typeof offersAt = offersAt) {
    super();
    this.#offersAt = offers;
  }

  /** The move that choosing now would play. */
  get move(): string | null {
    return this.mode === "play" && this.aim?.offer.kind === "move" ? this.aim.offer.move : null;
  }

  /** Drops whatever belonged to the previous position, and keeps the latest move in view. */
  show(scene: Scene, options: BoardOptions = {}): void {
    const before: Scene | undefined = this.scene;
    const isRestyled = DRAWN.some((name) => options[name] !== this.#options[name]);
    if (scene === before && !isRestyled) return;
    [this.scene, this.#options] = [scene, options];
    const isNewGame = before?.start !== scene.start;
    if (isNewGame && this.mode !== "pick") this.viewports = options.viewports ?? [];
    this.#draw();
    if (!isNewGame && !isRestyled && before.position === scene.position) return;

    const { aim } = this;
    const hasCursor = aim && this.device === "keys";
    if (!isNewGame && !hasCursor && before.moves.length === scene.moves.length - 1) {
      const [[spot]] = this.drawings.some(isOversized)
        ? footprints(before.position, scene.moves.slice(-1))
        : [[]];
      if (spot) this.#bringIntoView(spot);
    }
    this.aim = null;
    this.#putBack();
    if (hasCursor) this.#stepFrom(aim, STILL);
  }

  slide(part: number, viewport: Viewport): void {
    this.viewports = this.viewports.with(part, viewport);
    this.aim = null;
    this.#draw();
    this.notify();
  }

  /** A mouse is over a part, or with null has left it. */
  hover(part: number, point: Point | null): void {
    this.device = "mouse";
    this.#setAim(point && this.#aimAt(part, point));
  }

  /** A mouse has previewed its move by hovering. A finger previews with one tap and plays with the next. */
  press(part: number, point: Point, device: Device): Outcome {
    const shown = device === "touch" && this.device === "touch" ? this.move : null;
    this.device = device;
    this.#setAim(this.#aimAt(part, point, shown));
    if (device !== "touch" || this.move === null || this.move === shown) return this.choose();
    return undefined;
  }

  /** Moves the cursor, or puts it on a part where it is not yet. */
  step(part: number, direction: Point = STILL): void {
    const { aim } = this;
    this.device = "keys";
    if (aim?.piece.spot.part === part) {
      this.#stepFrom(aim, direction);
      if (this.aim) this.#stepFrom(this.aim, STILL);
    } else this.#aimAtPiece(this.#stops(part)[0]);
    this.notify();
  }

  /** Goes on to the piece's next offer. False if it has only one. */
  turn(): boolean {
    const { aim } = this;
    const offers = aim && this.mode === "play" ? this.#offers(aim.piece) : [];
    if (!aim || offers.length < 2) return false;
    const at = offers.findIndex((offer) => isAlike(offer, aim.offer));
    const offer = offers[(at + 1) % offers.length];
    this.#side = offer.side;
    this.#setAim({ ...aim, offer });
    return true;
  }

  choose(): Outcome {
    const { aim, picked } = this;
    if (!aim) return undefined;
    const { spot } = aim.piece;
    if (this.mode === "pick") return { spot };
    if (this.mode === "closed") return this.refuse();
    const earlier = this.#earlier(spot);
    const again = earlier.findIndex((pick) => overlap(pick, spot));
    if (!picked || again < 0) return this.#take([...earlier, spot], aim.offer);
    const picks = earlier.slice(0, again);
    this.picked = again ? { picks, offer: this.#offersAt(this.scene.position, picks)[0] } : null;
    this.#aimAtPiece(aim.piece);
    this.notify();
    return undefined;
  }

  /** Answers the question with a number. With `isEarly`, even a closed board takes it. */
  enter(amount: number, isEarly = false): Outcome {
    if (!this.question) return undefined;
    if (this.mode === "closed" && !isEarly) return this.refuse();
    const picks = [...this.question.picks, { ...this.question.picks[0], column: amount }];
    return this.#take(picks, this.#offersAt(this.scene.position, picks)[0]);
  }

  /** Forgets the picks and a finger's preview. False if there were none. */
  cancel(): boolean {
    if (!this.picked && !(this.aim && this.device === "touch")) return false;
    this.#putBack();
    if (this.device === "keys") this.#aimAtPiece(this.aim?.piece);
    else this.aim = null;
    this.notify();
    return true;
  }

  blur(): void {
    if (this.device === "keys") this.#setAim(null);
  }

  /** Says that no move can be made now. */
  refuse(): undefined {
    this.refusal = { key: this.scene.winner ? "board.over" : "board.closed", values: [] };
    this.notify();
    return undefined;
  }

  #take(picks: Spot[], offer: Offer): Outcome {
    this.refusal = offer.kind === "refusal" ? offer.message : null;
    let outcome: Outcome;
    if (offer.kind === "pick") this.picked = { picks, offer };
    if (offer.kind === "amount") {
      this.question = { picks, offer };
      outcome = { question: this.question };
    }
    if (offer.kind === "move") {
      this.picked = null;
      // Should the scene stay as it is, the next tap begins a new move.
      if (this.device === "touch") this.aim = null;
      outcome = { move: offer.move as string };
    }
    this.notify();
    return outcome;
  }

  /** Starts a move afresh. A bundle's question is open from the start, since it cannot be pointed into. */
  #putBack(): void {
    [this.picked, this.refusal, this.question] = [null, null, null];
    const pieces = this.drawings.flatMap((drawing) => drawing.pieces);
    const bundle = pieces.find(({ spot }) => spot.length !== 1);
    const offer = bundle && this.#offers(bundle).find(({ kind }) => kind === "amount");
    if (offer) this.question = { picks: [bundle.spot], offer };
  }

  #draw(): void {
    const viewports = this.scene.parts.map(
      (_, part) => this.viewports[part] ?? { row: 0, column: 0 },
    );
    this.drawings = drawingsOf(this.scene, { ...this.#options, viewports }, true);
    const shown = this.drawings.map(({ rows, columns }) => ({
      row: rows.first,
      column: columns.first,
    }));
    const isSame = ({ row, column }: Viewport, part: number): boolean =>
      row === this.viewports[part]?.row && column === this.viewports[part].column;
    if (!shown.every(isSame)) this.viewports = shown;
  }

  /** Slides an oversized board until the spot has a line in view on each side. */
  #bringIntoView({ part, row, column }: Spot): void {
    const drawing = this.drawings[part];
    if (!isOversized(drawing)) return;
    const first = (at: number, { first, count }: Drawing["rows"]): number =>
      Math.max(0, clamp(first, at - count + 2, at - 1));
    const viewport = {
      row: first(row, drawing.rows),
      column: drawing.columns.total && first(column, drawing.columns),
    };
    this.viewports = this.viewports.with(part, viewport);
    this.#draw();
  }

  /** Where the cursor can stand: on any cell of a grid, and elsewhere on what is left. */
  #stops(part: number): Piece[] {
    const { pieces: all = [], columns } = this.drawings[part] ?? {};
    // Of the stretches of a line, the first stands for the whole.
    const pieces = all.filter(
      ({ line, spot }, at) => !(line && at && overlap(spot, all[at - 1].spot)),
    );
    const left = pieces.filter(({ gone }) => !gone);
    return columns?.total || this.mode === "pick" || !left.length ? pieces : left;
  }

  #stepFrom({ piece }: Aim, direction: Point): void {
    const { part } = piece.spot;
    const drawing = this.drawings[part];
    const slides = drawing && isOversized(drawing);
    // The next line must be drawn before the cursor can step onto it, and then the piece has moved.
    if (slides) this.#bringIntoView(piece.spot);
    const [own = piece] = slides ? piecesAt(this.drawings[part], [piece.spot]) : [];
    const [stops, from] = [this.#stops(part), centre(own.area)];
    this.#aimAtPiece(pieceFrom(stops, from, direction) ?? pieceFrom(stops, from, STILL));
  }

  #aimAtPiece(piece: Piece | undefined): void {
    const offers = piece ? this.#offers(piece) : [];
    const offer = offers.find(({ side }) => side.x === this.#side.x && side.y === this.#side.y);
    this.#setAim(piece ? { piece, offer: offer ?? offers[0] } : null);
  }

  #aimAt(part: number, point: Point, shown?: string | null): Aim | null {
    const piece = pieceAt(this.drawings[part], point);
    return piece ? { piece, offer: offerAt(this.#offers(piece), piece, point, shown) } : null;
  }

  #earlier({ part }: Spot): Spot[] {
    return this.picked?.picks[0].part === part ? this.picked.picks : [];
  }

  #offers({ spot }: Piece): Offer[] {
    return this.#offersAt(this.scene.position, [...this.#earlier(spot), spot]);
  }

  #setAim(aim: Aim | null): void {
    const old = this.aim;
    if (aim && old ? aim.piece === old.piece && isAlike(aim.offer, old.offer) : aim === old) return;
    [this.aim, this.refusal] = [aim, null];
    this.notify();
  }
}

function isAlike(a: Offer, b: Offer): boolean {
  return a.kind === b.kind && a.move === b.move && a.side.x === b.side.x && a.side.y === b.side.y;
}

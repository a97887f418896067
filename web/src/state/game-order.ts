import type { Mark } from "../boards/layout.ts";
import { contentsOf, type Scene, sceneOf } from "../boards/scene.ts";
import { rules } from "../engine/index.ts";
import type { Landmarks, Link } from "../generated/bindings.js";
import { WordedError } from "../text/failure.ts";
import { gameWords } from "../text/games/index.ts";
import { orderText } from "../text/order.ts";
import { Store } from "./store.ts";

export const SPOTLIGHTS = [
  "none",
  "least",
  "minimal",
  "greatest",
  "maximal",
  "incomparable",
] as const;
export type Spotlight = (typeof SPOTLIGHTS)[number];

interface Study {
  /** For a small game that is a poset game: its poset, and the moves that correspond. */
  poset?: { scene: Scene; links: Link[] };
  landmarks?: Landmarks;
}

/** A position seen as a poset: its landmarks highlighted, and a game beside its poset. */
export class OrderState extends Store {
  /** The move pointed at, in either picture. */
  pointed: Link | undefined;

  #scene!: Scene;
  #study: Study | undefined;
  #spotlight: Spotlight = "none";
  #beside = false;
  #pair = 0;

  /** The poset that is drawn beside the board, if one is. */
  get poset(): Study["poset"] {
    return this.#beside ? this.study.poset : undefined;
  }

  get beside(): boolean {
    return !!this.poset;
  }

  /** What is highlighted. Nothing is while no poset is showing. */
  get spotlight(): Spotlight {
    return this.#spotlight !== "none" && this.showsPoset ? this.#spotlight : "none";
  }

  get showsPoset(): boolean {
    return this.study.poset ? this.#beside : !!this.study.landmarks;
  }

  /** Made on demand, since most figures never ask. */
  get study(): Study {
    if (this.#study) return this.#study;
    const found = rules.posetTwin(this.#scene.start, this.#scene.moves);
    const poset = found && { scene: sceneOf(found.start, found.played), links: found.links };
    this.#study = { poset, landmarks: rules.landmarksOf((poset?.scene ?? this.#scene).position) };
    return this.#study;
  }

  /** The highlight, for whichever picture is the poset. */
  get marks(): Mark[] {
    if (this.spotlight === "none") return [];
    const spots = this.#highlighted().map((column) => ({ part: 0, row: 0, column }));
    return [{ spots, tone: "focus" }];
  }

  follow(scene: Scene): void {
    if (scene === this.#scene) return;
    [this.#scene, this.#study, this.#pair, this.pointed] = [scene, undefined, 0, undefined];
  }

  /** Throws if an author asks for what this position cannot show. */
  check(spotlight: Spotlight, beside: boolean): void {
    if (beside && !this.study.poset) throw new WordedError(() => orderText.noTwin);
    if (spotlight !== "none" && (this.study.poset ? !beside : !this.study.landmarks))
      throw new WordedError(() => orderText.noPoset);
  }

  choose({ spotlight = this.#spotlight, beside = this.#beside }): void {
    [this.#spotlight, this.#beside] = [spotlight, beside];
    this.notify();
  }

  nextPair(): void {
    this.#pair = (this.#pair + 1) % (this.study.landmarks?.incomparable.length || 1);
    this.notify();
  }

  /** `side` says which picture names the move: the game's, or the poset's. */
  point(move: string | null, side: keyof Link): void {
    const link = this.poset?.links.find((each) => each[side] === move);
    if (link === this.pointed) return;
    this.pointed = link;
    this.notify();
  }

  /** The sentences that explain the pictures. */
  caption(): string {
    const likeness = this.poset && gameWords(this.#scene.parts[0].game, "asPoset");
    return [likeness, this.#explanation()].filter(Boolean).join(" ");
  }

  #highlighted(): number[] {
    const { spotlight } = this;
    const { landmarks } = this.study;
    if (!landmarks || spotlight === "none") return [];
    return spotlight === "incomparable"
      ? (landmarks.incomparable[this.#pair] ?? [])
      : landmarks[spotlight];
  }

  #explanation(): string {
    if (this.spotlight === "none") return "";
    const elements = contentsOf((this.poset?.scene ?? this.#scene).parts[0]).names;
    const names = this.#highlighted().map((index) => elements[index]);
    const [name] = names;
    const text = orderText;
    switch (this.spotlight) {
      case "least":
        return name ? text.isLeast({ name }) : text.noLeast;
      case "greatest":
        return name ? text.isGreatest({ name }) : text.noGreatest;
      case "minimal":
        if (!name) return text.noElement;
        return names[1] ? text.areMinimal({ names }) : text.isMinimal({ name });
      case "maximal":
        if (!name) return text.noElement;
        return names[1] ? text.areMaximal({ names }) : text.isMaximal({ name });
      case "incomparable": {
        const total = this.study.landmarks?.incomparable.length ?? 0;
        const which = total > 1 ? text.pair({ number: this.#pair + 1, total }) : text.onlyPair;
        return total ? `${text.areIncomparable({ names })} ${which}` : text.total;
      }
    }
  }
}

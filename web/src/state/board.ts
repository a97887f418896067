/** A still board: what its attributes ask for, and the searches that answer it. */

import type { Analysis } from "../api/types.ts";
import { clueScene, readClues } from "../boards/clues.ts";
import type { BoardOptions, Mark } from "../boards/layout.ts";
import { canLabelMoves } from "../boards/move-values.ts";
import { type Region, regionsOf } from "../boards/regions.ts";
import { contentsOf, type Scene, sceneOf, splitMoves } from "../boards/scene.ts";
import { boardText } from "../text/board.ts";
import { commonText } from "../text/common.ts";
import { WordedError } from "../text/failure.ts";
import { choice, flagOf, listed } from "./attributes.ts";
import { boardOptions, type LookAttributes } from "./board-options.ts";
import { Inquiry } from "./inquiry.ts";
import { Store } from "./store.ts";

export type BoardAttributes = LookAttributes &
  Partial<
    Record<"size" | "values" | "mark" | "regions", string | null> &
      Record<"clues" | "inline", string | boolean | null>
  >;

/** A board's attributes, checked. */
export interface BoardPlan {
  scene: Scene;
  options: BoardOptions;
  /** The grid that is drawn on the scene's empty board. */
  clues?: string;
  /** Undefined if the author leaves it to the surroundings. */
  isInline?: boolean;
  valuesMoves: boolean;
  regions: Region[];
  writes: ("value" | "label")[];
  /** The rows of the binary table, as positions: a game's heaps, or the parts of a sum. */
  terms: string[];
}

/** What has been proved so far. Values and lengths are by position. */
export interface Findings {
  moves: Analysis | null;
  values: Map<string, number>;
  lengths: Map<string, number[]>;
}

/** The engine, as `render` or an element asks it. */
export interface Oracle {
  analysis(position: string): Promise<Analysis>;
  lengths(position: string): Promise<number[] | null>;
}

/** The scene of a position after some moves, or the empty board under a grid of clues. */
export function boardScene(
  source: string,
  moves: string | null | undefined,
  clues: unknown,
): Scene {
  if (!source.trim()) throw new WordedError(() => commonText.noPosition);
  if (!flagOf(clues)) return sceneOf(source, splitMoves(moves));
  if (moves) throw new WordedError(() => boardText.notForClues({ attribute: "moves" }));
  return clueScene(readClues(source));
}

function termsOf(scene: Scene): string[] {
  const { parts, misere } = scene;
  const terms = parts.length > 1 ? parts.map((it) => it.position) : contentsOf(parts[0]).terms;
  if (parts.length > 1 && misere)
    throw new WordedError(() => boardText.entangled({ attribute: "values" }));
  if (!terms.length) throw new WordedError(() => boardText.noTerms);
  return terms;
}

/** Throws a message for the author. `source` is the text that the scene was read from. */
export function planBoard(scene: Scene, source: string, attributes: BoardAttributes): BoardPlan {
  const size = choice("size", attributes.size, ["inline", "figure"]);
  const values = listed("values", attributes.values ?? "", ["moves", "binary"]);
  const asked = attributes.regions ?? "none";
  const isTinted = !/^\s*(none|false)\s*$/i.test(asked);
  const clues = flagOf(attributes.clues) ? source : undefined;
  // A clue grid is a question, and the values of its empty board would only mislead.
  if (clues && (values.length || isTinted))
    throw new WordedError(() =>
      boardText.notForClues({ attribute: isTinted ? "regions" : "values" }),
    );
  const marks = splitMoves(attributes.mark).map((move): Mark => {
    // An illegal move would silently mark nothing.
    sceneOf(scene.position, [move]);
    return { move, tone: "focus" };
  });
  return {
    scene,
    options: { ...boardOptions(scene, attributes), marks },
    clues,
    isInline: size ? size === "inline" : flagOf(attributes.inline),
    valuesMoves: values.includes("moves"),
    regions: isTinted ? regionsOf(scene) : [],
    writes: isTinted ? listed("regions", asked.replace(/^true$/, ""), ["value", "label"]) : [],
    terms: values.includes("binary") ? termsOf(scene) : [],
  };
}

export function noFindings(): Findings {
  return { moves: null, values: new Map(), lengths: new Map() };
}

/** Fills in the values and lengths that a plan needs. The smallest come first, so none waits on a hard one. */
export async function find(
  { regions, writes, terms }: BoardPlan,
  { values, lengths }: Findings,
  oracle: Oracle,
  onFound?: () => void,
): Promise<void> {
  const bySize = regions.toSorted((a, b) => a.spots.length - b.spots.length);
  const shapes = bySize.map(({ position }) => position);
  for (const position of new Set([...shapes, ...terms])) {
    const isRegion = shapes.includes(position);
    if (!values.has(position) && (terms.includes(position) || writes.includes("value"))) {
      const { grundy } = await oracle.analysis(position);
      if (grundy !== null) values.set(position, grundy);
    }
    if (!lengths.has(position) && isRegion && writes.includes("label")) {
      const found = await oracle.lengths(position);
      if (found) lengths.set(position, found);
    }
    onFound?.();
  }
}

/** Keeps the findings of a plan up to date. */
export class BoardState extends Store {
  readonly #moves: Inquiry;
  readonly #pieces = this.own(new Inquiry());
  #plan: BoardPlan | undefined;
  #findings = noFindings();

  constructor(onAnalysis?: (analysis: Analysis) => void) {
    super();
    this.#moves = this.own(new Inquiry({ onAnalysis }));
  }

  get findings(): Findings {
    return { ...this.#findings, moves: this.#moves.found };
  }

  /** The search to tell the reader about. */
  get search(): Inquiry {
    return this.#pieces.progress ? this.#pieces : this.#moves;
  }

  follow(plan: BoardPlan): void {
    if (plan === this.#plan) return;
    const inquiry = this.#pieces;
    if (plan.scene !== this.#plan?.scene) this.#findings = noFindings();
    this.#plan = plan;
    this.recover();
    this.#moves.watch(plan.valuesMoves ? plan.scene.position : null, {
      moves: canLabelMoves(plan.scene),
    });
    inquiry.drop();
    const oracle: Oracle = {
      analysis: (position) => inquiry.analysis(position),
      lengths: (position) => inquiry.result(["lengthsJob", position]),
    };
    find(plan, this.#findings, oracle, () => this.notify()).catch((error) => this.fail(error));
  }
}

import type { Analysis } from "../api/types.ts";
import type { Mark } from "../boards/layout.ts";
import { canLabelMoves, moveValues } from "../boards/move-values.ts";
import type { Scene } from "../boards/scene.ts";
import { Inquiry, type Progress } from "./inquiry.ts";
import { Store } from "./store.ts";

/** The words that a game's `values` attribute may list. */
export const VALUES = ["verdict", "grundy", "moves"] as const;
export type Value = (typeof VALUES)[number];

/** Beyond this many parts, the line that adds them up could not be read. */
const MOST_PARTS = 24;

type Stoppable = Pick<Inquiry, "progress" | "stop" | "goOn">;

/** What is proved about a game's position, its moves and its parts, as far as it is to be shown. */
export class GameValues extends Store {
  /** A proved winning move that was asked for; null if none was found in time. */
  hint: string | null | undefined;
  /** Whether the moves get labels. */
  labelled = false;

  readonly #whole: Inquiry;
  readonly #hint = this.own(new Inquiry());
  readonly #parts: Inquiry[] = [];
  readonly #companions = new Set<Stoppable>();
  #scene: Scene | undefined;

  constructor(onAnalysis: (analysis: Analysis) => void) {
    super();
    this.#whole = this.own(new Inquiry({ onAnalysis }));
  }

  get analysis(): Analysis | null {
    return this.#whole.found;
  }

  /** The nimber of each part of a sum, where they add. */
  get parts(): (number | null)[] {
    return this.#parts.map(({ found }) => found?.grundy ?? null);
  }

  /** A label for each move of which something is proved. */
  get marks(): Mark[] {
    return this.labelled ? moveValues(this.analysis) : [];
  }

  get progress(): Progress | null {
    const all = [this.#whole, ...this.#parts].flatMap(({ progress }) => progress ?? []);
    return all.find(({ stall }) => !stall) ?? all[0] ?? null;
  }

  watch(scene: Scene, shown: readonly Value[], budgetMs: number | undefined): void {
    if (scene !== this.#scene) {
      this.#hint.drop();
      this.hint = undefined;
    }
    this.#scene = scene;
    this.labelled = shown.includes("moves") && canLabelMoves(scene);
    this.#whole.watch(scene.position, { moves: this.labelled, budgetMs });

    const { parts, misere } = scene;
    const add = shown.includes("grundy") && !misere && parts.length > 1;
    const count = add && parts.length <= MOST_PARTS ? parts.length : 0;
    for (const spare of this.#parts.splice(count)) this.disown(spare);
    while (this.#parts.length < count) this.#parts.push(this.own(new Inquiry()));
    for (const [index, part] of this.#parts.entries())
      part.watch(parts[index].position, { budgetMs });
  }

  /** Finds one winning move, where there are too many moves to label them all. */
  findHint(): void {
    if (!this.#scene) return;
    this.#hint.bestMove(this.#scene.position).then(
      (best) => {
        this.hint = best?.proved ? best.move : null;
        this.notify();
      },
      (error) => this.fail(error),
    );
  }

  /** Has another view's search of this position stop and go on with these, until it leaves. */
  join(search: Stoppable): () => void {
    this.#companions.add(search);
    return () => this.#companions.delete(search);
  }

  /** The status of a search that has joined, with a Stop and a Go on that reach all the others. */
  speakingFor({ progress }: Stoppable): Stoppable {
    return { progress, stop: () => this.stop(), goOn: () => this.goOn() };
  }

  stop(): void {
    for (const search of this.#searches()) search.stop();
  }

  goOn(): void {
    for (const search of this.#searches()) {
      if (search.progress?.stall === "out-of-time") search.goOn();
    }
  }

  /** The job started last gets most of the time, and the whole position matters most. */
  #searches(): Stoppable[] {
    return [...this.#companions, ...this.#parts, this.#whole];
  }
}

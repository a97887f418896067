import { type Part, type Scene, type Spot, sceneOf } from "../../boards/scene.ts";
import { Store } from "../../state/store.ts";
import { causeOf, placedIn } from "../../text/failure.ts";
import type { Phrase } from "../../text/messages.ts";
import { bare, compose, type Rule } from "./notation.ts";
import { cleared, type Dimension, PENS, type Size } from "./pens.ts";

/** A position being drawn or typed. */
export class Draft extends Store {
  /** The last version that could be read. */
  scene: Scene;
  text: string;
  /** Whether `scene` is what `text` says. */
  readable = true;
  /** Whether the latest edit changed the drawing a little, and did not wipe or replace it. */
  retouched = false;

  #refusal: Phrase | undefined;
  readonly #earlier: Scene[] = [];
  /** Edits of one run, such as the keys of a number, count as one, and start from the same scene. */
  #run: { name: string; from: Scene } | undefined;

  /** `text` is taken up from an earlier visit. */
  constructor(
    readonly origin: string,
    text?: string,
  ) {
    super();
    this.scene = sceneOf(origin);
    this.text = origin;
    if (text !== undefined && text !== origin) this.type(text);
    this.#run = undefined;
  }

  /** Why the text cannot be read, or why an edit was refused. */
  get error(): string {
    return this.#refusal?.() ?? "";
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0 || !this.readable;
  }

  type(text: string): void {
    this.text = text;
    try {
      this.#take(sceneOf(text), "typing", this.#run?.name === "typing");
    } catch (error) {
      [this.#refusal, this.readable] = [() => placedIn(text, error), false];
    }
    this.notify();
  }

  pick(index: number, spot: Spot): void {
    const part = this.scene.parts[index];
    this.setPart(index, PENS[part.game]?.picked(part, spot) ?? bare(part));
  }

  /** What a smaller size cuts off comes back with a larger one, so 12 can be typed by way of 1. */
  resize(index: number, dimension: Dimension, count: number): void {
    const run = `resizing ${index}`;
    const from = this.#run?.name === run ? this.#run.from : this.scene;
    const part = this.scene.parts[index];
    const pen = PENS[part.game];
    if (!pen || !Number.isSafeInteger(count) || count < 1) return;
    const size = { ...pen.size(part), [dimension]: count } as Required<Size>;
    this.#edit(this.#written(this.#parts().with(index, pen.resized(from.parts[index], size))), run);
  }

  setPart(index: number, notation: string): void {
    this.#edit(this.#written(this.#parts().with(index, notation)));
  }

  addPart(notation: string): void {
    this.#edit(this.#written([...this.#parts(), notation]));
  }

  removePart(index: number): void {
    this.#edit(this.#written(this.#parts().toSpliced(index, 1)), undefined, false);
  }

  clear(): void {
    this.#edit(this.#written(this.#parts(cleared)), undefined, false);
  }

  setRule(rule: Rule): void {
    this.#edit(compose(this.#parts(), rule === "misere", rule === "no-mirror"));
  }

  undo(): void {
    if (this.readable) this.scene = this.#earlier.pop() ?? this.scene;
    [this.text, this.#refusal, this.readable] = [this.scene.position, undefined, true];
    [this.#run, this.retouched] = [undefined, false];
    this.notify();
  }

  #parts(write: (part: Part) => string = bare): string[] {
    return this.scene.parts.map(write);
  }

  #written(parts: string[]): string {
    return compose(parts, this.scene.misere, this.scene.noMirror);
  }

  #edit(notation: string, run?: string, retouched = true): void {
    try {
      this.#take(sceneOf(notation), run, retouched);
      this.text = this.scene.position;
    } catch (error) {
      this.#refusal = () => causeOf(error);
    }
    this.notify();
  }

  #take(scene: Scene, run: string | undefined, retouched: boolean): void {
    [this.#refusal, this.readable] = [undefined, true];
    if (scene.position === this.scene.position) return;
    if (!run || run !== this.#run?.name) {
      this.#earlier.push(this.scene);
      this.#run = run ? { name: run, from: this.scene } : undefined;
    }
    [this.scene, this.retouched] = [scene, retouched];
  }
}

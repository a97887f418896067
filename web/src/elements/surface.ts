import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { inWords } from "../boards/describe.ts";
import { isOversized } from "../boards/drawing.ts";
import type { BoardOptions, Viewport } from "../boards/layout.ts";
import { cover, drawMarks, type PlacedMark, placeMarks } from "../boards/marks.ts";
import { partPicture } from "../boards/picture.ts";
import { type Scene, sceneOf } from "../boards/scene.ts";
import { liveShapes, pictureStyles } from "../picture/live.ts";
import type { Picture, Point, Shape } from "../picture/model.ts";
import { type Device, Gestures, type Outcome } from "../state/gestures.ts";
import { boardText } from "../text/board.ts";
import { currentWording } from "../text/language.ts";
import { define } from "./base.ts";
import { pointIn } from "./pointer.ts";
import { PortableElement } from "./portable-element.ts";
import { amountEntry, moveEntry, sliders } from "./surface/forms.ts";
import { hintOf, keysOf } from "./surface/hint.ts";
import { revealMoves } from "./surface/reveal.ts";
import { surfaceStyles } from "./surface/styles.ts";
import { controls } from "./theme.ts";

const ARROWS: Record<string, Point | undefined> = {
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
};

/**
 * A board that can be played on, for use inside the public elements. It keeps no game: it shows
 * a scene and reports `surface-move` (the move), `surface-point` (the move previewed, or null),
 * `surface-view` (the viewports of an oversized board) and, with `pick`, `surface-pick` (the spot).
 */
class Surface extends PortableElement {
  static override styles = [controls, pictureStyles, surfaceStyles];
  static override properties = {
    scene: { attribute: false },
    options: { attribute: false },
    captions: { attribute: false },
    note: {},
    disabled: { type: Boolean },
    waiting: { type: Boolean },
    pick: { type: Boolean },
  };

  declare scene: Scene;
  declare options: BoardOptions | undefined;
  /** What to write under each part of a sum. */
  declare captions: unknown[] | undefined;
  /** What to write under the board while no move is previewed. */
  declare note: string | undefined;
  declare disabled: boolean;
  /** It is disabled only until the other side has moved, so a typed move is still reported. */
  declare waiting: boolean;
  /** Report the places chosen instead of moves. */
  declare pick: boolean;

  readonly #gestures = new Gestures();
  /** Each part without the reader's aim, and what those pictures were made from. */
  #pictures: Picture[] = [];
  #madeFrom: unknown[] = [];
  #pressedWith: Device = "mouse";
  #reported: { move: string | null; viewports?: Viewport[] } = { move: null };

  constructor() {
    super();
    this.#gestures.subscribe(() => this.requestUpdate());
  }

  override focus(): void {
    this.renderRoot.querySelector("svg")?.focus({ preventScroll: true });
  }

  protected override willUpdate(changed: PropertyValues): void {
    const gestures = this.#gestures;
    if (changed.has("disabled")) gestures.refusal = null;
    gestures.mode = this.disabled ? "closed" : this.pick ? "pick" : "play";
    gestures.show(this.scene, this.options);
  }

  protected override updated(changed: PropertyValues): void {
    const { move, viewports, drawings } = this.#gestures;
    const scroller = this.renderRoot.querySelector(".scroll");
    const shown: Scene | undefined = changed.get("scene");
    if (scroller && changed.has("scene") && shown?.position !== this.scene.position)
      revealMoves(this.scene, drawings[0], scroller);
    const before = this.#reported;
    this.#reported = { move, viewports };
    if (move !== before.move) this.#report("surface-point", move);
    if (viewports !== before.viewports && drawings.some(isOversized))
      this.#report("surface-view", viewports);
  }

  #report(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  /** False if the gesture came to nothing. */
  #act(outcome: Outcome): boolean {
    if (!outcome) return false;
    if ("move" in outcome) this.#report("surface-move", outcome.move);
    else if ("spot" in outcome) this.#report("surface-pick", outcome.spot);
    else this.#afterUpdate("#amount", (field) => field.focus());
    return true;
  }

  #afterUpdate(selector: string, use: (element: HTMLElement) => void): void {
    void this.updateComplete.then(() => {
      const element = this.renderRoot.querySelector<HTMLElement>(selector);
      if (element) use(element);
    });
  }

  #playNamed = (name: string): boolean => {
    if (this.disabled && !this.waiting) return this.#act(this.#gestures.refuse());
    return this.#act({ move: sceneOf(this.scene.position, [name]).moves[0] });
  };

  #onPointer(event: PointerEvent, part: number): void {
    // A pen that cannot hover would otherwise play with no preview.
    this.#pressedWith = event.pointerType === "mouse" ? "mouse" : "touch";
    if (this.#pressedWith === "touch") return;
    const svg = event.currentTarget as SVGSVGElement;
    this.#gestures.hover(part, event.type === "pointerleave" ? null : pointIn(event, svg));
  }

  #onClick(event: MouseEvent, part: number): void {
    const point = pointIn(event, event.currentTarget as SVGSVGElement);
    this.#act(this.#gestures.press(part, point, this.#pressedWith));
  }

  #onKey(event: KeyboardEvent, part: number): void {
    const gestures = this.#gestures;
    const { key } = event;
    const direction = ARROWS[key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!(direction || key === "Enter" || key === " " || (key === "Escape" && gestures.cancel())))
      return;
    event.preventDefault();
    event.stopPropagation();
    // A key that is held must not play on, for one side and then the other.
    if (key === "Escape" || (event.repeat && !direction)) return;
    if (direction || gestures.aim?.piece.spot.part !== part) {
      gestures.step(part, direction);
      this.#afterUpdate(".cursor", (cursor) =>
        cursor.scrollIntoView({ block: "nearest", inline: "nearest" }),
      );
      return;
    }
    gestures.device = "keys";
    if (key === "Enter" || !gestures.turn()) this.#act(gestures.choose());
  }

  /** The picks so far, the move that is aimed at, and the cursor. */
  #aimShapes(part: number): Shape[] {
    const { scene, drawings, aim, move, picked, device, refusal } = this.#gestures;
    const drawing = drawings[part];
    const marks: PlacedMark[] = picked ? [{ spots: picked.picks, tone: "focus" }] : [];
    if (aim && move !== null) marks.push({ move, spots: aim.offer.spots, tone: "preview" });
    const hasCursor = aim?.piece.spot.part === part && (device === "keys" || this.pick || refusal);
    const cursor = hasCursor ? cover("mark cursor", [aim.piece], 1, drawing.radius) : [];
    return [...drawMarks(scene, drawing, marks).over, ...cursor];
  }

  #renderPart({ width, height, shapes }: Picture, index: number): TemplateResult {
    const { scene } = this;
    const gestures = this.#gestures;
    const { aim } = gestures;
    const { caption } = gestures.drawings[index];
    const isLive = aim && !this.disabled && (this.pick || aim.offer.kind !== "refusal");
    const onPointer = (event: PointerEvent): void => this.#onPointer(event, index);
    const share = width / this.#pictures.reduce((sum, part) => sum + part.width, 0);
    const sizes = `--width:${width}px;--ratio:${width / height};--share:${share};--count:${scene.parts.length}`;
    return html`<div class="term">${index ? html`<span class="sign" aria-hidden="true">+</span>` : nothing}
      <div class="part">
        <div class="scroll">
          <svg class="drawn board ${isLive ? "aimed" : ""}" part="board"
            viewBox="0 0 ${width} ${height}" .style=${sizes}
            tabindex="0" role="application" aria-roledescription=${boardText.role}
            aria-label="${scene.parts[index].position.slice(0, 200)}. ${keysOf(gestures, index)}"
            @pointerdown=${onPointer} @pointermove=${onPointer} @pointerleave=${onPointer}
            @click=${(event: MouseEvent) => this.#onClick(event, index)}
            @keydown=${(event: KeyboardEvent) => this.#onKey(event, index)}
            @focus=${(event: Event) => (event.target as Element).matches(":focus-visible") && gestures.step(index)}
            @blur=${() => gestures.blur()}
          ><g aria-hidden="true">${liveShapes(shapes)}${liveShapes(this.#aimShapes(index))}</g></svg>
        </div>
        ${caption && html`<p class="note">${inWords(caption)}</p>`}
        ${sliders(gestures.drawings[index], (viewport) => gestures.slide(index, viewport))}
        ${this.captions?.[index]}
      </div></div>`;
  }

  #renderForms(): unknown[] {
    const gestures = this.#gestures;
    const { picked, question, drawings } = gestures;
    const move = picked?.offer.move;
    return [
      picked &&
        html`<div class="entry row screen-only">
          ${move ? html`<button class="primary" @click=${() => this.#playNamed(move)}>${boardText.playPicked({ move })}</button>` : nothing}
          <button @click=${() => gestures.cancel()}>${boardText.putBack}</button></div>`,
      question &&
        amountEntry(question.offer, (amount) => this.#act(gestures.enter(amount, this.waiting))),
      moveEntry(drawings.some(isOversized), this.#playNamed),
    ];
  }

  protected override render(): TemplateResult {
    const { scene, options = {} } = this;
    const gestures = this.#gestures;
    const { drawings, aim, device, refusal } = gestures;
    const sources = [drawings, this.options, currentWording()];
    if (sources.some((source, index) => source !== this.#madeFrom[index])) {
      const marks = placeMarks(scene, options.marks);
      // A caption stays out of the picture, which may shrink and scroll.
      this.#pictures = drawings.map((each, part) =>
        partPicture(scene, part, { ...each, caption: null }, options, marks),
      );
      this.#madeFrom = sources;
    }
    const hint = hintOf(gestures, options);
    const keys = aim && device === "keys" ? keysOf(gestures, aim.piece.spot.part) : "";
    return html`
      <div class="parts ${scene.parts.length > 1 ? "sum" : ""}">
        ${this.#pictures.map((picture, index) => this.#renderPart(picture, index))}
      </div>
      <p class="hint note screen-only"><span aria-live="polite" class=${refusal ? "refused" : ""}>${hint}</span> ${hint ? keys : this.note}</p>
      ${this.pick ? nothing : this.#renderForms()}`;
  }
}

define("nimlab-surface", Surface);

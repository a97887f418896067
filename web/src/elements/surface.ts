import { html, nothing, type PropertyValues, svg, type TemplateResult } from "lit";
import { describeMove, describeSpot } from "../boards/describe.ts";
import { type BoardOptions, clamp, type Layout, outline, type Viewport } from "../boards/layout.ts";
import { drawMarks, type PlacedMark, placeMarks } from "../boards/marks.ts";
import { firstBundle } from "../boards/nim.ts";
import { boardClasses, layoutOf } from "../boards/picture.ts";
import { footprints, type Scene, type Spot } from "../boards/scene.ts";
import { boardStyles } from "../boards/styles.ts";
import { boardText } from "../text/board.ts";
import { define } from "./base.ts";
import { PortableElement } from "./portable-element.ts";
import { type Aim, ARROWS, aimAtPoint, aimAtSpot, isBundle } from "./surface/aim.ts";
import { amountEntry, extent, isOversized, moveEntry, sliders } from "./surface/forms.ts";
import { surfaceStyles } from "./surface/styles.ts";
import { controls } from "./theme.ts";

/**
 * A board that can be played on, for use inside the public elements. It keeps no game: it shows
 * a scene and reports `surface-move` (the move), `surface-point` (the move previewed, or null)
 * and, with `pick`, `surface-pick` (the spot).
 */
class Surface extends PortableElement {
  static override styles = [controls, boardStyles, surfaceStyles];
  static override properties = {
    scene: { attribute: false },
    options: { attribute: false },
    captions: { attribute: false },
    note: {},
    disabled: { type: Boolean },
    pick: { type: Boolean },
  };

  declare scene: Scene;
  declare options: BoardOptions | undefined;
  /** What to write under each part of a sum. */
  declare captions: unknown[] | undefined;
  /** What to write under the board while no move is previewed. */
  declare note: string | undefined;
  declare disabled: boolean;
  /** Report the places chosen instead of moves. */
  declare pick: boolean;

  #aim: Aim | null = null;
  #device: "mouse" | "touch" | "keys" = "mouse";
  #pointed: string | null = null;
  /** The large heap for which an amount is being typed. */
  #heap: Spot | undefined;
  #viewports: Viewport[] = [];
  #layouts: Layout[] = [];
  #marks: PlacedMark[] = [];

  override focus(): void {
    this.renderRoot.querySelector("svg")?.focus({ preventScroll: true });
  }

  get #move(): string | null {
    return this.disabled || this.pick ? null : (this.#aim?.move ?? null);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { scene } = this;
    const before: Scene | undefined = changed.get("scene");
    if (
      changed.has("scene") &&
      (before?.position !== scene.position || before.start !== scene.start)
    ) {
      this.#follow(before);
    }
    if (changed.has("scene") || changed.has("options")) {
      this.#layOut();
      this.#marks = placeMarks(scene, this.options?.marks);
    }
    const aim = this.#aim;
    if (changed.has("scene") && aim && this.#device === "keys") {
      // A step of nothing brings the cursor back onto a board that has shrunk.
      const place = this.#layouts[aim.spot.part].step(aim.spot, { x: 0, y: 0 });
      this.#aim = aimAtSpot(scene, { ...aim.spot, ...place }, aim.towards);
    }
  }

  /** Drops whatever belonged to the previous position, and keeps the latest move in view. */
  #follow(before: Scene | undefined): void {
    const { scene } = this;
    const games = (of?: Scene): string | undefined => of?.parts.map(({ game }) => game).join();
    if (this.#device !== "keys" || games(before) !== games(scene)) this.#aim = null;
    if (before?.start !== scene.start && !this.pick) this.#viewports = [];
    const [heap] = scene.parts.flatMap((part, index) => {
      const row = firstBundle(part);
      return row < 0 ? [] : { part: index, row, column: 0 };
    });
    this.#heap = heap;
    if (before?.moves.length === scene.moves.length - 1 && scene.parts.some(isOversized)) {
      const [[spot]] = footprints(before.position, scene.moves.slice(-1));
      if (spot && scene.parts[spot.part]) this.#bringIntoView(spot);
    }
  }

  #viewport(part: number): Viewport {
    const size = this.scene.parts[part].game === "nim" ? 6 : 14;
    return this.#viewports[part] ?? { row: 0, column: 0, size };
  }

  #bringIntoView(spot: Spot): void {
    const viewport = { ...this.#viewport(spot.part) };
    const lines = extent(this.scene.parts[spot.part]);
    for (const axis of ["row", "column"] as const) {
      const first = clamp(viewport[axis], spot[axis] - viewport.size + 2, spot[axis] - 1);
      viewport[axis] = clamp(first, 0, lines[axis] - viewport.size);
    }
    this.#viewports[spot.part] = viewport;
  }

  #layOut(): void {
    this.#layouts = this.scene.parts.map((part, index) =>
      layoutOf(part, { ...this.options, viewport: this.#viewport(index) }),
    );
  }

  protected override updated(): void {
    if (this.#move === this.#pointed) return;
    this.#pointed = this.#move;
    this.#report("surface-point", this.#pointed);
  }

  #report(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  #play = (move: string): void => {
    if (!this.disabled) this.#report("surface-move", move);
  };

  #setAim(aim: Aim | null): void {
    if (JSON.stringify(aim) === JSON.stringify(this.#aim)) return;
    this.#aim = aim;
    this.requestUpdate();
  }

  #aimOf(event: MouseEvent, part: number): Aim | null {
    const layout = this.#layouts[part];
    // Measured on the screen, so that a scaled slide makes no difference.
    const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    const x = ((event.clientX - left) * layout.width) / width;
    const y = ((event.clientY - top) * layout.height) / height;
    return aimAtPoint(this.scene, part, layout, { x, y });
  }

  #onPointer(event: PointerEvent, part: number): void {
    this.#device = event.pointerType === "touch" ? "touch" : "mouse";
    if (this.#device === "mouse")
      this.#setAim(event.type === "pointerleave" ? null : this.#aimOf(event, part));
  }

  /** A mouse has previewed its move by hovering. A finger previews with one tap and plays with the next. */
  #onClick(event: MouseEvent, part: number): void {
    const aim = this.#aimOf(event, part);
    if (this.#device === "touch" && !this.pick && aim?.move !== undefined) {
      if (!this.#confirms(aim)) return void this.#setAim(aim);
    } else this.#setAim(aim);
    this.#choose();
  }

  #confirms({ spot, move }: Aim): boolean {
    const previewed = this.#move;
    if (previewed === null || previewed === move) return previewed === move;
    const [cells] = footprints(this.scene.position, [previewed]);
    const isTapped = ({ part, row, column }: Spot): boolean =>
      part === spot.part && row === spot.row && column === spot.column;
    return this.scene.parts[spot.part].game === "cram" && cells.some(isTapped);
  }

  #choose(): void {
    const aim = this.#aim;
    if (!aim || this.disabled) return;
    if (this.pick) this.#report("surface-pick", aim.spot);
    else if (aim.move !== undefined) this.#play(aim.move);
    else if (isBundle(this.scene, aim.spot)) {
      this.#heap = aim.spot;
      this.requestUpdate();
      this.renderRoot.querySelector<HTMLElement>("#amount")?.focus();
    }
  }

  #startKeys(part: number): void {
    this.#device = "keys";
    const { row, column } = this.#viewport(part);
    this.#setAim(aimAtSpot(this.scene, { part, row, column }));
  }

  #onKey(event: KeyboardEvent, part: number): void {
    const { key } = event;
    const direction = ARROWS[key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!direction && key !== "Enter" && key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    const aim = this.#aim;
    this.#device = "keys";
    if (aim?.spot.part !== part) this.#startKeys(part);
    else if (direction) {
      const spot = { ...this.#layouts[part].step(aim.spot, direction), part };
      this.#bringIntoView(spot);
      this.#layOut();
      this.#setAim(aimAtSpot(this.scene, spot, aim.towards));
      void this.updateComplete.then(() =>
        this.renderRoot
          .querySelector(".cursor")
          ?.scrollIntoView({ block: "nearest", inline: "nearest" }),
      );
    } else if (key === " " && !this.pick && this.scene.parts[part].game === "cram") {
      this.#setAim(aimAtSpot(this.scene, aim.spot, aim.towards, 1));
    } else this.#choose();
  }

  #hint(): string {
    const [aim, move] = [this.#aim, this.#move];
    if (move === null)
      return aim && this.#device === "keys" ? describeSpot(this.scene, aim.spot) : "";
    const remark = this.#marks.find((mark) => mark.move === move && mark.remark)?.remark;
    const words = `${describeMove(this.scene, move, this.options)}${remark ? `: ${remark}` : ""}.`;
    return this.#device === "touch" ? `${words} ${boardText.tapAgain}` : words;
  }

  #keys(part: number): string {
    if (this.pick) return boardText.pickKeys;
    return this.scene.parts[part].game === "cram" ? boardText.cramKeys : boardText.keys;
  }

  #renderPart(layout: Layout, index: number, marks: PlacedMark[]): TemplateResult {
    const { scene } = this;
    const { width, height } = layout;
    const aim = this.#aim?.spot.part === index ? this.#aim : null;
    const cursor = aim && (this.#device === "keys" || this.pick) && layout.box(aim.spot);
    const aimed = aim && !this.disabled && (this.pick || aim.move || isBundle(scene, aim.spot));
    const onPointer = (event: PointerEvent): void => this.#onPointer(event, index);
    const share = width / this.#layouts.reduce((sum, part) => sum + part.width, 0);
    const sizes = `--width:${width}px;--ratio:${width / height};--share:${share};--count:${scene.parts.length}`;
    return html`<div class="term">${index ? html`<span class="sign" aria-hidden="true">+</span>` : nothing}
      <div class="part">
        <div class="scroll">
          <svg class="${boardClasses(scene, {})} ${aimed ? "aimed" : ""}" part="board"
            viewBox="0 0 ${width} ${height}" .style=${sizes}
            tabindex="0" role="application" aria-roledescription=${boardText.role}
            aria-label="${scene.parts[index].position.slice(0, 200)}. ${this.#keys(index)}"
            @pointerdown=${onPointer} @pointermove=${onPointer} @pointerleave=${onPointer}
            @click=${(event: MouseEvent) => this.#onClick(event, index)}
            @keydown=${(event: KeyboardEvent) => this.#onKey(event, index)}
            @focus=${(event: Event) => (event.target as Element).matches(":focus-visible") && this.#startKeys(index)}
            @blur=${() => this.#device === "keys" && this.#setAim(null)}
          ><g aria-hidden="true">${layout.body}${drawMarks(scene, index, layout, marks)}
            ${cursor ? svg`<path class="mark cursor" d=${outline(cursor, 1, layout.radius)} />` : nothing}</g></svg>
        </div>
        ${sliders(scene.parts[index], this.#viewport(index), (viewport) => {
          this.#viewports[index] = viewport;
          this.#layOut();
          this.requestUpdate();
        })}
        ${this.captions?.[index]}
      </div></div>`;
  }

  protected override render(): TemplateResult {
    const { scene } = this;
    const move = this.#move;
    const marks = [...this.#marks, ...placeMarks(scene, move ? [{ move, tone: "preview" }] : [])];
    const hint = this.#hint();
    const keys = this.#aim && this.#device === "keys" ? this.#keys(this.#aim.spot.part) : "";
    return html`
      <div class="parts ${scene.parts.length > 1 ? "sum" : ""}">
        ${this.#layouts.map((layout, index) => this.#renderPart(layout, index, marks))}
      </div>
      <p class="hint note screen-only"><span aria-live="polite">${hint}</span> ${hint ? keys : this.note}</p>
      ${this.pick ? nothing : [amountEntry(scene, this.#heap, this.#play), moveEntry(scene, this.#play)]}`;
  }
}

define("nimlab-surface", Surface);

/** Measures a tree's stage, and redraws the tree when a size has changed. */

import type { ReactiveController } from "lit";
import type { Size } from "../picture/model.ts";
import { COLUMN } from "../tree/fitting.ts";
import type { NimlabElement } from "./base.ts";

/**
 * A size must grow by this much to count. A drawing may bring a scroll bar, or a line more of text,
 * which would else change the drawing in turn.
 */
const SLACK = 24;
/** Whatever the page does in answer to a drawing, it cannot keep the tree drawing for ever. */
const MOST_REDRAWS_A_FRAME = 4;

/** Sizes are in the tree's own pixels, of which the screen has `unit` for each. */
export class StageSizes implements ReactiveController {
  /** A tree grows with the type around it, as on a projector. */
  unit = 1;
  /** What the canvas and the close-up have while they share the stage. */
  map: Size = { width: 200, height: 200 };
  closeUp: Size = { width: 320, height: 320 };

  readonly #host: NimlabElement;
  #room: Size | undefined;
  #causes: unknown[] = [];
  #isStale = true;
  #redraws = 0;
  #watching: { observer: ResizeObserver; view: Window } | undefined;
  #canvas: Element | undefined;

  constructor(host: NimlabElement) {
    this.#host = host;
    host.addController(this);
  }

  get isKnown(): boolean {
    return !!this.#room;
  }

  /** The most that the stage can have. */
  get room(): Size {
    return this.#room ?? { width: this.#host.clientWidth || COLUMN.width, height: 600 };
  }

  /** Call after each update. The room is looked at only if one of `causes` has changed. */
  measure(causes: unknown[]): void {
    const [stage, canvas, closeUp] = [".stage", ".canvas", ".close-up"].map((part) =>
      this.#host.renderRoot.querySelector<HTMLElement>(part),
    );
    if (!stage || !canvas) return;
    this.#isStale ||=
      canvas !== this.#canvas || causes.some((cause, at) => cause !== this.#causes[at]);
    this.#causes = causes;
    this.#watch(canvas);
    if (!stage.clientWidth) return;

    const before = [this.#room, this.map, this.closeUp, this.unit];
    if (this.#isStale) {
      this.#isStale = false;
      this.unit = Number.parseFloat(getComputedStyle(stage).fontSize) / 16;
      // The stage grows for a moment, as far as the page's styles allow.
      const { scrollLeft, scrollTop } = canvas;
      stage.classList.add("probe");
      this.#room = this.#sizeOf(stage, this.#room, SLACK);
      stage.classList.remove("probe");
      canvas.scrollTo(scrollLeft, scrollTop);
    }
    if (closeUp)
      [this.map, this.closeUp] = [
        this.#sizeOf(canvas, this.map, 0),
        this.#sizeOf(closeUp, this.closeUp, 0),
      ];
    if ([this.#room, this.map, this.closeUp, this.unit].every((size, at) => size === before[at]))
      return;
    if (!this.#redraws) this.#watching?.view.requestAnimationFrame(this.#onFrame);
    if (++this.#redraws <= MOST_REDRAWS_A_FRAME) this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#watching?.observer.disconnect();
    this.#watching?.view.removeEventListener("resize", this.#onResize);
    this.#watching = this.#canvas = undefined;
  }

  /** `known` itself, if that is still near enough. */
  #sizeOf(box: HTMLElement, known: Size | undefined, slack: number): Size {
    // These are rounded, and a picture one pixel too large would scroll.
    const [width, height] = [box.offsetWidth, box.offsetHeight].map(
      (length) => Math.max(1, length - 1) / this.unit,
    );
    const holds = (now: number, then: number): boolean => now >= then && now <= then + slack;
    return known && holds(width, known.width) && holds(height, known.height)
      ? known
      : { width, height };
  }

  #watch(canvas: Element): void {
    const view = this.#host.ownerDocument.defaultView;
    if (canvas === this.#canvas || !view || !this.#host.isConnected) return;
    this.hostDisconnected();
    // An update within the callback would change the sizes that are being reported.
    const observer = new view.ResizeObserver(() => view.requestAnimationFrame(this.#onResize));
    for (const box of [this.#host, canvas]) observer.observe(box);
    view.addEventListener("resize", this.#onResize);
    [this.#watching, this.#canvas] = [{ observer, view }, canvas];
  }

  readonly #onResize = (): void => {
    this.#isStale = true;
    this.measure(this.#causes);
  };

  readonly #onFrame = (): void => {
    if (this.#redraws > MOST_REDRAWS_A_FRAME) this.#host.requestUpdate();
    this.#redraws = 0;
  };
}

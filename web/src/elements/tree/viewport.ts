/**
 * Panning and zooming. The tree lies in a box that scrolls, so swipes, the wheel and scroll bars
 * work as they do on any page. A mouse may also drag, and zoom with Ctrl and the wheel.
 */

import { html, type TemplateResult } from "lit";
import { clamp } from "../../boards/layout.ts";
import type { Box } from "../../picture/model.ts";
import { treeText } from "../../text/tree.ts";
import type { Figure } from "../../tree/figure.ts";
import type { Size } from "../../tree/layout.ts";
import type { NimlabElement } from "../base.ts";
import { icon } from "../icons.ts";

/** Unless asked to, a tree shrinks no further than this, since its labels must stay readable. */
const READABLE = 0.75;
const STEP = 1.3;

/** In a tree of more nodes than this, only the pictures within reach of the view are drawn. */
const MANY_NODES = 150;
const REACH = 600;

/** A guess at what will be in view around `box`. When it is good, a new tree is drawn only once. */
function likelyView(box: Box): Box {
  const [width, height] = [innerWidth, innerHeight];
  return { x: box.x - width / 2, y: box.y - height / 2, width, height };
}

export class Viewport {
  readonly #host: NimlabElement;
  #size: Size = { width: 1, height: 1 };
  #zoom: number | undefined;
  #followed: Box | undefined;
  #followedWidth = 0;
  /** What was in view, in the figure's units, when it was last drawn. */
  #view: Box = { x: 0, y: 0, width: 0, height: 0 };
  #drawsAll = true;
  #printing = false;

  constructor(host: NimlabElement) {
    this.#host = host;
  }

  isNear({ x, y }: Box): boolean {
    const view = this.#view;
    const within = (offset: number, length: number): boolean =>
      offset > -REACH && offset < length + REACH;
    return this.#drawsAll || (within(x - view.x, view.width) && within(y - view.y, view.height));
  }

  /** Paper needs every picture, from the next update on. */
  setPrinting(printing: boolean): void {
    this.#printing = printing;
    this.#host.requestUpdate();
  }

  /** `draw` may ask what is near. The view will scroll to `selected` if that has changed. */
  render(figure: Figure, selected: Box, draw: () => unknown): TemplateResult {
    this.#drawsAll = this.#printing || figure.nodes.length <= MANY_NODES;
    if (figure !== this.#size) this.#view = likelyView(selected);
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.#zoomBy(STEP ** clamp(-event.deltaY / 50, -1, 1));
    };
    const onMove = ({ pointerType, buttons, movementX, movementY }: PointerEvent): void => {
      if (pointerType === "mouse" && buttons === 1) this.#canvas?.scrollBy(-movementX, -movementY);
    };
    return html`<div class="canvas" part="canvas" @wheel=${onWheel} @pointermove=${onMove}
      @scroll=${() => this.#lookAround()}>${draw()}</div>`;
  }

  buttons(): TemplateResult {
    return html`<span class="zoom">
      <button class="quiet" aria-label=${treeText.zoomOut} @click=${() => this.#zoomBy(1 / STEP)}>${icon("minus")}</button>
      <button class="quiet" aria-label=${treeText.zoomIn} @click=${() => this.#zoomBy(STEP)}>${icon("plus")}</button>
      <button class="quiet" @click=${() => this.#zoomBy(0)}>${treeText.fit}</button></span>`;
  }

  /** Goes back to the size that suits the tree. */
  reset(): void {
    this.#zoom = undefined;
  }

  /** Call after each update. Scrolls to `box` if that has changed and is out of sight. */
  show(size: Size, box: Box): void {
    const canvas = this.#canvas;
    this.#size = size;
    this.#apply();
    if (!canvas || (box === this.#followed && canvas.clientWidth === this.#followedWidth)) return;
    this.#followed = box;
    this.#followedWidth = canvas.clientWidth;
    const scale = this.#scale;
    const aim = (start: number, length: number, scrolled: number, room: number): number => {
      const [from, to] = [start * scale, (start + length) * scale];
      return from >= scrolled && to + 40 <= scrolled + room ? scrolled : (from + to - room) / 2;
    };
    canvas.scrollTo(
      aim(box.x, box.width, canvas.scrollLeft, canvas.clientWidth),
      aim(box.y, box.height, canvas.scrollTop, canvas.clientHeight),
    );
    this.#lookAround();
  }

  /** Draws again once the view has moved a good part of the way to what is not drawn. */
  #lookAround(): void {
    const [canvas, scale] = [this.#canvas, this.#scale];
    if (!canvas || !scale) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = canvas;
    const [x, y, width, height] = [scrollLeft, scrollTop, clientWidth, clientHeight].map(
      (length) => length / scale,
    );
    const old = this.#view;
    const beyond = Math.max(
      old.x - x,
      old.y - y,
      x + width - old.x - old.width,
      y + height - old.y - old.height,
    );
    if (this.#drawsAll || beyond < REACH - 200) return;
    this.#view = { x, y, width, height };
    this.#host.requestUpdate();
  }

  get #canvas(): HTMLElement | null {
    return this.#host.renderRoot.querySelector(".canvas");
  }

  get #scale(): number {
    return (this.#canvas?.firstElementChild?.clientWidth ?? 0) / this.#size.width;
  }

  #apply(): void {
    const { width, height } = this.#size;
    const style = this.#canvas?.style;
    // Until it is zoomed, a tree grows with the type around it, as on a projector.
    const scaled = (usual: number): string =>
      this.#zoom ? `${width * this.#zoom}px` : `${(width * usual) / 16}em`;
    style?.setProperty("--aspect", `${width / height}`);
    style?.setProperty("--least", scaled(READABLE));
    style?.setProperty("--most", scaled(1.15));
  }

  /** Keeps the middle in place, and goes no smaller than it takes to show the whole tree. */
  #zoomBy(factor: number): void {
    const canvas = this.#canvas;
    if (!canvas) return;
    const { clientWidth, clientHeight, scrollLeft, scrollTop, offsetWidth } = canvas;
    const tallest = Number.parseFloat(getComputedStyle(canvas).maxHeight) || Infinity;
    const whole = Math.min((offsetWidth - 2) / this.#size.width, (tallest - 2) / this.#size.height);
    const before = this.#scale;
    this.#zoom = clamp(before * factor, Math.min(whole, factor ? READABLE : 1.15), 3);
    this.#apply();
    const change = this.#zoom / before;
    canvas.scrollTo(
      (scrollLeft + clientWidth / 2) * change - clientWidth / 2,
      (scrollTop + clientHeight / 2) * change - clientHeight / 2,
    );
    this.#lookAround();
  }
}

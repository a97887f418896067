/**
 * Where a tree is shown: a canvas that scrolls and zooms, and beside it a close-up of the selected
 * node whenever the canvas cannot show that with all its options.
 */

import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { clamp } from "../boards/layout.ts";
import type { Box, Point, Size } from "../picture/model.ts";
import type { TreeState } from "../state/tree.ts";
import { type Figure, NARROW } from "../tree/figure.ts";
import { familyBox, stretch, usualScale, wholeScale } from "../tree/fitting.ts";
import type { Shown } from "../tree/outline.ts";
import type { NimlabElement } from "./base.ts";
import { closeUpSvg, type Drawing, isMarks, treeSvg } from "./tree-drawing.ts";
import { listenForGestures } from "./tree-gestures.ts";

export interface StageOptions extends Pick<Drawing, "labels" | "marked" | "choose"> {
  /** Whether the whole tree must be in view, however small that makes it. */
  fit: boolean;
  /** Whether there is a panel under the stage, which a close-up serves. */
  explained: boolean;
  onPaper: boolean;
}

/** In a tree of more nodes than this, only the pictures within reach of the view are drawn. */
const MANY_NODES = 150;
const REACH = 600;
/** A lower stage has no room for a close-up. */
const LEAST_HEIGHT = 130;

export class Stage implements ReactiveController {
  /** Whether the close-up is showing. */
  hasCloseUp = false;
  /** Whether the nodes are showing as marks. */
  hasMarks = false;
  /** Whether all of the tree can be read at once. */
  isWhole = true;

  readonly #host: NimlabElement;
  readonly #state: TreeState;
  /** The most that the stage can have, and what the canvas and the close-up have, in pixels. */
  #room: Size | undefined;
  #map: Size = { width: 200, height: 200 };
  #lens: Size = { width: 320, height: 320 };
  /** A tree grows with the type around it, as on a projector. */
  #unit = 1;
  #figure: Figure | undefined;
  #scale: Point = { x: 1, y: 1 };
  #zoom: number | undefined;
  /** The reader's choice, or else whether the close-up has proved to be needed. */
  #wantsCloseUp: boolean | undefined;
  #needsCloseUp = false;
  /** What was in view, in the figure's units, when it was last drawn. */
  #view: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** The point of the figure that a zoom holds at a point of the window. */
  #anchor: { point: Point; at: Point } | undefined;
  #followed: unknown[] = [];
  #measuredFor: unknown[] = [];
  #watched: Element | undefined;
  #watching: ResizeObserver | undefined;

  constructor(host: NimlabElement, state: TreeState) {
    this.#host = host;
    this.#state = state;
    host.addController(this);
  }

  /** Goes back to the view that suits the tree. */
  reset(): void {
    this.#zoom = this.#wantsCloseUp = undefined;
    this.#needsCloseUp = false;
  }

  toggleCloseUp(): void {
    this.#wantsCloseUp = !this.hasCloseUp;
    this.#zoom = undefined;
    this.#host.requestUpdate();
  }

  /** With a factor of 0, shows the whole tree. It goes no smaller than that. */
  zoomBy(factor: number, at?: Point): void {
    const [figure, canvas] = [this.#figure, this.#part("canvas")];
    const picture = canvas?.firstElementChild?.getBoundingClientRect();
    if (!figure || !canvas || !picture) return;
    const frame = canvas.getBoundingClientRect();
    const middle = at ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const point = {
      x: (middle.x - picture.x) / picture.width,
      y: (middle.y - picture.y) / picture.height,
    };
    this.#anchor = { point, at: { x: middle.x, y: middle.y } };
    const least = Math.min(wholeScale(figure, this.#canvasRoom), factor ? figure.legible : 1.15);
    const before = this.#zoom ?? Math.min(this.#scale.x, this.#scale.y) / this.#unit;
    this.#zoom = clamp(before * factor, least, 3);
    if (!at && factor > 1) this.#followed = [];
    this.#host.requestUpdate();
  }

  render(options: StageOptions): TemplateResult {
    const state = this.#state;
    const { onPaper, explained } = options;
    const room = this.#inUnits(this.#room ?? { width: this.#host.clientWidth || 600, height: 600 });
    const figure = state.figure(room);
    this.isWhole = wholeScale(figure, room) >= figure.legible;
    if (!state.growing) this.#needsCloseUp ||= this.#isCloseUpNeeded(figure, room);
    const isPossible = explained && !onPaper && room.height >= LEAST_HEIGHT;
    this.hasCloseUp = isPossible && (this.#wantsCloseUp ?? this.#needsCloseUp);

    const inView = this.#canvasRoom;
    const usual = usualScale(
      figure,
      inView,
      options.fit || this.hasCloseUp ? "whole" : explained ? "marks" : "scroll",
    );
    const { x, y } = onPaper ? { x: 1, y: 1 } : stretch(figure, this.#zoom ?? usual, inView);
    this.hasMarks = isMarks({ figure, scale: { x, y } });
    this.#scale = { x: x * this.#unit, y: y * this.#unit };
    if (figure !== this.#figure) this.#view = this.#likelyView(figure, room);
    this.#figure = figure;

    const view = this.#view;
    const within = (offset: number, length: number): boolean =>
      offset > -REACH && offset < length + REACH;
    const isNear = (box: Box): boolean =>
      onPaper ||
      figure.cards.size <= MANY_NODES ||
      (within(box.x - view.x, view.width) && within(box.y - view.y, view.height));
    const drawing = { ...options, state, figure, scale: { x, y }, unit: this.#unit, isNear };
    const shape = this.hasCloseUp ? `split ${room.width < NARROW ? "stacked" : ""}` : "";
    return html`<div class="stage ${shape}">
      <div class="canvas" part="canvas" @scroll=${() => this.#lookAround()}>${treeSvg(drawing)}</div>
      ${this.hasCloseUp ? html`<div class="close-up" part="close-up">${this.#closeUp(drawing)}</div>` : nothing}
    </div>`;
  }

  hostUpdated(): void {
    const canvas = this.#part("canvas");
    if (!canvas) return;
    if (canvas !== this.#watched) {
      listenForGestures(canvas, (factor, at) => this.zoomBy(factor, at));
      this.#watched = canvas;
      this.hostConnected();
    }
    this.#measure();
    this.#scroll(canvas);
    this.#lookAround();
  }

  hostConnected(): void {
    this.hostDisconnected();
    const view = this.#host.ownerDocument.defaultView;
    if (!this.#watched || !view) return;
    // An update within the callback would change the sizes that are being reported.
    this.#watching = new view.ResizeObserver(() => view.requestAnimationFrame(this.#onResize));
    for (const box of [this.#host, this.#watched]) this.#watching.observe(box);
    view.addEventListener("resize", this.#onResize);
  }

  hostDisconnected(): void {
    this.#watching?.disconnect();
    this.#host.ownerDocument.defaultView?.removeEventListener("resize", this.#onResize);
    this.#followed = [];
  }

  readonly #onResize = (): void => {
    this.#measuredFor = [];
    this.#measure();
    const canvas = this.#part("canvas");
    if (canvas) this.#scroll(canvas);
  };

  #part(name: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(`.${name}`);
  }

  #inUnits({ width, height }: Size): Size {
    return { width: width / this.#unit, height: height / this.#unit };
  }

  get #canvasRoom(): Size {
    return this.#inUnits(
      (this.hasCloseUp ? this.#map : this.#room) ?? {
        width: this.#host.clientWidth || 600,
        height: 600,
      },
    );
  }

  #isCloseUpNeeded(figure: Figure, room: Size): boolean {
    const { lesson, explored, selected } = this.#state;
    if (!this.#room) return false;
    if (lesson) return wholeScale(figure, room) < figure.legible * 1.1;
    const scale = usualScale(figure, room, "marks");
    if (scale < figure.legible) return true;
    return explored && !this.isWhole && wholeScale(familyBox(figure, selected), room) < scale;
  }

  #closeUp(drawing: Drawing): TemplateResult {
    const room = this.#inUnits(this.#lens);
    const figure = this.#state.closeUp(room);
    const zoom = Math.min(wholeScale(figure, room), 1.3) * this.#unit;
    return closeUpSvg(
      { ...drawing, figure, scale: { x: 1, y: 1 }, marked: false, isNear: () => true },
      zoom,
    );
  }

  /** A guess at what will be in view. When it is good, a new tree is drawn only once. */
  #likelyView({ cards }: Figure, room: Size): Box {
    const { x = 0, y = 0 } = cards.get(this.#state.selected)?.box ?? {};
    const [width, height] = [room.width * 1.4, Math.min(room.height, 2000) * 1.4];
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  /** Finds the room by letting the stage grow as far as the page's styles allow. */
  #measure(): void {
    const [stage, canvas] = [this.#part("stage"), this.#part("canvas")];
    if (!stage?.clientWidth || !canvas) return;
    const sizeOf = (box: HTMLElement): Size => ({
      width: box.clientWidth,
      height: box.clientHeight,
    });
    const sizes = (): string =>
      [this.#room, this.#map, this.#lens].map((size) => `${size?.width} ${size?.height}`).join();
    const before = `${sizes()} ${this.#unit}`;
    const lens = this.#part("close-up");
    if (lens)
      [this.#map, this.#lens] = [
        { width: canvas.offsetWidth - 2, height: canvas.offsetHeight - 2 },
        sizeOf(lens),
      ];

    const causes = [stage, this.#state.settings.mode, this.#state.growing, this.hasCloseUp];
    if (causes.some((cause, index) => cause !== this.#measuredFor[index])) {
      const { scrollLeft, scrollTop } = canvas;
      stage.classList.add("probe");
      const { width, height } = sizeOf(stage);
      stage.classList.remove("probe");
      canvas.scrollTo(scrollLeft, scrollTop);
      this.#unit = Number.parseFloat(getComputedStyle(stage).fontSize) / 16;
      if (width !== this.#room?.width) this.#needsCloseUp = false;
      // The panel's text takes a line more or less as the reader goes, which must not redraw the tree.
      const isSame = width === this.#room?.width && Math.abs(height - this.#room.height) < 30;
      if (!isSame || height < (this.#room?.height ?? 0)) this.#room = { width, height };
      this.#measuredFor = causes;
    }
    if (before !== `${sizes()} ${this.#unit}`) this.#host.requestUpdate();
  }

  /** Holds the anchor of a zoom in place, and brings a newly selected node into view. */
  #scroll(canvas: HTMLElement): void {
    const picture = canvas.firstElementChild?.getBoundingClientRect();
    const [anchor, figure, { selected }] = [this.#anchor, this.#figure, this.#state];
    if (!picture || !figure) return;
    this.#anchor = undefined;
    if (anchor) {
      const { point, at } = anchor;
      canvas.scrollBy(
        picture.x + point.x * picture.width - at.x,
        picture.y + point.y * picture.height - at.y,
      );
    }
    const followed = [canvas, figure, selected, canvas.offsetWidth, this.hasCloseUp];
    if (followed.every((each, index) => each === this.#followed[index])) return;
    this.#followed = followed;
    this.#reveal(canvas, figure, selected);
  }

  /** As much of the family as there is room for, and always the node itself. */
  #reveal(canvas: HTMLElement, figure: Figure, shown: Shown): void {
    const own = figure.cards.get(shown)?.box;
    if (!own) return;
    const family = familyBox(figure, shown);
    const aim = (
      axis: "x" | "y",
      side: "width" | "height",
      scrolled: number,
      room: number,
    ): number => {
      const scale = this.#scale[axis];
      const include = (start: number, box: Box): number => {
        const [from, to] = [box[axis] * scale - 8, (box[axis] + box[side]) * scale + 16];
        return to - from > room ? start : clamp(start, to - room, from);
      };
      const isInSight = include(scrolled, own) === scrolled;
      const centred = (own[axis] + own[side] / 2) * scale - room / 2;
      return include(include(isInSight ? scrolled : centred, family), own);
    };
    canvas.scrollTo(
      aim("x", "width", canvas.scrollLeft, canvas.clientWidth),
      aim("y", "height", canvas.scrollTop, canvas.clientHeight),
    );
  }

  /** Draws again once the view has moved a good part of the way to what is not drawn. */
  #lookAround(): void {
    const canvas = this.#part("canvas");
    if (!canvas || this.hasMarks || (this.#figure?.cards.size ?? 0) <= MANY_NODES) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = canvas;
    const [x, y, width, height] = [scrollLeft, scrollTop, clientWidth, clientHeight].map(
      (length) => length / this.#scale.x,
    );
    const old = this.#view;
    const beyond = Math.max(
      old.x - x,
      old.y - y,
      x + width - old.x - old.width,
      y + height - old.y - old.height,
    );
    if (beyond < REACH - 200) return;
    this.#view = { x, y, width, height };
    this.#host.requestUpdate();
  }
}

/**
 * Where a tree is shown: a canvas that scrolls and zooms, and beside it a close-up of the selected
 * node whenever the canvas cannot show that with all its options.
 */

import { html, noChange, nothing, type ReactiveController, type TemplateResult } from "lit";
import { clamp } from "../boards/layout.ts";
import type { Box, Point, Size } from "../picture/model.ts";
import type { TreeState } from "../state/tree.ts";
import { type Figure, NARROW } from "../tree/figure.ts";
import { COLUMN, familyBox, MOST_SCALE, stretch, usualScale, wholeScale } from "../tree/fitting.ts";
import type { Shown } from "../tree/outline.ts";
import type { NimlabElement } from "./base.ts";
import { closeUpSvg, type Drawing, isMarks, treeSvg } from "./tree-drawing.ts";
import { listenForGestures } from "./tree-gestures.ts";
import { StageSizes } from "./tree-sizes.ts";

export interface StageOptions extends Pick<Drawing, "labels" | "marked" | "choose"> {
  /** Whether the whole tree must be in view, however small that makes it. */
  fit: boolean;
  /** Whether there is a panel under the stage, which a close-up serves. */
  explained: boolean;
  onPaper: boolean;
}

/** In a tree of more nodes than this, only the pictures within reach of the view are drawn. */
const MANY_NODES = 150;
const REACH = 480;
/** Options that fit only below this scale are several screens away. */
const FAR = 0.3;

export class Stage implements ReactiveController {
  /** Whether the close-up is showing. */
  hasCloseUp = false;
  /** Whether the nodes are showing as marks. */
  hasMarks = false;
  /** Whether all of the tree can be read at once. */
  isWhole = true;

  readonly #host: NimlabElement;
  readonly #state: TreeState;
  readonly #sizes: StageSizes;
  #figure: Figure | undefined;
  #scale: Point = { x: 1, y: 1 };
  #zoom: number | undefined;
  /** The reader's choice, or else whether the close-up has proved to be needed. */
  #wantsCloseUp: boolean | undefined;
  #needsCloseUp = false;
  #judgedAtWidth = 0;
  /** The update that divides the stage only measures it, so a large tree is not drawn twice. */
  #isDividing = false;
  /** What was in view, in the figure's units, when it was last drawn. */
  #view: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** The point of the figure that a zoom holds at a point of the window. */
  #anchor: { point: Point; at: Point } | undefined;
  #followed: unknown[] = [];
  #watched: Element | undefined;

  constructor(host: NimlabElement, state: TreeState) {
    this.#host = host;
    this.#state = state;
    this.#sizes = new StageSizes(host);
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
    const before = this.#zoom ?? Math.min(this.#scale.x, this.#scale.y) / this.#sizes.unit;
    this.#zoom = clamp(before * factor, least, 3);
    if (!at && factor > 1) this.#followed = [];
    this.#host.requestUpdate();
  }

  render(options: StageOptions): TemplateResult {
    const state = this.#state;
    const { onPaper, explained } = options;
    const room = this.#sizes.room;
    const figure = state.figure(room);
    if (Math.abs(room.width - this.#judgedAtWidth) > 50)
      [this.#needsCloseUp, this.#judgedAtWidth] = [false, room.width];
    this.isWhole = wholeScale(figure, room) >= figure.legible;
    if (!state.growing) this.#needsCloseUp ||= this.#isCloseUpNeeded(figure, room);
    const hasCloseUp = explained && !onPaper && (this.#wantsCloseUp ?? this.#needsCloseUp);
    this.#isDividing = hasCloseUp && !this.hasCloseUp;
    this.hasCloseUp = hasCloseUp;

    const inView = this.#canvasRoom;
    const isMap =
      hasCloseUp || (explained && this.#wantsCloseUp === undefined && this.#isFar(figure, room));
    const usual = usualScale(
      figure,
      inView,
      options.fit || isMap ? "whole" : explained ? "marks" : "scroll",
    );
    const { x, y } = onPaper ? { x: 1, y: 1 } : stretch(figure, this.#zoom ?? usual, inView);
    this.hasMarks = isMarks({ figure, scale: { x, y } });
    this.#scale = { x: x * this.#sizes.unit, y: y * this.#sizes.unit };
    if (figure !== this.#figure) this.#view = this.#likelyView(figure, room);
    this.#figure = figure;

    const view = this.#view;
    const within = (offset: number, length: number): boolean =>
      offset > -REACH && offset < length + REACH;
    const isNear = (box: Box): boolean =>
      onPaper ||
      figure.cards.size <= MANY_NODES ||
      (within(box.x - view.x, view.width) && within(box.y - view.y, view.height));
    const drawing = {
      ...options,
      state,
      selected: state.selected,
      figure,
      scale: { x, y },
      unit: this.#sizes.unit,
      isNear,
    };
    const shape = this.hasCloseUp ? `split ${room.width < NARROW ? "stacked" : ""}` : "";
    // A float or a flex row asks what width the tree wants, which must not be the width that it has.
    const wanted = state.growing && !state.explored ? COLUMN.width : figure.width * MOST_SCALE;
    return html`<div class="sizer" .style=${`--wanted:${Math.ceil(Math.min(wanted, 1000)) / 16}em`}></div>
    <div class="stage ${shape}">
      <div class="canvas" part="canvas" @scroll=${() => this.#lookAround()}>${this.#isDividing ? noChange : treeSvg(drawing)}</div>
      ${this.hasCloseUp ? html`<div class="close-up" part="close-up">${this.#isDividing ? nothing : this.#closeUp(drawing)}</div>` : nothing}
    </div>`;
  }

  hostUpdated(): void {
    const canvas = this.#part("canvas");
    if (!canvas) return;
    if (canvas !== this.#watched) {
      listenForGestures(canvas, (factor, at) => this.zoomBy(factor, at));
      this.#watched = canvas;
    }
    this.#sizes.measure([this.#state.settings.mode, this.#state.growing, this.hasCloseUp]);
    if (this.#isDividing) {
      this.#host.requestUpdate();
      return;
    }
    this.#scroll(canvas);
    this.#lookAround();
  }

  hostDisconnected(): void {
    this.#followed = [];
  }

  #part(name: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(`.${name}`);
  }

  get #canvasRoom(): Size {
    return this.hasCloseUp ? this.#sizes.map : this.#sizes.room;
  }

  #isCloseUpNeeded(figure: Figure, room: Size): boolean {
    const { lesson, explored, selected } = this.#state;
    if (!this.#sizes.isKnown) return false;
    if (lesson) return wholeScale(figure, room) < figure.legible * 1.1;
    const scale = usualScale(figure, room, "marks");
    if (scale < figure.legible) return true;
    if (selected.via && this.#isFar(figure, room)) return true;
    return explored && !this.isWhole && wholeScale(familyBox(figure, selected), room) < scale;
  }

  /** Whether a legible view would show the root and little else. */
  #isFar(figure: Figure, room: Size): boolean {
    return wholeScale(familyBox(figure, this.#state.shown[0]), room) < FAR;
  }

  #closeUp(drawing: Drawing): TemplateResult {
    const room = this.#sizes.closeUp;
    const figure = this.#state.closeUp(room);
    const zoom = Math.min(wholeScale(figure, room), 1.3) * this.#sizes.unit;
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

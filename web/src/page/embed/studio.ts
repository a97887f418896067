/** The state of the Embed dialog: the figure chosen, what the author adds to it, and its picture. */

import { toSvg } from "../../picture/svg.ts";
import { Store } from "../../state/store.ts";
import { causeOf } from "../../text/failure.ts";
import type { Embedded } from "./address.ts";
import { Annotations } from "./annotations.ts";
import { attributesFor, type Drawn, EXTRAS, type Extra, type Offer } from "./offers.ts";

/** A value that takes longer is drawn as not known. */
const TIME_LIMIT_MS = 3000;
const TRIAL_MS = 100;

/** By position, so that closing the dialog loses no work. */
const annotationsByPosition = new Map<string, Annotations>();

export class Studio extends Store {
  readonly offers: Offer[];
  offer!: Offer;
  /** The latest figure that could be drawn. Its attributes and its picture always agree. */
  figure: (Embedded & Drawn) | undefined;
  /** Why the author's latest change could not be drawn. */
  refusal = "";
  /** Those of the offer's extras that make a difference to this figure. */
  extras: Extra[] = [];
  readonly chosen = new Set<Extra>();
  /** Resolves when the latest change is drawn. */
  drawn: Promise<unknown> = Promise.resolve();

  #drawing = new AbortController();

  /** There is at least one offer. */
  constructor(offers: Offer[]) {
    super();
    this.offers = offers;
    this.choose(offers[0]);
  }

  /** Only a board has them. */
  get annotations(): Annotations | undefined {
    const { kind, attributes } = this.offer;
    if (kind !== "game" && kind !== "board") return undefined;
    const key = `${attributes.position}\n${attributes.moves}`;
    if (!annotationsByPosition.has(key)) annotationsByPosition.set(key, new Annotations());
    return annotationsByPosition.get(key);
  }

  choose(offer: Offer): void {
    [this.offer, this.figure, this.extras] = [offer, undefined, []];
    this.chosen.clear();
    this.#redraw();
    this.drawn = Promise.all([this.drawn, this.#tryExtras(offer)]);
  }

  toggle(extra: Extra): void {
    if (!this.chosen.delete(extra)) {
      // A figure has one kind of values.
      for (const other of this.chosen) {
        if (EXTRAS[other][0] === "values" && EXTRAS[extra][0] === "values")
          this.chosen.delete(other);
      }
      this.chosen.add(extra);
    }
    this.#redraw();
  }

  annotate(change: (annotations: Annotations) => void): void {
    try {
      if (this.annotations) change(this.annotations);
      this.#redraw();
    } catch (error) {
      this.refusal = causeOf(error);
      this.notify();
    }
  }

  /** Ends its searches. */
  close(): void {
    this.#drawing.abort();
  }

  #redraw(): void {
    this.#drawing.abort();
    this.#drawing = new AbortController();
    this.drawn = this.#draw(this.#drawing.signal);
    this.notify();
  }

  async #draw(signal: AbortSignal): Promise<void> {
    const { kind, attributes, draw } = this.offer;
    const added = { ...attributesFor(this.chosen), ...this.annotations?.attributes() };
    try {
      const drawn = await draw(added, { signal, timeLimitMs: TIME_LIMIT_MS });
      if (signal.aborted) return;
      this.figure = { kind, attributes: { ...attributes, ...added }, ...drawn };
      this.refusal = "";
    } catch (error) {
      if (signal.aborted) return;
      this.refusal = causeOf(error);
    }
    this.notify();
  }

  /** Finding out by drawing spares the page from knowing which game has what. */
  async #tryExtras(offer: Offer): Promise<void> {
    const svgWith = (...extras: Extra[]): Promise<string | null> =>
      offer.draw(attributesFor(extras), { timeLimitMs: TRIAL_MS }).then(
        ({ still }) => toSvg(still),
        () => null,
      );
    let { extras } = offer;
    if (this.annotations) {
      const [plain, ...trials] = await Promise.all([
        svgWith(),
        ...extras.map((extra) => svgWith(extra)),
      ]);
      extras = extras.filter((_, index) => trials[index] && trials[index] !== plain);
    }
    if (offer !== this.offer) return;
    this.extras = extras;
    this.notify();
  }
}

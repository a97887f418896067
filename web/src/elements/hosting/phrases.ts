/**
 * Lets a phrase of an article act on a figure, with no script:
 * `<a href="#figure" data-nimlab-show="a1-a2">` highlights moves, and `data-nimlab-play` plays them.
 */

import { causeOf } from "../../text/failure.ts";
import { ENGLISH, inLanguage } from "../../text/language.ts";

export interface Figure extends Element {
  hasUpdated: boolean;
  updateComplete: Promise<unknown>;
  failed: boolean;
  pointAt(moves: string): void;
  playOut(moves: string): void;
  emit(type: string, detail: unknown): void;
}

const figures = new WeakSet<Element>();

/** Listens on the way down from the window, so as to come before any router of the page. */
export function obeyPhrases(figure: Figure): void {
  figures.add(figure);
  for (const type of ["pointerover", "pointerout", "focusin", "focusout", "click"])
    figure.ownerDocument.defaultView?.addEventListener(type, onPhrase, true);
}

function figureOf(phrase: HTMLElement): Figure | undefined {
  const fragment = phrase.getAttribute("href")?.split("#")[1] ?? "";
  // Routers write `#/id` and `#/page?id=id`, and generators escape what is not ASCII.
  const [[, unescaped]] = new URLSearchParams(`id=${fragment.replace(/^\/(.*[?&]id=)?/, "")}`);
  const { nimlabFor } = phrase.dataset;
  const root = phrase.getRootNode() as Document;
  return (nimlabFor ? [nimlabFor] : [fragment, unescaped])
    .map((id) => root.getElementById(id) as Element)
    .find((element): element is Figure => figures.has(element));
}

function onPhrase(event: Event): void {
  const [target] = event.composedPath() as Partial<Element>[];
  const phrase = target.closest?.<HTMLElement>("[data-nimlab-show], [data-nimlab-play]");
  const figure = phrase && figureOf(phrase);
  if (!figure || figure.failed) return;

  // A finger leaves a phrase as soon as it has tapped it, so the highlight stays until focus moves.
  const leaving =
    event.type === "focusout" ||
    (event.type === "pointerout" && (event as PointerEvent).pointerType !== "touch");
  if (figure.hasUpdated) figure.pointAt(leaving ? "" : (phrase.dataset.nimlabShow ?? ""));
  if (event.type !== "click") return;
  event.preventDefault();
  // Routers follow a link even after that. The phrase's own listeners still hear of the click.
  if (phrase.matches("[href]"))
    phrase.addEventListener("click", (click) => click.stopPropagation(), { once: true });
  if (figure.hasUpdated) play(phrase, figure);
  else void figure.updateComplete.then(() => figure.failed || play(phrase, figure));
}

function play(phrase: HTMLElement, figure: Figure): void {
  showBoth(phrase, figure);
  const { nimlabPlay } = phrase.dataset;
  try {
    if (nimlabPlay !== undefined) figure.playOut(nimlabPlay);
  } catch (error) {
    // The figure itself is sound, so it stays; the author hears of the slip.
    figure.emit("nimlab-error", { message: inLanguage(ENGLISH, () => causeOf(error)) });
  }
}

/** Shows as much of the figure as leaves the phrase on screen. Only a far figure is gone to. */
function showBoth(phrase: Element, figure: Element): void {
  const show = (element: Element): void =>
    element.scrollIntoView({ block: "nearest", behavior: "instant" });
  show(figure);
  show(phrase);
  const { top, bottom } = figure.getBoundingClientRect();
  if (bottom <= 0 || top >= (figure.ownerDocument.defaultView?.innerHeight ?? 0)) show(figure);
}

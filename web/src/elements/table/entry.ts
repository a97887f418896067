import { html, nothing, type TemplateResult } from "lit";
import { liveShapes } from "../../picture/live.ts";
import type { Picture } from "../../picture/model.ts";
import {
  describeEntry,
  type Entry,
  LETTERS,
  type Legible,
  legendOf,
  legible,
} from "../../state/table/entry.ts";
import type { Words } from "../../state/words.ts";
import type { Phrase } from "../../text/messages.ts";

/** What the element lends to the view of its table. */
export interface Frame {
  words: Words;
  /** Equal for two updates whose words are all the same. */
  wording: string;
  /** The width that there is, in pixels. */
  room: number;
  open(position: string, description: Phrase): void;
}

interface Extras {
  above?: unknown;
  after?: unknown;
  /** Added to the description. */
  details?: () => string[];
  classes?: string;
}

function lettering({ text, standing }: Legible): TemplateResult {
  return html`<span class=${standing} data-letter=${LETTERS[standing] ?? nothing}>${text}</span>`;
}

/** The button that shows an entry and opens its position. */
export function entryButton(
  { words, open }: Frame,
  entry: Entry,
  extras: Extras = {},
): TemplateResult {
  if (!entry.position) return html``;
  const shown = legible(entry, words);
  const description = (): string => describeEntry(entry, extras.details?.());
  const label = description();
  return html`<button class="entry ${entry.proved?.outcome ?? ""} ${extras.classes ?? ""}" part="cell"
    tabindex="-1" title=${label} aria-label=${label} @click=${() => open(entry.position, description)}
    >${extras.above}<span>${lettering(shown)}${
      shown.aside ? html`<small class="cited">${shown.aside}</small>` : nothing
    }${extras.after}</span></button>`;
}

/** A picture inside a button, which has its own name. */
export function sketch({ width, height, shapes }: Picture): TemplateResult {
  return html`<svg class="drawn picture" aria-hidden="true" width=${width} height=${height}
    viewBox="0 0 ${width} ${height}">${liveShapes(shapes)}</svg>`;
}

/** Explains the marks that are in use, and names the source of anything cited. */
export function legend({ words }: Frame, entries: Entry[]): TemplateResult {
  const { keys, source } = legendOf(entries, words);
  return html`<p class="note legend" part="legend">${keys.map(
    (key) => html`<span><b>${lettering(key)}</b> ${key.meaning}</span>`,
  )}</p>${source ? html`<p class="note">${source}</p>` : nothing}`;
}

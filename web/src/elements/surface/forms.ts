/** The fields that make boards playable where pointing is not enough. */

import { html, nothing, type TemplateResult } from "lit";
import { inWords } from "../../boards/describe.ts";
import type { Drawing } from "../../boards/drawing.ts";
import type { Viewport } from "../../boards/layout.ts";
import type { Message, Offer } from "../../boards/scene.ts";
import { boardText } from "../../text/board.ts";
import { causeOf } from "../../text/failure.ts";
import { gameWords } from "../../text/games/index.ts";
import { inLanguage } from "../../text/language.ts";
import { languageAround } from "../hosting/speech.ts";

/** A slider for each direction in which the part does not fit. */
export function sliders({ rows, columns }: Drawing, slide: (to: Viewport) => void): unknown[] {
  const viewport = { row: rows.first, column: columns.first };
  return Object.entries({ row: rows, column: columns }).map(([axis, { total, first, count }]) =>
    count === total
      ? nothing
      : html`<label class="row note screen-only">
        ${axis === "row" ? boardText.firstRow : boardText.firstColumn}
        <input type="range" max=${total - count} .value=${String(first)}
          @input=${(event: Event) =>
            slide({ ...viewport, [axis]: (event.target as HTMLInputElement).valueAsNumber })}>
      </label>`,
  );
}

/**
 * A field and its button. It is no real form, since a sandboxed frame would not submit one.
 * `accept` says whether it took the text, which otherwise stays to be mended or tried again.
 */
function entry(
  classes: string,
  button: string,
  field: TemplateResult,
  accept: (text: string) => boolean,
): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    const input = (event.currentTarget as Element).parentElement?.querySelector("input");
    if (!input || (event as KeyboardEvent).repeat) return;
    input.setCustomValidity("");
    try {
      if (input.checkValidity() && accept(input.value)) {
        input.value = "";
        return;
      }
    } catch (error) {
      input.setCustomValidity(inLanguage(languageAround(input), () => causeOf(error)));
    }
    input.reportValidity();
  };
  return html`<div class="entry row screen-only ${classes}">
    <label class="row note" @keydown=${(event: KeyboardEvent) => event.key === "Enter" && submit(event)}
      @input=${(event: Event) => (event.target as HTMLInputElement).setCustomValidity("")}>${field}</label>
    <button @click=${submit}>${button}</button>
  </div>`;
}

export function amountEntry(
  { message, most }: Offer,
  enter: (amount: number) => boolean,
): TemplateResult {
  const [section] = (message as Message).key.split(".");
  const button = gameWords(section, "amountButton") ?? boardText.playButton;
  const field = html`${inWords(message as Message)}
    <input id="amount" type="number" required min="1" max=${most}>`;
  return entry("", button, field, (text) => enter(Number(text)));
}

/** Out of sight until it has focus, unless pointing cannot reach every move. */
export function moveEntry(isShown: boolean, play: (name: string) => boolean): TemplateResult {
  const field = html`${boardText.typedMove}
    <input required autocapitalize="off" spellcheck="false">`;
  return entry(isShown ? "" : "sr", boardText.playButton, field, play);
}

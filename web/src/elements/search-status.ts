import { html, nothing, type TemplateResult } from "lit";
import type { Inquiry, Progress } from "../state/inquiry.ts";
import { commonText } from "../text/common.ts";
import { currentLanguage } from "../text/language.ts";

/** What `statusOf` needs of an `Inquiry`, or of a store that speaks for several. */
export type Searching = Pick<Inquiry, "progress" | "stop" | "goOn">;

/**
 * A search's progress with a button to stop it, or why it stalled with a button to go on.
 * It is one button in both states, so that it keeps the focus.
 */
export function statusOf(search: Searching): TemplateResult | typeof nothing {
  const { progress } = search;
  if (!progress) return nothing;
  const { stall } = progress;
  const press = (): void => (stall ? search.goOn() : search.stop());
  const button = html`<button @click=${press}>${stall ? commonText.goOn : commonText.stop}</button>`;
  return html`<span class="searching note" part="progress">
    ${stall ? commonText[stall] : meter(progress)}
    ${!stall || stall === "out-of-time" ? button : nothing}</span>`;
}

function meter({ nodes, fraction }: Progress): TemplateResult {
  if (fraction !== null)
    return html`<progress aria-label=${commonText.searching} value=${fraction}></progress>`;
  const amount = nodes.toLocaleString(currentLanguage(), { notation: "compact" });
  return html`<span class="spinner"></span>${nodes ? commonText.searched({ amount }) : commonText.searching}`;
}

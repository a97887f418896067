import { html, nothing, type TemplateResult } from "lit";
import type { Inquiry, Stall } from "../state/inquiry.ts";
import { commonText } from "../text/common.ts";
import { currentLanguage } from "../text/language.ts";

export type { Stall };

/**
 * A search's progress with a button to stop it, or why it stalled with a button to go on.
 * It is one button in both states, so that it keeps the focus.
 */
export function searchStatus(
  stall: Stall | null | undefined,
  progress: unknown,
  press: () => void,
): TemplateResult {
  const button = html`<button @click=${press}>${stall ? commonText.goOn : commonText.stop}</button>`;
  return html`<span class="searching note" part="progress">
    ${stall ? commonText[stall] : progress}
    ${!stall || stall === "out-of-time" ? button : nothing}</span>`;
}

export function spinner(nodes = 0): TemplateResult {
  const amount = nodes.toLocaleString(currentLanguage(), { notation: "compact" });
  return html`<span class="spinner"></span>${nodes ? commonText.searched({ amount }) : commonText.searching}`;
}

/** What `searchStatus` needs of an `Inquiry`, or of a store that speaks for several. */
export type Searching = Pick<Inquiry, "progress" | "stop" | "goOn">;

/** The status of a search, or nothing while there is none worth showing. */
export function statusOf(search: Searching): TemplateResult | typeof nothing {
  const { progress } = search;
  if (!progress) return nothing;
  const { stall, nodes, fraction } = progress;
  const meter =
    fraction === null
      ? spinner(nodes)
      : html`<progress aria-label=${commonText.searching} value=${fraction}></progress>`;
  return searchStatus(stall, meter, () => (stall ? search.goOn() : search.stop()));
}

import { html, type TemplateResult } from "lit";
import { currentLanguage } from "../text/language.ts";
import { woven } from "../text/messages.ts";
import { OFFERED } from "../text/offered.ts";
import { pageText as text } from "../text/page.ts";
import { languageChoice } from "./language/loading.ts";
import type { PlaygroundState } from "./state/playground.ts";
import { icons } from "./ui/icons.ts";
import { menu } from "./ui/menu.ts";

export function languageMenu(page: PlaygroundState): TemplateResult {
  const choices = Object.entries(OFFERED).map(([tag, name]) => {
    const choose = (): void => {
      languageChoice.write(tag);
      page.setLanguage(tag);
    };
    return html`<button class="quiet" lang=${tag} aria-current=${tag === currentLanguage()} @click=${choose}>${name}</button>`;
  });
  const folder = html`<code>web/languages/</code>`;
  const note = html`<p class="note">${text.translatedByModel} ${woven(text.howToCorrect, { folder })}</p>`;
  const label = html`${icons.globe}<span class="sr">${text.language}</span>`;
  return menu(label, [choices, note], "quiet language");
}

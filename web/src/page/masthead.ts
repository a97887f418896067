import { html, type TemplateResult } from "lit";
import { languageField } from "../text/offered.ts";
import { pageText } from "../text/page.ts";
import { languageMenu } from "./language-menu.ts";
import type { PlaygroundState } from "./state/playground.ts";
import { isDark, toggleTheme } from "./theme-switch.ts";
import { icons } from "./ui/icons.ts";
import { menu } from "./ui/menu.ts";

const TABS = ["play", "practice", "lab"] as const;
const LESSONS = ["nim-chomp", "cram", "sprague-grundy", "gallery"] as const;

export function masthead(page: PlaygroundState, redraw: () => void): TemplateResult {
  const tab = (view: (typeof TABS)[number]): TemplateResult => {
    const open = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      page.showView(view);
    };
    return html`<a href="#${view}" aria-current=${page.view === view ? "page" : "false"} @click=${open}>${pageText[view]}</a>`;
  };
  const switchTheme = (): void => {
    toggleTheme();
    redraw();
  };
  const { lang } = languageField();
  const lessons = LESSONS.map((name) => {
    // The gallery is a manual for authors, and is in English only.
    const file = lang && name !== "gallery" ? `${name}.${lang}` : name;
    return html`<a href="lessons/${file}.html">${pageText[name]}</a>`;
  });
  return html`<header class="masthead">
    <h1 class="name"><img src="icon.svg" alt="">${pageText.name}</h1>
    <nav aria-label=${pageText.navigation}>${TABS.map(tab)}${menu(pageText.learn, lessons, "learn")}</nav>
    ${languageMenu(page)}
    <button class="quiet theme" aria-label=${pageText.darkTheme} title=${pageText.darkTheme}
      aria-pressed=${isDark()} @click=${switchTheme}>${icons.moon}</button>
  </header>`;
}

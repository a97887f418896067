import { html, type TemplateResult } from "lit";
import { pageText } from "../text/page.ts";
import { icons } from "./icons.ts";
import type { Settings } from "./link.ts";
import type { Playground } from "./playground.ts";
import { isDark, toggleTheme } from "./theme-switch.ts";

export function masthead(page: Playground): TemplateResult {
  const tab = ([view, name]: [string, string]): TemplateResult => {
    const open = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      page.showView(view as Settings["view"]);
    };
    return html`<a href="#${view}" aria-current=${page.settings.view === view ? "page" : "false"} @click=${open}>${name}</a>`;
  };
  const switchTheme = (): void => {
    toggleTheme();
    page.render();
  };
  return html`<header class="masthead">
    <h1 class="name"><img src="icon.svg" alt="">${pageText.name}</h1>
    <nav aria-label=${pageText.navigation}>
      ${Object.entries(pageText.views).map(tab)}
      <button class="learn" popovertarget="lessons">${pageText.learn}</button>
      <div id="lessons" popover>
        ${Object.entries(pageText.lessons).map(([file, title]) => html`<a href="lessons/${file}.html">${title}</a>`)}
      </div>
    </nav>
    <button class="quiet theme" aria-label=${pageText.darkTheme} title=${pageText.darkTheme}
      aria-pressed=${isDark()} @click=${switchTheme}>${icons.moon}</button>
  </header>`;
}

/** The entry of the playground. It runs before the first paint, which so has the right theme. */

import { messageOf } from "../text/failure.ts";
import { browsersLanguage, chosenLanguage, linkedLanguage, switchTo } from "./language/loading.ts";
import "../script.ts";
import "../styles/page.css";
import { html, render } from "lit";
import { ready } from "../engine/index.ts";
import { Playground } from "./playground.ts";
import { applyTheme } from "./theme-switch.ts";

let playground: Playground | undefined;
applyTheme(() => playground?.redraw());

const spoken = switchTo(linkedLanguage() ?? chosenLanguage() ?? browsersLanguage());

document.addEventListener("DOMContentLoaded", async () => {
  await spoken;
  try {
    await ready();
    playground = new Playground();
  } catch (error) {
    render(html`<main><p class="error" role="alert">${messageOf(error)}</p></main>`, document.body);
  }
});

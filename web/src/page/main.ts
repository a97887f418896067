/** The entry of the playground. It runs before the first paint, which so has the right theme. */

import "../script.ts";
import "../styles/page.css";
import { html, render } from "lit";
import { ready } from "../engine/index.ts";
import { Playground } from "./playground.ts";
import { applyTheme } from "./theme-switch.ts";

let playground: Playground | undefined;
applyTheme(() => playground?.redraw());

document.addEventListener("DOMContentLoaded", async () => {
  try {
    await ready();
    playground = new Playground();
  } catch (error) {
    render(
      html`<main><p class="error" role="alert">${(error as Error).message}</p></main>`,
      document.body,
    );
  }
});

/** The entry of the lessons' own script. It runs before the first paint, and takes up the playground's theme. */

import { themeChoice } from "./theme-choice.ts";

const { classList } = document.documentElement;

function follow(): void {
  const chosen = themeChoice.read();
  for (const theme of ["light", "dark"]) classList.toggle(theme, theme === chosen);
}

classList.add("scripted");
follow();
// The theme may be changed in another tab, or before Back returns to this page.
addEventListener("storage", follow);
addEventListener("pageshow", follow);

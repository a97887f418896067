/** Light or dark: as the system has it, until the reader chooses. */

import { controls, theme } from "../elements/theme.ts";
import { themeChoice } from "./theme-choice.ts";

const root = document.documentElement;

export function isDark(): boolean {
  return root.classList.contains("dark");
}

export function toggleTheme(): void {
  root.classList.toggle("dark");
  themeChoice.write(isDark() ? "dark" : "light");
}

/** Gives the page the same palette and controls as the elements. */
export function applyTheme(onChange: () => void): void {
  document.adoptedStyleSheets = [theme, controls].flatMap(({ styleSheet }) => styleSheet ?? []);
  const system = matchMedia("(prefers-color-scheme: dark)");
  const follow = (): void => {
    const chosen = themeChoice.read();
    root.classList.toggle("dark", chosen ? chosen === "dark" : system.matches);
  };
  follow();
  system.addEventListener("change", () => {
    follow();
    onChange();
  });
}

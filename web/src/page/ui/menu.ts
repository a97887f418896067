import { html, type TemplateResult } from "lit";

const OPEN = ".menu > [aria-expanded=true]";

/** A button that unfolds links or buttons. */
export function menu(label: unknown, entries: unknown, classes: string): TemplateResult {
  const toggle = ({ currentTarget }: Event): void => {
    const button = currentTarget as Element;
    button.setAttribute("aria-expanded", `${!button.matches(OPEN)}`);
  };
  return html`<div class="menu"><button class=${classes} aria-expanded="false" @click=${toggle}>${label}</button>
    <div class="entries">${entries}</div></div>`;
}

/** Folds an open menu on Escape, on a choice, and when a click or the focus lands elsewhere. */
export function foldMenusOnLeaving(): void {
  const fold = (event: Event): void => {
    const isEscape = (event as KeyboardEvent).key === "Escape";
    if (event.type === "keydown" && !isEscape) return;
    for (const button of document.querySelectorAll<HTMLElement>(OPEN)) {
      const isInside = button.parentElement?.contains(event.target as Node);
      const isChoice = event.type === "click" && !button.contains(event.target as Node);
      if (isInside && !isEscape && !isChoice) continue;
      button.setAttribute("aria-expanded", "false");
      if (isInside) button.focus();
      if (isEscape) event.preventDefault();
    }
  };
  for (const type of ["click", "focusin", "keydown"]) document.addEventListener(type, fold);
}

/**
 * Exports are traced from the very markup and styles that the page shows, so the two cannot drift
 * apart. They are laid out apart from the page, to be the same whatever its theme and size.
 */

import { type CSSResult, css, html, render } from "lit";
import { controls, theme } from "../../elements/theme.ts";
import { pictureStyles } from "../../picture/live.ts";
import type { Drawing } from "./drawing.ts";
import { traceHtml } from "./trace-html.ts";

const studioStyles = css`
  :host {
    position: fixed; top: 0; left: 0; direction: ltr; forced-color-adjust: none;
    --nimlab-paper: #fff; --nimlab-font-size: 16px;
  }
  .backdrop { display: flex; align-items: center; gap: 32px; width: max-content; padding: 6px; }
  .backdrop > .sheet { width: 640px; min-width: min-content; grid-template-columns: auto; }
  .sheet .scroller { overflow: visible; }
  .screen-only, .sr { display: none !important; }
  .edge.near { stroke: var(--grid); }
  .move.near { fill: var(--muted); }
`;

/** The elements' styles, less all that depends on the reader's device and preferences. */
function fixedStyles(own: CSSResult[]): CSSStyleSheet {
  const rules = [theme, controls, pictureStyles, ...own, studioStyles]
    .flatMap(({ styleSheet }) => [...(styleSheet?.cssRules ?? [])])
    .filter((rule) => !(rule instanceof CSSMediaRule));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules.map(({ cssText }) => cssText).join(""));
  return sheet;
}

/** Draws templates or nodes side by side. They are gone again before the page is next painted. */
export function draw(title: string, content: unknown, ...styles: CSSResult[]): Drawing {
  const studio = document.createElement("div");
  const root = studio.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [fixedStyles(styles)];
  render(html`<div class="scheme"><div class="backdrop">${content}</div></div>`, root);
  document.body.append(studio);
  try {
    const backdrop = root.querySelector(".backdrop") as Element;
    const { width, height } = backdrop.getBoundingClientRect();
    return { title, width, height, shapes: traceHtml(backdrop) };
  } finally {
    studio.remove();
  }
}

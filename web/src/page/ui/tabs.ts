import { css, html, type TemplateResult } from "lit";

export const tabStyles = css`
  .tabs { display: flex; flex-wrap: wrap; gap: 0.4em; }
  .tabs button { min-height: 2.3em; background: none; border-color: var(--line); border-radius: 2em; }
  .tabs button[aria-pressed="true"], .tabs button[aria-pressed="true"]:hover:enabled {
    color: var(--paper); background: var(--ink); border-color: var(--ink);
  }
  @media (max-width: 480px) {
    .tabs { gap: 0.3em; }
    .tabs button { padding-inline: 0.65em; font-size: 0.8em; }
  }
`;

/** A row of buttons of which one is chosen. */
export function tabs<Key>(
  label: string,
  choices: [Key, string][],
  chosen: Key,
  choose: (key: Key) => void,
): TemplateResult {
  return html`<div class="tabs screen-only" role="group" aria-label=${label}>${choices.map(
    ([key, name]) =>
      html`<button aria-pressed=${key === chosen} @click=${() => choose(key)}>${name}</button>`,
  )}</div>`;
}

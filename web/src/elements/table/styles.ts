import { css, unsafeCSS } from "lit";
import { cssColour } from "../../picture/inks.ts";
import { styleOf } from "../../picture/roles.ts";

/** The cells of a sequence are no picture, but take their tints from its palette. */
const TINTS = [0, 1, 2, 3, 4, 5].map(
  (tint) => `.tint-${tint}{--tone:${cssColour(styleOf(`tint-${tint}`).tone ?? "none")}}`,
);

export const tableStyles = css`
  .sheet { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em; }
  .caption { margin: 0; font: 1.06em / 1.45 var(--serif); }
  /* A shadow says that more lies to the right, and a cover that scrolls along hides it at the end. */
  .scroller {
    position: relative; overflow-x: auto;
    background: linear-gradient(var(--paper) 0 0) 100% / 1em local no-repeat, linear-gradient(90deg, #0000, var(--grid)) 100% / 0.6em no-repeat var(--paper);
  }
  table { width: 100%; border-collapse: collapse; border-block: 2px solid var(--ink); font: inherit; color: inherit; }
  thead { border-bottom: 1px solid var(--ink); }
  th { padding: 0.35em 0.5em; font-size: 0.8em; font-weight: 400; color: var(--muted); }
  tr > :first-child { position: sticky; left: 0; z-index: 1; width: 1%; text-align: end; background: var(--paper); }
  td { padding: 0; }
  td > button.entry { display: flex; }
  tbody tr + tr { border-top: 1px solid var(--line); }

  button.entry {
    flex-direction: column; gap: 0.2em; width: 100%; min-width: 2.6em; padding: 0.3em 0.25em;
    font-size: 1em; font-variant-numeric: tabular-nums; white-space: nowrap;
    background: none; border: 0; border-radius: 0; outline-offset: -2px; transition: none;
  }
  button.entry.P { font-weight: 700; background: color-mix(in srgb, var(--win) 18%, transparent); }
  .entry small { font-size: 0.75em; font-weight: 400; color: var(--muted); }
  .entry.P small { color: inherit; }
  .cited { font-style: italic; color: var(--muted); }
  small.cited { margin-inline-start: 0.25em; }
  .unknown { color: var(--muted); }
  [data-letter]::after { content: attr(data-letter); font-size: 0.6em; font-weight: 400; line-height: 0; vertical-align: 0.7em; }
  .legend { display: flex; flex-wrap: wrap; gap: 0 1.4em; }
  .legend b { font-weight: 400; color: var(--ink); }

  button.several { box-shadow: inset 0 0 0 2px var(--accent); border-radius: 0.4em; }
  .bites { display: block; line-height: 1.1; }

  .dense th { padding: 0.3em 0.1em; font-size: 0.65em; }
  .dense tr > :first-child { padding-inline-end: 0.6em; }
  .dense tbody tr + tr { border: 0; }
  .dense button.entry { contain: strict; min-width: 16px; min-height: 24px; padding: 0; font-size: 0.75em; }
  .dense.wide button.entry { contain: none; padding: 0 2px; }
  .dense button.entry:not(:hover) { background: color-mix(in srgb, var(--tone, transparent) 36%, transparent); }
  ${unsafeCSS(TINTS.join(""))}
  .sequence [data-letter]::after { content: none; }
  button.entry.exception { border: 2px solid var(--ink); border-radius: 50%; }

  .atlas { max-height: 34em; overflow-y: auto; border-block: 2px solid var(--ink); }
  .shelf { display: grid; grid-template-columns: 3.6em 1fr; padding-block: 0.4em; }
  .shelf svg { --cell-small: color-mix(in srgb, var(--sand) 45%, var(--paper)); }
  .shelf + .shelf { border-top: 1px solid var(--line); }
  .shelf > div { display: grid; grid-template-columns: repeat(auto-fill, minmax(5.4em, 1fr)); gap: 2px; }
  .shelf .entry { justify-content: end; padding-block: 0.5em 0.2em; border-radius: 0.4em; }

  .plot svg { display: block; }
  .target { cursor: pointer; }
  .target rect { pointer-events: all; }
  .target circle { pointer-events: none; }
  @media (hover: hover) { .target:hover circle { stroke: var(--accent); stroke-width: 2; } }
  .triples {
    display: grid; grid-template-columns: repeat(auto-fill, minmax(9.2em, 1fr));
    margin: 0; padding: 0; list-style: none; border-block: 2px solid var(--ink);
  }
  .triples.long { grid-template-columns: repeat(auto-fill, minmax(min(11.5em, 50%), 1fr)); }
  .triples.long button.entry { white-space: normal; }
  .triples button.entry { gap: 0; font-size: 0.875em; line-height: 1.3; }
  .triples button.repeating { background: var(--panel); }

  progress { width: 8em; accent-color: var(--accent); }
  .footer > button, .opened > .row > button { margin-inline-start: auto; }
  .opened { margin-top: 0.5em; padding-top: 0.5em; border-top: 1px solid var(--line); outline: 0; }
  .opened > .row { flex-wrap: nowrap; }
  @media print {
    .atlas { max-height: none; }
    .scroller { overflow: visible; }
    button.entry, .dense button.entry { min-width: 0; }
  }
`;

import { css } from "lit";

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
  tr > :first-child { width: 1%; text-align: end; }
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
  .theorem::after, .book::after { content: "T"; font-size: 0.6em; font-weight: 400; line-height: 0; vertical-align: 0.7em; }
  .book::after { content: "B"; }
  .legend { display: flex; flex-wrap: wrap; gap: 0 1.4em; }
  .legend b { font-weight: 400; color: var(--ink); }

  .sketch { width: 2.7em; overflow: visible; fill: var(--chocolate); forced-color-adjust: none; }
  .sketch .bite { fill: var(--wood); opacity: 0.75; }
  button.several { box-shadow: inset 0 0 0 2px var(--accent); border-radius: 0.4em; }
  .bites { display: block; line-height: 1.1; }

  .dense th { padding: 0.3em 0.1em; font-size: 0.65em; }
  .dense tr > :first-child { padding-inline-end: 0.6em; }
  .dense tbody tr + tr { border: 0; }
  .dense button.entry { contain: strict; min-width: 24px; min-height: 24px; padding: 0; font-size: 0.75em; }
  .dense button.entry:not(:hover) { background: color-mix(in srgb, var(--tone, transparent) 36%, transparent); }
  .sheet:has(.dense) .theorem::after { content: none; }
  button.entry.exception { border: 2px solid var(--ink); border-radius: 50%; }

  .atlas { max-height: 34em; overflow-y: auto; border-block: 2px solid var(--ink); }
  .shelf { display: grid; grid-template-columns: 3.6em 1fr; padding-block: 0.4em; }
  .shelf svg { max-width: 100%; --cell-small: color-mix(in srgb, var(--sand) 45%, var(--paper)); }
  .shelf + .shelf { border-top: 1px solid var(--line); }
  .shelf > div { display: grid; grid-template-columns: repeat(auto-fill, minmax(5.4em, 1fr)); gap: 2px; }
  .shelf .entry { justify-content: end; padding-block: 0.5em 0.2em; border-radius: 0.4em; }

  .plot { height: 15em; padding: 1.6em 0.5em 2.3em 2.8em; }
  .close-up .plot { height: 9em; }
  .plot > svg { display: block; width: 100%; height: 100%; overflow: visible; cursor: pointer; forced-color-adjust: none; }
  .plot text { font-size: 0.75em; fill: var(--muted); text-anchor: middle; dominant-baseline: central; direction: ltr; }
  .plot .end { text-anchor: end; }
  .plot .axis { font: italic 0.9em var(--serif); fill: var(--ink); }
  .plot line { stroke: var(--line); }
  .plot rect { fill: var(--panel); }
  .plot path { stroke: var(--ink); stroke-width: 6; stroke-linecap: round; vector-effect: non-scaling-stroke; }
  .crowded path { stroke-width: 2.5; }
  .plot .repeating { stroke: var(--accent); }
  .plot circle { fill: none; stroke-width: 2; }
  @media (hover: hover) { .plot > svg:hover circle[cx] { stroke: var(--accent); } }
  .triples {
    display: grid; grid-template-columns: repeat(auto-fill, minmax(9.2em, 1fr));
    margin: 0; padding: 0; list-style: none; border-block: 2px solid var(--ink);
  }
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
    .sketch { width: 2em; }
  }
`;

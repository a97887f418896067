import { css } from "lit";

export const treeStyles = css`
  .tree { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.4em; position: relative; }
  p { margin: 0; overflow-wrap: anywhere; }
  .zoom { display: flex; margin-inline-start: auto; }
  [part="toolbar"] { column-gap: 0.35em; }
  [part="toolbar"] :is(select, button.quiet) { padding-inline: 0.35em; }
  .options label { display: grid; }
  .canvas { --height: var(--nimlab-tree-height, 42em); overflow: auto; max-height: var(--height); direction: ltr; user-select: none; scrollbar-width: thin; }
  /* It shrinks to fit the height. Where even the least size would not fit, shrinking gains nothing. */
  .canvas > svg {
    --fit: (var(--height) - 1px) * var(--aspect);
    width: clamp(var(--least), min(100%, max(var(--fit), min(var(--least) * 1.3, (var(--least) - var(--fit)) * 99))), var(--most));
    display: block; margin: auto; forced-color-adjust: none;
  }
  .move, .node > text { font-size: 12px; fill: var(--ink); text-anchor: middle; dominant-baseline: central; }
  .edge { fill: none; stroke: var(--grid); stroke-width: 1.2; }
  .edge.near { stroke: var(--ink); }
  .edge.winning { stroke: var(--win); stroke-width: 2.2; }
  .move { fill: var(--muted); }
  .move.near { fill: var(--ink); }
  .move.winning { fill: var(--win); font-weight: 700; }
  .node { cursor: pointer; outline: none; }
  .card { fill: var(--paper); stroke: var(--grid); }
  .node > .caption { font-size: 13px; font-weight: 600; white-space: pre; }
  .P .card { fill: color-mix(in srgb, var(--win) 14%, var(--paper)); stroke: var(--win); stroke-width: 1.5; }
  .P > .caption { fill: var(--win); }
  .more .card { stroke: var(--muted); stroke-dasharray: 3 3; }
  .node:hover .card { stroke: var(--ink); }
  @media screen {
    .marked [aria-selected="true"] .card, .node:focus .card { stroke: var(--accent); stroke-width: 2.5; }
    .node:focus-visible .card { stroke-width: 4.5; }
  }
  .knob { fill: var(--paper); stroke: var(--muted); }
  .knob path { stroke-width: 1.3; }
  .knob .reach { fill: transparent; stroke: none; }
  [aria-expanded="true"]:not(:hover, :focus) .knob { opacity: 0; }

  .details { display: grid; gap: 0.4em; align-content: start; min-height: 5em; padding: 0.6em 0.9em; background: var(--panel); border-radius: 0.6em; }
  .details > p { font-family: var(--serif); }
  .details .line { flex: 1; font-weight: 600; font-size: 0.9em; }
  .details button { min-height: 2.2em; }
  .details input { width: 5em; }
  button.answer { min-width: 3em; }
  .right, .wrong { padding-inline-start: 0.7em; border-inline-start: 3px solid var(--win); }
  .wrong { border-color: var(--red); }
  .mex { display: flex; flex-wrap: wrap; gap: 0.4em; margin: 0; padding: 0; list-style: none; }
  .mex li { display: grid; justify-items: center; align-content: start; min-width: 2.7em; font-size: 0.75em; color: var(--muted); }
  .mex b { width: 1.9em; font: 1.35em / 1.8 var(--serif); text-align: center; border: 1px solid transparent; border-radius: 50%; }
  .taken b { color: var(--ink); background: var(--paper); border-color: var(--grid); }
  .mex .gap { color: var(--accent); font-weight: 600; }
  .gap b { font-weight: 700; border: 1px dashed; }
  @media print {
    .canvas { max-height: none; overflow: visible; }
    .canvas > svg { width: min(100%, var(--most)); max-height: 22cm; }
  }
`;

import { css } from "lit";

/** Where the element's height is limited, the stage alone gives way, so the controls stay in view. */
export const treeStyles = css`
  :host(:not([hidden])) { display: flex; flex-direction: column; max-width: 100%; }
  .tree { --height: var(--nimlab-tree-height, 42em); position: relative; display: flex; flex-direction: column; gap: 0.4em; flex: auto; min-height: 0; }
  .tree.interactive { max-height: max(24em, 100svh - 1em); scroll-margin: 0.4em; }
  .tree.plain { --height: var(--nimlab-tree-height, 80em); }
  .tree.fit { --height: var(--nimlab-tree-height, 9999em); }
  .tree > * { flex: none; }
  p { margin: 0; overflow-wrap: anywhere; }
  dialog { width: 100%; height: 100%; max-width: none; max-height: none; padding: 0.6em; border: 0; color: inherit; background: var(--paper); }
  dialog > .tree.tree { --height: 100%; height: 100%; max-height: none; }
  dialog .stage { flex-grow: 1; }

  [part="toolbar"] { gap: 0.2em; flex-wrap: nowrap; }
  [part="toolbar"] label { min-width: 0; }
  [part="toolbar"] :is(select, button.quiet) { padding-inline: 0.35em; }
  .zoom { display: flex; margin-inline-start: auto; }
  .options label { display: grid; }

  .sizer { display: grid; grid-template-columns: minmax(min(var(--wanted), 17em), var(--wanted)); margin-bottom: -0.4em; }
  .tree > .stage { contain: inline-size; display: flex; flex-shrink: 1; min-height: 3em; max-height: var(--height); }
  .stage.probe, .stage.split { height: var(--height); }
  .canvas { display: grid; flex: 1; min-width: 0; min-height: 0; overflow: auto; touch-action: pan-x pan-y; scrollbar-width: thin; }
  .canvas > svg, .close-up > svg { display: block; margin: auto; }
  .split { gap: 0.4em; }
  .split > .canvas { background: var(--panel); border-radius: 0.6em; }
  .close-up { display: grid; flex: 2; min-width: 0; min-height: 0; contain: size; }
  .split > .canvas { contain: size; }
  .stacked { flex-direction: column; }
  .stacked > .close-up { flex: 4.5; }

  .node, .name { cursor: pointer; outline: none; }
  .face { pointer-events: none; }
  .node .reach { fill: transparent; }
  @media screen {
    .interactive .knobbed .loose-ends { display: none; }
    .node:hover .reach { stroke: var(--ink); }
    .marked .selected .reach, .node:focus .reach { stroke: var(--accent); stroke-width: 3.5; }
    .node:focus-visible .reach { stroke-width: 6; }
  }
  .knob { fill: var(--paper); stroke: var(--muted); }
  .knob path { stroke-width: 1.3; }
  .knob .around { fill: transparent; stroke: none; }
  :is([aria-expanded="true"], .plain .node):not(:hover, :focus) .knob, .node:not(:hover, :focus) .shy { opacity: 0; }

  .legend { font-size: 0.8em; }
  .details { display: grid; gap: 0.3em; align-content: start; padding: 0.5em 0.8em; background: var(--panel); border-radius: 0.6em; }
  .details > p { font-family: var(--serif); line-height: 1.35; }
  .details button { min-height: 2.2em; }
  .details input { width: 4.5em; }
  /* A height that stays keeps the buttons under the finger. */
  .details.steady { height: 8.6em; overflow: auto; scrollbar-width: thin; }
  .head { gap: 0 0.5em; }
  .actions { gap: 0.2em; margin-inline-start: auto; }
  .trail { display: flex; flex-wrap: wrap; align-items: center; font-size: 0.95em; color: var(--muted); }
  .trail button.quiet { min-height: 1.9em; padding: 0 0.3em; }
  .trail [aria-current] { font-weight: 600; }
  .trail .icon { width: 0.7em; }
  .bearings { flex-wrap: nowrap; }
  .progress { margin-inline-start: auto; white-space: nowrap; }
  .digits { display: flex; flex-basis: 100%; gap: 2px; }
  .digits button { flex: 0 1 2.6em; min-width: 0; padding: 0; }
  .narrow .ask { flex: 1 1 10em; }
  .ask { display: flex; align-items: center; gap: 0.5em; line-height: 1.2; }
  button.answer { min-width: 3em; }
  .right, .wrong { padding-inline-start: 0.7em; border-inline-start: 3px solid var(--win); }
  .wrong { border-color: var(--red); }
  .mex { display: flex; flex-wrap: wrap; gap: 0.4em; margin: 0; padding: 0; list-style: none; }
  .mex li { display: grid; justify-items: center; align-content: start; min-width: 2.7em; font-size: 0.75em; line-height: 1.25; color: var(--muted); }
  .mex b { width: 1.9em; font: 1.25em / 1.8 var(--serif); text-align: center; border: 1px solid transparent; border-radius: 50%; }
  .taken b { color: var(--ink); background: var(--paper); border-color: var(--grid); }
  .mex .gap { color: var(--accent); font-weight: 600; }
  .gap b { font-weight: 700; border: 1px dashed; }
  .steady .taken span, .narrow .split ~ * .mex span { display: none; }
  .narrow .mex { gap: 0.15em; }
  .narrow .mex li { min-width: 0; font-size: 0.65em; }
  .narrow [part="toolbar"] { font-size: 0.92em; }
  .narrow .details.steady { height: 9.8em; }
  .narrow .details > p { font-size: 0.92em; }
  .narrow .details .row { gap: 0.3em; }

  @media screen and (max-height: 500px) {
    .legend, .steady .mex { display: none; }
    .details.steady { height: 7.4em; }
  }
  @media print {
    :host, .tree.tree, .tree > .stage { display: block !important; height: auto !important; max-height: none !important; }
    .canvas { overflow: visible; }
    .canvas > svg { max-width: 100%; height: auto; max-height: 22cm; }
  }
`;

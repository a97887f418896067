import { css, unsafeCSS } from "lit";
import { inkProperties } from "../picture/inks.ts";

/**
 * The palette. Each public `--nimlab-*` property is read once, into a short private one.
 * `.scheme` is the wrapper inside every element, which a host's stylesheet cannot reach.
 */
export const theme = css`
  :host { display: block; unicode-bidi: isolate; }
  :host(:dir(rtl)) slot { direction: rtl; }
  :host([hidden]) { display: none; }
  *, ::before, ::after { box-sizing: border-box; }
  .scheme {
    display: contents;
    ${unsafeCSS(inkProperties("light"))}
    --sans: var(--nimlab-font, system-ui, sans-serif);
    --serif: var(--nimlab-serif, Charter, "Bitstream Charter", "Iowan Old Style", Georgia, "Noto Serif", serif);
    /* Read where nothing may have set them, so a page's own of the same name must not reach in. */
    --tone: initial; --share: 1; --height-share: 1;
    color: var(--ink);
    font: 400 var(--nimlab-font-size, 16px) / 1.45 var(--sans);
    letter-spacing: normal;
    word-spacing: normal;
    /* Sentences run as their language does, and rows of controls as the page does. */
    --reading: ltr; --controls: var(--reading); --facing: 1;
    direction: var(--reading);
    text-align: start;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
  }
  .scheme[dir="rtl"] { --reading: rtl; --facing: -1; }
  .scheme.mirrored { --controls: rtl; --facing: -1; }
  @media screen {
    .scheme:where(.dark) { ${unsafeCSS(inkProperties("dark"))} }
  }
  @media (forced-colors: active) {
    .scheme {
      --ink: CanvasText; --muted: CanvasText; --paper: Canvas; --panel: Canvas; --cell: Canvas;
      --line: GrayText; --grid: CanvasText; --accent: Highlight;
    }
  }
  @media print {
    :host { break-inside: avoid; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
  }
  @media (prefers-reduced-motion: reduce) {
    *, ::before, ::after { animation: none !important; transition: none !important; }
  }
`;

/** Buttons, fields and small print, the same in every element. */
export const controls = css`
  button, select, input, textarea {
    min-height: 2.5em; padding: 0.3em 0.8em; max-width: 100%;
    font: inherit; font-size: 0.9em; color: var(--ink);
    background: var(--paper); border: 1px solid var(--grid); border-radius: 0.45em;
  }
  input:is([type="checkbox"], [type="radio"], [type="range"]) { min-height: 1.5em; padding: 0; accent-color: var(--accent); }
  button {
    display: inline-flex; align-items: center; justify-content: center; gap: 0.4em;
    cursor: pointer; touch-action: manipulation; transition: background-color 0.12s;
  }
  button.quiet { background: none; border-color: transparent; padding-inline: 0.6em; }
  button:hover:enabled, button[aria-pressed="true"] { background: var(--panel); }
  button[aria-pressed="true"] { border-color: var(--ink); }
  button.primary, button.primary:hover:enabled { color: var(--paper); background: var(--ink); border-color: var(--ink); }
  button:disabled, button[aria-disabled="true"] { opacity: 0.4; cursor: default; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
  summary { cursor: pointer; }
  a { color: var(--accent); }
  .icon { width: 1.25em; height: 1.25em; flex: none; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; scale: var(--facing) 1; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em; }
  .row.screen-only, .moves { direction: var(--controls); }
  :where(.row.screen-only, .moves) > * { direction: var(--reading); }
  /* Boards, moves and binary digits read from the left in any language. */
  table, code, input, .scroll, .parts, .layout, .stage { direction: ltr; }
  .note { margin: 0; font-size: 0.875em; color: var(--muted); }
  .note.author { display: block; max-width: 26em; padding-inline-start: 0.6em; border-inline-start: 3px dotted var(--accent); }
  .error {
    display: block; margin: 0.5em 0; padding: 0.5em 0.8em; overflow-wrap: anywhere;
    color: var(--ink); background: var(--panel); border-inline-start: 3px solid var(--red);
  }
  .badge {
    display: inline-block; min-width: 1.7em; padding: 0 0.45em; text-align: center;
    font-size: 0.85em; font-weight: 600; border: 1px solid var(--muted); border-radius: 1em;
  }
  .badge.P { color: var(--paper); background: var(--win); border-color: var(--win); }
  .sr { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
  .searching { display: inline-flex; flex-wrap: wrap; align-items: center; gap: 0 0.6em; }
  .searching button { min-height: 1.9em; padding-block: 0; font-size: 1em; }
  .spinner {
    width: 0.9em; height: 0.9em; border: 2px solid var(--line); border-top-color: var(--accent);
    border-radius: 50%; animation: spin 0.9s linear infinite;
  }
  @keyframes spin { to { rotate: 1turn; } }
  @media (forced-colors: active) { button[aria-pressed="true"] { border-width: 3px; } }
  @media print { .searching, .screen-only { display: none !important; } }
`;

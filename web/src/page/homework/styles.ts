import { css } from "lit";

export const homeworkStyles = css`
  .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.8em; }
  .narrow { max-width: 48em; width: 100%; }
  h2 { margin: 0; font: 600 1.2em / 1.3 var(--serif); overflow-wrap: anywhere; }
  .stack > h2 { margin-top: 0.6em; font-size: 1.1em; }
  p { margin: 0; }
  .field { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.2em; font-size: 0.875em; font-weight: 600; }
  .field > * { font-size: 1.1em; font-weight: 400; }
  .fields { align-items: end; }
  .fields > button { min-height: 2.65em; }
  .wide { flex: 1 1 14em; min-width: 0; }
  textarea { resize: vertical; }
  input[type="file"] { padding: 0.4em; }
  .check { flex-wrap: nowrap; }
  .check .note { display: block; }
  .copyable textarea { font: 0.9em / 1.4 ui-monospace, monospace; }
  .copyable p { margin-top: 0.4em; }
  .end { margin-inline-start: auto; }
  details > .stack { margin-top: 0.6em; }

  .questions { margin: 0; padding: 0; list-style: none; border-block: 2px solid var(--ink); }
  .questions li { display: grid; grid-template-columns: 6.5em minmax(0, 1fr); gap: 0.8em; align-items: center; padding-block: 0.6em; }
  .questions li + li { border-top: 1px solid var(--line); }
  .questions .picture { display: block; margin: auto; width: auto; max-height: 5em; }
  .questions .stack { gap: 0.2em; }
  .questions .end { gap: 0; flex-wrap: nowrap; }
  .questions .note { overflow-wrap: anywhere; }
  @media (max-width: 480px) { .questions li { grid-template-columns: 4em minmax(0, 1fr); } }

  .drop { padding: 1em; border: 2px dashed var(--grid); border-radius: 0.6em; }
  .notes { max-height: 12em; margin: 0; padding: 0.5em 0.8em; overflow: auto; overflow-wrap: anywhere; background: var(--panel); border-inline-start: 3px solid var(--accent); }
  .notes ul { margin: 0; padding: 0; list-style: none; }
  .scroller { max-height: 70vh; overflow: auto; border-block: 2px solid var(--ink); }
  table { width: 100%; border-collapse: separate; border-spacing: 0; font-variant-numeric: tabular-nums; }
  th, td { padding: 0 0.5em; text-align: center; font-weight: 400; border-top: 1px solid var(--line); }
  th { position: sticky; padding-block: 0.3em; background: var(--paper); }
  thead th { top: 0; z-index: 1; font-size: 0.85em; border: 0; border-bottom: 1px solid var(--ink); }
  thead small { display: block; color: var(--muted); }
  tr > :first-child { left: 0; min-width: 6em; max-width: 14em; text-align: start; overflow-wrap: anywhere; unicode-bidi: isolate; }
  thead tr > :first-child { z-index: 2; }
  tfoot :is(th, td) { font-size: 0.85em; color: var(--muted); border-top-color: var(--ink); }
  td.mark { padding: 0; }
  button.entry { width: 100%; min-width: 3.2em; gap: 0.3em; white-space: nowrap; background: none; border: 0; border-radius: 0; outline-offset: -2px; }
  button.entry small { color: var(--muted); }
  button.right { background: var(--win-wash); }
  .replay { padding: 0.8em; border: 1px solid var(--line); border-radius: 0.6em; outline: 0; --nimlab-board-height: 40vh; }
  .replay nimlab-puzzle::part(controls) { display: none; }
  .replay nimlab-puzzle::part(card) { padding: 0; border: 0; }

  .paper { padding: 1.2em; border: 1px solid var(--line); }
  .paper header { align-items: end; justify-content: space-between; padding-bottom: 0.4em; border-bottom: 2px solid var(--ink); }
  .paper .intro { margin-top: 0.6em; white-space: pre-line; }
  .paper ol { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(17em, 100%), 1fr)); gap: 1.4em 2em; margin: 1em 0 0; padding: 0; list-style: none; }
  .paper li { display: flex; flex-direction: column; gap: 0.35em; break-inside: avoid; overflow-wrap: anywhere; }
  .paper .question { font: 1.05em / 1.35 var(--serif); }
  .paper .picture { margin: auto; max-height: 15em; }
  .blank { min-width: 14em; padding-top: 0.8em; color: var(--muted); border-bottom: 1px dotted; }
  @media print {
    :host { break-inside: auto; }
    .stack { display: block; }
    .paper { padding: 0; border: 0; }
    .paper + .paper { break-before: page; }
    .scroller { max-height: none; overflow: visible; }
  }
`;

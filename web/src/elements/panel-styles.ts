import { css } from "lit";

export const panelStyles = css`
  .panel { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.7em; padding: 0.3em 0.9em 0.8em; position: relative; font-family: var(--serif); }
  p, figure { margin: 0; overflow-wrap: anywhere; }
  button, .note, .badge, table, figcaption { font-family: var(--sans); }
  button { min-height: 2em; padding: 0 0.6em; }
  .boards { display: flex; justify-content: center; gap: 1.5em; text-align: center; }
  .boards figure { flex: 0 1 14em; min-width: 0; }
  .boards svg { max-height: 14em; }
  .steps { margin: 0; padding: 0 0 0 0.3em; list-style: none; border-inline-start: 2px solid var(--line); }
  .steps button { border-color: transparent; background: none; font: inherit; text-align: start; white-space: normal; overflow-wrap: anywhere; }
  .scroll { overflow-x: auto; }
  table { margin: auto; border-collapse: collapse; font-size: 0.9em; font-variant-numeric: tabular-nums; text-align: center; }
  th, td { padding: 0.15em 0.55em; white-space: nowrap; }
  th { font-size: 0.9em; font-weight: 400; color: var(--muted); }
  thead { border-bottom: 1px solid var(--line); }
  tfoot { border-top: 1px solid var(--ink); }
  tbody tr:hover { background: var(--panel); }
  .zero { color: var(--muted); }
  .one, .total { font-weight: 700; }
  .odd { background: color-mix(in srgb, var(--accent) 16%, transparent); }
  .odd small { display: block; margin-top: -0.4em; font-weight: 400; }
  .after { color: var(--win); font-weight: 600; text-align: start; }
  .total { text-align: center; }
  .window { display: flex; flex-wrap: wrap; justify-content: center; gap: 0.5em 0; margin: 0; font: 0.9em var(--sans); text-align: center; }
  .window dt { padding: 0.15em 0.6em; color: var(--muted); border-bottom: 1px solid var(--line); }
  .window dd { margin: 0.15em; font-weight: 700; }
  .shapes { display: flex; justify-content: center; align-items: center; gap: 0.6em; }
  .shapes svg { margin: 0; }
`;

import { css } from "lit";

export const gameStyles = css`
  .game { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.4em; position: relative;
    container-type: inline-size; contain-intrinsic-inline-size: 30em;
  }
  p { margin: 0; overflow-wrap: anywhere; }
  .side-1 { --side: var(--red); }
  .side-2 { --side: var(--blue); }

  .status { display: flex; flex-wrap: wrap; justify-content: center; align-items: center; gap: 0 1em; text-align: center; }
  .status:not(.sr) { min-height: 3.4em; }
  .status button { min-height: 1.9em; padding-block: 0; }
  .status .note { flex-basis: 100%; text-wrap: balance; }
  .headline { font: 600 1.35em / 1.4 var(--serif); }
  .disc {
    display: inline-block; width: 0.6em; height: 0.6em; margin-inline-end: 0.4em;
    background: var(--side); border-radius: 50%; forced-color-adjust: none;
  }

  .verdict, .toolbar, .moves, .panels { width: 100%; max-width: 40em; margin-inline: auto; }
  .verdict {
    display: flex; flex-wrap: wrap; align-items: center; align-content: center; gap: 0 1em;
    /* Room for a line of progress, so that nothing jumps when it comes or goes. */
    min-height: 4em; padding: 0.3em 0.9em; background: var(--panel); border-radius: 0.6em;
  }
  .sentence { flex: 1 1 14em; min-height: 1.35em; font: 1.1em / 1.35 var(--serif); text-wrap: balance; }
  .figures { display: flex; align-items: baseline; gap: 0.5em; min-height: 1.8em; }
  .grundy { min-width: 0.6em; font: 600 1.5em / 1.2 var(--serif); color: var(--ink); }
  .grundy small { font: italic 0.67em var(--serif); }
  .verdict > :is(.sum, .searching) { flex-basis: 100%; }
  /* Most answers come at once, and "not known" should not flash before them. */
  .waiting :is(.sentence, .grundy) { animation: wait 0.3s steps(1, end); }
  @keyframes wait { from { visibility: hidden; } to { visibility: hidden; } }
  button.link { display: flex; min-height: 1.5em; padding: 0; font: inherit; color: var(--accent); text-decoration: underline; background: none; border: 0; }
  .sum b { margin-inline-end: 0.5em; color: var(--ink); }

  .panels summary { padding: 0.4em 0.8em; font: 600 1.1em / 1.35 var(--serif); }

  .toolbar { justify-content: center; gap: 0.1em 0.2em; }
  .toolbar .next { flex-direction: row-reverse; }
  .moves {
    display: flex; flex-wrap: wrap; justify-content: center; gap: 2px; max-height: 7em;
    margin-block: 0; padding: 4px; overflow-y: auto; list-style: none;
  }
  .moves button { min-height: 2em; padding: 0 0.5em; font-size: 0.85em; }
  .moves b { color: var(--side); }
  .moves .ahead { color: var(--muted); font-style: italic; }
  .moves [aria-current="true"] { background: var(--panel); border-color: var(--grid); }
  @container (max-width: 30em) {
    .verdict.full { min-height: 5.4em; }
    .status:not(.sr) { min-height: 4.3em; align-content: start; }
    .status { column-gap: 0.6em; }
    .status button { padding-inline: 0.5em; font-size: 0.8em; }
    .headline { font-size: 1.2em; }
    .sentence { flex-basis: 8em; font-size: 1em; }
    .full .sentence { flex-basis: 100%; }
    .toolbar button { flex-direction: column; gap: 0; min-width: 4.2em; font-size: 0.8em; }
    .toolbar .next { flex-direction: column; }
    .toolbar .icon { width: 1.6em; height: 1.6em; }
  }
  /* The main thing on a phone that lies on its side: the words go beside the board. */
  @media screen and (max-height: 500px) and (min-width: 560px) and (max-width: 999px) {
    .main { grid-template: repeat(6, auto) 1fr / minmax(0, 1fr) minmax(0, 1fr); gap: 0.2em 1.2em; font-size: 0.9em; }
    .main > * { grid-column: 2; }
    .main > .table { grid-area: 1 / 1 / -1; align-self: start; position: sticky; top: 0; }
    .main .toolbar button { flex-direction: column; gap: 0; font-size: 0.85em; }
  }
`;

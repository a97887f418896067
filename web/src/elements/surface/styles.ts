import { css } from "lit";

export const surfaceStyles = css`
  :host { display: block; position: relative; }
  .parts { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0.6em 1em; --zoom: var(--nimlab-zoom, 1.5); }
  .part { flex: 1; min-width: 0; max-width: 100%; text-align: center; }
  .term { display: contents; }
  .sum { container-type: inline-size; contain-intrinsic-inline-size: 30em; gap: 0.6em; }
  .sum .term { display: flex; align-items: center; gap: 0.6em; max-width: 100%; }
  .sum .part { flex: 0 1 auto; }
  .sign { font-size: 1.6em; color: var(--muted); }
  .scroll { overflow-x: auto; padding: 6px; }
  svg.board {
    display: block; margin: auto; overflow: visible; border-radius: 4px;
    /* As large as fits, but never so small that a cell cannot be tapped. */
    width: clamp(var(--width) * 0.55, min(100%, var(--nimlab-board-height, 70vh) * var(--height-share) * var(--ratio)), var(--width) * var(--zoom));
    touch-action: manipulation; -webkit-tap-highlight-color: transparent;
  }
  /* The parts of a sum share one scale, at which they fit on one line if they can. */
  .sum svg.board { width: clamp(var(--width), (100cqw - var(--count) * 3em) * var(--share), var(--width) * var(--zoom)); }
  svg:focus:not(:focus-visible) { outline: 0; }
  svg.aimed { cursor: pointer; }
  /* They come and go under the pointer, and a press on one that goes would never become a click. */
  .mark, .label { pointer-events: none; }
  .domino:last-of-type, .last { animation: appear 0.25s ease-out; }
  @keyframes appear { from { opacity: 0; } }
  /* The players take turns, so a name for each starts the animation afresh. */
  @media (prefers-reduced-motion: no-preference) {
    .falling.red { animation: fall-red 0.6s ease-in; }
    .falling.blue { animation: fall-blue 0.6s ease-in; }
  }
  @keyframes fall-red { from { stroke-opacity: 1; } to { translate: 0 40px; } }
  @keyframes fall-blue { from { stroke-opacity: 1; } to { translate: 0 40px; } }
  .hint { min-height: 1.5em; text-align: center; }
  .refused { color: var(--ink); font-weight: 600; }
  .entry, .part > label { justify-content: center; margin-block: 0.3em; }
  input:not([type="range"]) { width: 9em; }
  input[type="range"] { flex: 0 1 20em; }
  /* Laid over the hint: if it took room, leaving it would move a button from under the pointer. */
  .entry.sr:focus-within { inset: auto 0 0; width: auto; height: auto; overflow: visible; clip-path: none; background: var(--paper); }
  @container (max-width: 30em) { .hint { min-height: 2.9em; } }
  @media print { svg.board { max-width: 100%; } }
`;

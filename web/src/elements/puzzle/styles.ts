import { css } from "lit";

export const puzzleStyles = css`
  /* The card can shrink to nothing, and beside a paragraph in a flex row it would. */
  :host { min-width: min(20em, 100%); }
  .card {
    display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.7em; padding: 1em;
    background: var(--paper); border: 1px solid var(--line); border-radius: 0.6em;
  }
  .prompt { margin: 0; font: 1.15em / 1.35 var(--serif); }
  .prompt ::slotted(*) { margin-block: 0; }
  .rules { margin-top: -0.6em; }
  .waiting { min-height: 14em; place-content: center; }
  .help { text-align: center; }
  .marked { justify-content: center; min-height: 2.2em; }
  button.chip { min-height: 2.2em; border-radius: 2em; opacity: 1; }
  .card > .picture {
    --zoom: var(--nimlab-zoom, 1.5);
    justify-self: center; zoom: var(--zoom); max-height: calc(var(--nimlab-board-height, 70vh) / var(--zoom));
  }
  .aside { display: flex; margin-inline-start: auto; }
  input[type="number"] { width: 5.5em; }
  .feedback { margin: 0; min-height: 1.45em; }
  .feedback:is(.right, .wrong) { padding-inline-start: 0.7em; border-inline-start: 3px solid var(--red); }
  .feedback.right { border-color: var(--win); }
  progress { width: 8em; }

  .candidates { display: grid; grid-template-columns: repeat(auto-fit, minmax(max(8em, var(--least)), 1fr)); gap: 0.6em; --least: 20%; }
  .candidates.six { --least: 26%; }
  .candidate {
    display: flex; flex-direction: column; gap: 0.4em; padding: 0.4em 0.6em 0.7em; cursor: pointer;
    border: 1px solid var(--line); border-radius: 0.45em;
  }
  .ticked { background: var(--panel); border-color: var(--ink); }
  .meant { outline: 2px dashed var(--accent); }
  .candidate .picture { margin: auto; max-height: 9em; }
  .candidate .cell { --cell: color-mix(in srgb, var(--sand) 35%, var(--paper)); }

  .layout { justify-self: center; max-width: 100%; border: 1px solid var(--grid); }
  .layout > div { display: flex; }
  .layout button.entry {
    position: relative; width: 3.4em; min-width: 0; min-height: 0; aspect-ratio: 1; padding: 0; opacity: 1;
    background: var(--cell); border: 0; border-radius: 0; box-shadow: inset 0 0 0 0.5px var(--grid);
  }
  .layout button.entry:focus-visible { z-index: 1; outline: 3px solid var(--ink); outline-offset: -1px; }
  .layout:not(.rebuilt) button.free { background: var(--line); }
  .half {
    position: absolute; inset: 3px; display: grid; place-items: center; font-weight: 600; border-radius: 0.5em;
    color: var(--ink); background: color-mix(in srgb, var(--tone) 42%, var(--paper)); forced-color-adjust: none;
  }
  .half-r { --tone: var(--red); }
  .half-b { --tone: var(--blue); }
  :is(.given, .rebuilt) .half { color: var(--paper); background: var(--tone); }
  .to-left { left: 0; border-top-left-radius: 0; border-bottom-left-radius: 0; }
  .to-right { right: 0; border-top-right-radius: 0; border-bottom-right-radius: 0; }
  .to-up { top: 0; border-top-left-radius: 0; border-top-right-radius: 0; }
  .to-down { bottom: 0; border-bottom-left-radius: 0; border-bottom-right-radius: 0; }
  .faulty::after { content: ""; position: absolute; inset: 1px; border: 2px dashed var(--ink); border-radius: 0.5em; }
  .question { gap: 0.3em 1.2em; }
  .question > span { flex: 0 1 12.5em; }
  @media (forced-colors: active) { .layout button.entry { border: 1px solid; } }
`;

import { css } from "lit";

export const sheetStyles = css`
  :host { break-inside: auto; }
  .bar { display: grid; gap: 0.5em; padding-block: 0.7em; }
  .head { margin-bottom: 1em; border-bottom: 2px solid var(--ink); }
  .foot { margin-top: 1em; border-top: 2px solid var(--ink); }
  .spread { justify-content: space-between; }
  input { width: 14em; font-size: 1em; }
  .steps { gap: 0.25em; }
  .steps button { min-width: 2.2em; min-height: 2.2em; padding: 0 0.5em; gap: 0.2em; font-size: 0.8em; border-radius: 2em; }
  .steps button.solved { color: var(--paper); background: var(--win); border-color: var(--win); }
  .steps button.missed { border-color: var(--red); }
`;

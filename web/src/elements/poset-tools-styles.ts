import { css } from "lit";

export const posetToolStyles = css`
  .twins { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0.5em 2em; }
  .twins > nimlab-surface { flex: 1 1 11em; min-width: 0; }
  .twins > .picture { margin: 0; }
  .order { justify-content: center; column-gap: 1.2em; text-align: center; }
  p.order { text-wrap: balance; width: 0; min-width: max(100%, 14em); }
  .order :is(button, select) { min-height: 2.1em; font-size: 1em; }
`;

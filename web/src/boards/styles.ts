import { css } from "lit";

/** The colours of marks on a dark ground. */
export const brightInks = css`
  color-scheme: dark;
  --accent: var(--nimlab-accent, #efb15c);
  --win: var(--nimlab-win, #72cf9b);
  --red: var(--nimlab-red, #f08a7c);
  --blue: var(--nimlab-blue, #86b4ee);
`;

const paint = css`
  .picture { max-width: 100%; height: auto; overflow: visible; }
  .board { stroke-linecap: round; stroke-linejoin: round; forced-color-adjust: none; }
  .board text {
    font-family: var(--sans); font-size: 13px; font-weight: 400; fill: var(--ink); stroke: none;
    text-anchor: middle; dominant-baseline: central; direction: ltr; user-select: none;
  }
  .turn-1 { --moved: var(--blue); }
  .turn-2 { --moved: var(--red); }
  .board .coordinate { font-size: 11px; fill: var(--muted); }
  .board .plus { stroke: var(--muted); stroke-width: 2.5; }
  .board .gone { fill: none; stroke: var(--line); }
  .board .gone.last { fill: var(--moved); fill-opacity: 0.1; stroke: var(--moved); stroke-dasharray: 2 3; }

  .stick { fill: var(--wood); stroke: #a07b3f; stroke-width: 0.6; }
  .grain { fill: #8a6226; opacity: 0.25; }
  .match-head { fill: #c23a2b; stroke: #8d2318; stroke-width: 0.6; }
  .band { fill: var(--muted); }
  .board .heap-size { font-size: 17px; text-anchor: start; }

  .chocolate-base { fill: color-mix(in srgb, var(--chocolate) 62%, #000); stroke: color-mix(in srgb, var(--chocolate) 62%, #000); }
  .chocolate-lit { fill: color-mix(in srgb, var(--chocolate) 82%, #ffd9b0); }
  .chocolate-shade { fill: color-mix(in srgb, var(--chocolate) 76%, #000); }
  .chocolate { fill: var(--chocolate); }
  .poison { fill: #b5cc4e; }
  .skull { fill: #26200f; fill-rule: evenodd; }

  .board .cell { fill: var(--cell); stroke: var(--grid); }
  .board .cell.bare, .thumbnail .cell { stroke: var(--muted); stroke-width: 1.5; }
  .blocked { fill: var(--covered); }
  .blocked, .hatch { stroke: var(--hatch); }
  .thumbnail .blocked { fill: var(--covered-small); }
  .thumbnail .cell { fill: var(--cell-small); }
  .board .dot { fill: var(--ink); }
  .board .cross { fill: none; stroke: var(--tone, var(--muted)); stroke-width: 3.5; }
  .join { stroke: var(--tone); stroke-width: 10; }
  .domino .tile { fill: var(--tone); }
  .seam { stroke: var(--paper); opacity: 0.55; }
  .pip { fill: var(--paper); }
  .board .numeral { font-size: 17px; font-weight: 600; fill: var(--paper); }
  .board .numeral.small { font-size: 10px; }
  .ban { fill: none; stroke: var(--muted); stroke-width: 1.8; }
  .ban.dashed { stroke-width: 1.2; stroke-dasharray: 3 4; }

  .cover { fill: none; stroke: var(--muted); stroke-width: 1.5; }
  .thumbnail .cover { stroke-width: 3; }
  .cover.taken { stroke: var(--line); stroke-width: 1; }
  .element path { fill: var(--cell); stroke: var(--ink); stroke-width: 1.5; }
  .thumbnail .present path { fill: var(--ink); }
  .element:not(.present) path { fill: var(--paper); stroke: var(--line); stroke-width: 1; }
  .element.latest path { stroke: var(--moved); stroke-dasharray: 2 3; }
  .element:not(.present) text { opacity: 0.35; }

  .mark, .label { --tone: var(--accent); pointer-events: none; }
  .win { --tone: var(--win); }
  .red { --tone: var(--red); }
  .blue { --tone: var(--blue); }
  .turn-1 .preview { --tone: var(--red); }
  .turn-2 .preview { --tone: var(--blue); }
  .tint-0 { --tone: var(--sand); }
  .tint-1 { --tone: #3fa7a0; }
  .tint-2 { --tone: #a57bd0; }
  .tint-3 { --tone: #8db53c; }
  .tint-4 { --tone: #e37fa4; }
  .tint-5 { --tone: #6a9ee0; }
  .board .mark { fill: var(--tone); fill-opacity: 0.22; stroke: var(--tone); stroke-width: 2; }
  .board .mark.tint { fill-opacity: 0.42; stroke: none; }
  .board .mark.on-cram:is(.red, .blue, .preview) { fill-opacity: 0.45; }
  .board .mark.on-chomp { fill-opacity: 0.45; stroke-width: 2.5; }
  .board .mark.cursor { stroke-width: 1.5; fill: none; stroke: var(--ink); stroke-dasharray: 4 4; }
  .board .label path { fill: var(--paper); stroke: var(--tone); }
  .board .label text { font-size: 11px; font-weight: 600; }
  .board .label.of-move path { fill: var(--cell); stroke: none; }
  .board .label.of-move text { fill: var(--muted); font-weight: 400; }
  .board .label.of-move.on-cram:not(.win) text { font-size: 10px; }
  .board .label.of-move.on-cram:not(.win) path { stroke: var(--line); stroke-width: 0.6; }
  .board .label.of-move.on-poset path { stroke: var(--grid); }
  .board .label.of-move:is(.on-nim, .on-chomp):not(.win) path { fill: none; }
  .board .label.of-move.on-chomp:not(.win) text { fill: #f6e6d3; }
  .board .label.win.win path { fill: var(--win); stroke: var(--paper); }
  .board .label.win.win text { fill: var(--paper); font-weight: 700; }
`;

/** How every picture of a board is painted, in the theme's colours. Chocolate is dark on any page. */
export const boardStyles = css`${paint}.mark.on-chomp{${brightInks}}`;

import { drawIcon } from "../../elements/icons.ts";

/** The drawings that only the playground uses. */
export const icons = {
  edit: drawIcon("M3 17l1-4L14 3l3 3L7 16zM12 5l3 3"),
  options: drawIcon("M3 6h8m4 0h2M3 14h2m4 0h8M13 4a2 2 0 1 0 .01 0M7 12a2 2 0 1 0 .01 0"),
  share: drawIcon("M10 13V3M6.5 6.5L10 3l3.5 3.5M4 11v6h12v-6"),
  embed: drawIcon("M6 6l-4 4 4 4M14 6l4 4-4 4M11.5 4l-3 12"),
  moon: drawIcon("M16.5 12A7 7 0 0 1 8 3.5 7 7 0 1 0 16.5 12z"),
  globe: drawIcon("M10 3a7 7 0 1 0 .01 0M3 10h14M10 3q-6 7 0 14M10 3q6 7 0 14"),
  close: drawIcon("M5 5l10 10M15 5L5 15"),
};

import { choice } from "../attributes.ts";
import { Atlas } from "./atlas.ts";
import type { Grid } from "./grid.ts";
import { patternTable } from "./pattern.ts";
import { chompBars, cramRectangles } from "./rectangles.ts";
import { cramRow, type Sequence } from "./sequence.ts";
import type { TableAttributes } from "./table.ts";
import { ThreeRows } from "./three-row.ts";

/** The shapes that views and figures can draw. A new family of one of them needs no drawing. */
export type Table = Grid | Sequence | Atlas | ThreeRows;

const FAMILIES: Record<string, (attributes: TableAttributes) => Table> = {
  cram: cramRectangles,
  "cram-row": cramRow,
  chomp: chompBars,
  regions: (attributes) => new Atlas(attributes),
  "three-row": (attributes) => new ThreeRows(attributes),
};

export function familyOf({ family }: TableAttributes): string {
  // Any name has one word, so a space means notation, and a missing hole gets its own message.
  if (/[{\uff5b]|\S\s+\S/.test(family ?? "")) return "pattern";
  return choice("family", family, Object.keys(FAMILIES)) ?? "cram";
}

/** An empty table. Throws on a bad attribute. */
export function tableOf(attributes: TableAttributes): Table {
  return (FAMILIES[familyOf(attributes)] ?? patternTable)(attributes);
}

import { nothing, svg } from "lit";
import { grid } from "./grid.ts";
import { type BoardOptions, type Box, type Layout, outline, trace } from "./layout.ts";
import type { PartOf } from "./scene.ts";

const SKULL =
  "M20 9c-6 0-10 4-10 9 0 3 1.5 5 4 6.5V29q0 1 1 1h2v-3h1.5v3h3v-3H23v3h2q1 0 1-1v-4.5" +
  "c2.5-1.5 4-3.5 4-6.5 0-5-4-9-10-9z" +
  "M16 16a2.7 2.7 0 1 0 .01 0zM24 16a2.7 2.7 0 1 0 .01 0zM20 21.5l-1.5 3h3z";

/** A bar of chocolate. What has been eaten leaves its outline on the wrapper. */
export function chompLayout(part: PartOf<"chomp">, options: BoardOptions): Layout {
  const corner = options.orientation ?? "bottom-left";
  const frame = grid(
    {
      rows: part.start.length,
      columns: part.start[0] ?? 1,
      upward: corner.startsWith("bottom"),
      leftward: corner.endsWith("right"),
      rowName: (row) => row + 1,
    },
    options,
  );
  const within = (outer: number[], inner: number[]): Box[] =>
    frame.cells.filter(
      ({ row, column }) => column < (outer[row] ?? 0) && column >= (inner[row] ?? 0),
    );
  const squares = within(part.rows, []);
  const gap = (cell: Box): string => outline(cell, 3, 4);
  const poison = frame.box({ row: 0, column: 0 });
  const bevels = options.thumbnail
    ? nothing
    : svg`
      <path class="chocolate-lit" d=${trace(squares, ({ x, y }) => `M${x + 2} ${y + 2}h36l-36 36z`)} />
      <path class="chocolate-shade" d=${trace(squares, ({ x, y }) => `M${x + 38} ${y + 38}h-36l36-36z`)} />`;
  const inset = options.thumbnail ? 3 : 7;
  return {
    ...frame,
    body: svg`${frame.body}
      <path class="gone" d=${trace(within(part.start, part.previous), gap)} />
      <path class="gone last" d=${trace(within(part.previous, part.rows), gap)} />
      <path class="chocolate-base" d=${trace(squares, (cell) => outline(cell, 0, 0))} />
      ${bevels}
      <path class="chocolate" d=${trace(squares, (cell) => outline(cell, inset, 1.5))} />
      ${
        poison &&
        svg`<path class="poison" d=${outline(poison, 2, 2)} />
          <path class="skull" transform="translate(${poison.x} ${poison.y})" d=${SKULL} />`
      }`,
  };
}

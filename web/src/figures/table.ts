/** A table as a still picture, or as rows of text. */

import type { Options } from "../api/types.ts";
import { readyToSearch } from "../engine/index.ts";
import type { Still } from "../picture/layers.ts";
import { textWidth } from "../picture/measure.ts";
import { group, type Picture, path, rect, type Shape, text } from "../picture/model.ts";
import type { Printed, TableRows } from "../picture/tabular.ts";
import { flagOf } from "../state/attributes.ts";
import { Atlas } from "../state/table/atlas.ts";
import { type Entry, LETTERS, type Legible, legendOf, legible } from "../state/table/entry.ts";
import { type Table, tableOf } from "../state/table/families.ts";
import { type Cell, Grid } from "../state/table/grid.ts";
import { PatternSequence } from "../state/table/pattern.ts";
import { biteNames } from "../state/table/rectangles.ts";
import { Sequence } from "../state/table/sequence.ts";
import { ThreeRows } from "../state/table/three-row.ts";
import { type Words, wordsOf } from "../state/words.ts";
import { tableText } from "../text/table.ts";
import { barSketch } from "./plot.ts";
import { paragraph, shelve, stack } from "./stack.ts";
import { DIFFERENCE, patternPlot, regionSketch, threeRowPlot } from "./table-parts.ts";

/** The width of a column of text, which a table exceeds only if it must. */
const WIDTH = 600;
const LINE = 20;

/** A table that is filled as far as `TableState.settle` goes. */
export async function settledTable(
  attributes: Record<string, string>,
  options?: Options,
): Promise<Table> {
  await readyToSearch();
  const table = tableOf({ ...attributes, misere: flagOf(attributes.misere) });
  await table.settle(options);
  return table;
}

export async function tableFigure(
  attributes: Record<string, string>,
  options?: Options,
): Promise<() => Still> {
  const table = await settledTable(attributes, options);
  return () => tablePicture(table, wordsOf(attributes.words));
}

function printed({ text, standing, aside }: Legible, isLost = false): Printed {
  const style = isLost ? "bold" : standing === "cited" ? "italic" : undefined;
  return { text, letter: LETTERS[standing], aside, style };
}

function printedEntry(entry: Entry, words: Words): Printed {
  return printed(legible(entry, words), entry.proved?.outcome === "P");
}

const plain = (value: string | number): Printed => ({ text: `${value}` });

function cellsOf(table: Table, words: Words): Printed[][] {
  const value = (entry: Entry): Printed => printedEntry(entry, words);
  if (table instanceof Grid) {
    const { corner, columns, hasBites } = table.plan;
    const cell = (it: Cell): Printed =>
      hasBites ? { ...value(it), aside: biteNames(it) } : value(it);
    return [
      [corner[0], ...columns].map(plain),
      ...table.lines.map((line) => [plain(line[0].row), ...line.map(cell)]),
    ];
  }
  if (table instanceof Sequence) {
    const { lines } = table;
    return [
      [table.letter, ...table.columns].map(plain),
      ...lines.map(({ before, cells }) => [
        plain(`${before}+`),
        ...cells.map(({ entry, isException }) => ({
          ...value(entry),
          letter: undefined,
          isRinged: isException,
        })),
      ]),
    ];
  }
  if (table instanceof Atlas) {
    return [
      [tableText.region, tableText.valueFilter, tableText.labelFilter].map(plain),
      ...table.shown.map((region) => [
        plain(region.position),
        value(region),
        plain(region.label ?? "?"),
      ]),
    ];
  }
  return [
    ["a", "b", "c", DIFFERENCE],
    ...table.listed.map(({ x, y }) => [table.a, x, x + y, y]),
  ].map((row) => row.map(plain));
}

export function tableRows(table: Table, words: Words): TableRows {
  const { keys, source } = legendOf(table instanceof Atlas ? table.shown : table.entries, words);
  const marks = keys.map((key) => ({
    mark: table instanceof Sequence ? plain(key.text) : printed(key),
    text: key.meaning,
  }));
  const last = table instanceof ThreeRows ? tableText.threeRowCaption : source;
  return {
    caption: table.caption(),
    rows: cellsOf(table, words),
    notes: [...marks, ...(last ? [{ text: last }] : [])],
  };
}

/** The pieces of a cell on one line. */
function lettering({ text: main, letter, aside, style }: Printed, base = ""): Picture {
  const pieces: [words: string | undefined, role: string, raised: number][] = [
    [main, `${base} ${style === "italic" ? "italic quiet" : (style ?? "")}`, 0],
    [letter, "small", 4],
    [aside && ` ${aside}`, "small quiet", 0],
  ];
  let width = 0;
  const shapes = pieces.flatMap(([words, role, raised]) => {
    if (!words) return [];
    const shape = text(role, { x: width, y: LINE / 2 - raised }, words, "start");
    width += textWidth(words, role);
    return shape;
  });
  return { width, height: LINE, shapes };
}

/** Cells between rules, as a journal sets them. `grounds` has the role of what lies behind each. */
function ruled(
  cells: Picture[][],
  grounds: (row: number, column: number) => string[],
  gap: number,
): Picture {
  const widest = (some: Picture[]): number => Math.max(...some.map(({ width }) => width)) + gap;
  const first = widest(cells.map(([heading]) => heading)) + 4;
  const columns = cells[0].length - 1;
  const step = Math.max(
    widest(cells.flatMap((row) => row.slice(1))),
    Math.min(48, (WIDTH - first) / columns),
  );
  const width = first + step * columns;
  const rule = (role: string, y: number): Shape => path(role, `M0 ${y}H${width}`);
  const shapes: Shape[] = [];
  let y = 1;
  for (const [row, line] of cells.entries()) {
    const height = Math.max(...line.map((cell) => cell.height)) + gap / 2 + 2;
    for (const [column, cell] of line.entries()) {
      const box = {
        x: column ? first + (column - 1) * step : 0,
        y,
        width: column ? step : first,
        height,
      };
      for (const role of grounds(row, column))
        shapes.push(rect(role, box, role === "ring" ? Math.min(step, height) / 2 : 0));
      shapes.push(
        group(cell.shapes, {
          x: box.x + (box.width - cell.width) / 2,
          y: y + (height - cell.height) / 2,
        }),
      );
    }
    shapes.push(rule(["rule-heavy", "rule-head"][row] ?? "rule", y));
    y += height;
  }
  return { width, height: y + 1, shapes: [...shapes, rule("rule-heavy", y)] };
}

function heading(cell: Printed): Picture {
  return lettering(cell, "coordinate");
}

function gridPictures(table: Grid, words: Words): Picture[] {
  const { corner, columns, hasBites } = table.plan;
  const cell = (it: Cell): Picture => {
    const value = lettering(printedEntry(it, words));
    if (!hasBites) return value;
    return stack(
      [barSketch(it, Math.max(...columns)), value, lettering(plain(biteNames(it)), "coordinate")],
      0,
    );
  };
  return table.bands(hasBites ? 13 : 16).map((lines) =>
    ruled(
      [
        [corner[0], ...lines[0].map(({ column }) => column)].map(plain).map(heading),
        ...lines.map((line) => [heading(plain(line[0].row)), ...line.map(cell)]),
      ],
      (row, column) => {
        const it = lines[row - 1]?.[column - 1];
        return it?.proved?.outcome === "P"
          ? ["wash win"]
          : (it?.bites?.length ?? 0) > 1
            ? ["stroke accent"]
            : [];
      },
      hasBites ? 4 : 10,
    ),
  );
}

function sequencePicture(rows: Printed[][]): Picture {
  const cells = rows.map((line, row) =>
    line.map((cell, column) => (row && column ? lettering(cell) : heading(cell))),
  );
  const grounds = (row: number, column: number): string[] => {
    const { text, isRinged } = rows[row][column];
    const tint = row && column && Number(text) ? [`tint tint-${Number(text) % 6}`] : [];
    return isRinged ? [...tint, "ring"] : tint;
  };
  return ruled(cells, grounds, 2);
}

function atlasPictures(table: Atlas, words: Words): Picture[] {
  return table.shelves.flatMap((regions) => {
    const cards = regions.map((region) =>
      stack(
        [
          regionSketch(region.position),
          lettering({ ...printedEntry(region, words), aside: region.label }),
        ],
        2,
      ),
    );
    return [
      paragraph(tableText.cells({ count: regions[0].size }), "caption", WIDTH),
      shelve(cards, WIDTH, 12),
    ];
  });
}

function threeRowPictures(table: ThreeRows): Picture[] {
  if (!table.dots.length) return [];
  const closeUp = table.closeUp.length
    ? [paragraph(tableText.closeUp, "move", WIDTH), threeRowPlot(table, WIDTH, true)]
    : [];
  const triples = table.listed.map((dot) => lettering(plain(table.triple(dot))));
  return [threeRowPlot(table, WIDTH), ...closeUp, shelve(triples, WIDTH, 6)];
}

export function tablePicture(table: Table, words: Words): Still {
  const { caption, rows, notes } = tableRows(table, words);
  const body =
    table instanceof Grid
      ? gridPictures(table, words)
      : table instanceof Sequence
        ? [
            (table instanceof PatternSequence && patternPlot(table, WIDTH)) || [],
            sequencePicture(rows),
          ].flat()
        : table instanceof Atlas
          ? atlasPictures(table, words)
          : threeRowPictures(table);
  const width = Math.max(320, ...body.map((picture) => picture.width));
  const legend = notes.map(({ mark, text }): Picture => {
    const note = paragraph(text, "move", width - (mark ? 28 : 0));
    const shapes = mark
      ? [...lettering(mark).shapes, group(note.shapes, { x: 28, y: 1.5 })]
      : note.shapes;
    return { width, height: note.height, shapes };
  });
  const parts = [
    paragraph(caption, "prose", width),
    ...body.map((part) => ({ ...part, width })),
    stack(legend, 1),
  ];
  return { ...stack(parts, 10), title: caption };
}

/** Writes a table as LaTeX's `tabular`, which needs no package. */

import { textWidth } from "./measure.ts";
import { texComment, texDefinitions, texText } from "./tex-text.ts";
import { PAGE } from "./tikz.ts";

export interface Printed {
  text: string;
  /** A raised letter after the text, and small print under it. */
  letter?: string;
  aside?: string;
  style?: "bold" | "italic";
  isRinged?: boolean;
}

export interface TableRows {
  caption: string;
  /** The first row and the first column are headings. The last row may be short. */
  rows: Printed[][];
  /** The legend, which is a mark and its meaning, and the source. */
  notes: { mark?: Printed; text: string }[];
}

/** From the largest: LaTeX's name, the points that its digits are as wide as, and the padding of a cell. */
const SIZES = [
  ["normalsize", 10, 6],
  ["small", 9, 3],
  ["scriptsize", 8, 1.5],
  ["tiny", 7, 0.5],
] as const;

/** A `tabular` cannot run over a page, so a longer table is several. */
const LINES_TO_PAGE = 36;

function cell({ text, letter, style, isRinged }: Printed): string {
  let tex = texText(text);
  if (style) tex = `\\text${style === "bold" ? "bf" : "it"}{${tex}}`;
  if (isRinged) tex = `\\underline{${tex}}`;
  if (letter) tex += `\\textsuperscript{${texText(letter)}}`;
  // After `\\`, LaTeX would take a leading `[` for an argument.
  return tex.replace(/^\[/, "{[}");
}

/** A row's small print is a line of its own. */
function line(row: Printed[]): string {
  const main = `${row.map(cell).join(" & ")} \\\\`;
  if (!row.some(({ aside }) => aside)) return main;
  const asides = row.map(({ aside }) => (aside ? `\\tiny ${texText(aside)}` : ""));
  return `${main}[-3pt]\n  ${asides.join(" & ")} \\\\`;
}

function tabular(columns: string, lines: string[]): string {
  return [
    `\\begin{tabular}{${columns}}`,
    ...lines.map((line) => `  ${line}`),
    "\\end{tabular}",
  ].join("\n");
}

export function toTabular({ caption, rows, notes }: TableRows): string {
  const ems: number[] = [];
  for (const row of rows) {
    for (const [column, { text, letter = "", aside = "" }] of row.entries()) {
      const width = Math.max(textWidth(text + letter, "", 0.9), textWidth(aside, "", 0.7));
      ems[column] = Math.max(ems[column] ?? 0, width);
    }
  }
  const fits = ([, points, padding]: (typeof SIZES)[number]): boolean =>
    ems.reduce((sum, width) => sum + width * points + 2 * padding, 0) <= PAGE.width;
  const [size, , padding] = SIZES.find(fits) ?? SIZES[3];

  const [head, ...body] = rows.map(line);
  const atOnce = rows.flat().some(({ aside }) => aside) ? LINES_TO_PAGE / 2 : LINES_TO_PAGE;
  const tables: string[] = [];
  do {
    const lines = [head, "\\hline\\noalign{\\smallskip}", ...body.splice(0, atOnce)];
    const table = tabular(`r${"c".repeat(Math.max(0, ems.length - 1))}`, lines);
    tables.push(
      size === "normalsize"
        ? table
        : `{\\${size}\\setlength{\\tabcolsep}{${padding}pt}%\n${table}}`,
    );
  } while (body.length);
  const legend = notes.map(
    ({ mark, text }) =>
      `\\footnotesize ${mark ? `${cell(mark)}\\enspace ` : ""}${texText(text)} \\\\`,
  );
  if (legend.length) tables.push(tabular(`@{}p{${PAGE.width}pt}@{}`, legend));

  const tex = tables.join("\n\\par\\medskip\n");
  return [texComment(caption), ...texDefinitions(tex).map((line) => `${line}%`), `${tex}\n`].join(
    "\n",
  );
}

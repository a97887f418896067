/** A clue grid: red and blue halves of dominoes, from which a game of Cram is to be rebuilt. */

import { type Picture, path, text } from "../picture/model.ts";
import { boardText } from "../text/board.ts";
import { WordedError } from "../text/failure.ts";
import { drawingsOf } from "./drawing.ts";
import { type BoardOptions, centre } from "./layout.ts";
import { placeMarks } from "./marks.ts";
import { outlineOf } from "./outline.ts";
import { joinParts, partPicture } from "./picture.ts";
import { type Scene, sceneOf } from "./scene.ts";

/** A larger board would be drawn only in part. */
const MOST_LINES = 64;

/** The rows of a grid of `r`, `b` and `.`, set apart by slashes or lines. Throws on anything else. */
export function readClues(source: string): string[] {
  // NFKC writes a typographer's ellipsis as three dots again.
  const grid = source
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^\s*cram\b/, "")
    .trim();
  const rows = grid
    .split(/[/\n]/.test(grid) ? /[/\n]/ : /\s/)
    .map((row) => row.replace(/[\s|]/g, "").replace(/[\u00b7_]/g, "."))
    .filter(Boolean);
  rows.forEach((cells, index) => {
    const [character] = /[^rb.]/u.exec(cells) ?? [];
    const row = index + 1;
    if (character) throw new WordedError(() => boardText.badClue({ character, row }));
    if (cells.length !== rows[0].length)
      throw new WordedError(() =>
        boardText.raggedClues({ row, length: cells.length, first: rows[0].length }),
      );
  });
  if (!rows.length || Math.max(rows.length, rows[0].length) > MOST_LINES)
    throw new WordedError(() => boardText.clueSize({ most: MOST_LINES }));
  return rows;
}

/** The empty board under some clues, whose cells `paint` and `labels` name. */
export function clueScene(rows: string[]): Scene {
  return sceneOf(`cram ${rows.length}x${rows[0].length}`);
}

/** Halves of one colour that touch are joined. Each has its letter, unless it has a label. */
export function cluePicture(clues: string, options: BoardOptions = {}): Picture {
  const rows = readClues(clues);
  const scene = clueScene(rows);
  const [drawing] = drawingsOf(scene, { ...options, look: "dominoes" }, true);
  const labelled = new Set(options.labels?.map(({ name }) => name));
  for (const colour of ["red", "blue"] as const) {
    const halves = drawing.pieces.filter(({ spot }) => rows[spot.row][spot.column] === colour[0]);
    const areas = halves.map(({ area }) => area);
    if (areas.length) drawing.front.push(path(`tile half ${colour}`, outlineOf(areas, 3, 7)));
    for (const half of halves) {
      half.busy = true;
      if (labelled.has(half.name) || options.thumbnail) continue;
      drawing.front.push(text("numeral", centre(half.area), boardText[`${colour}Half`]));
    }
  }
  const part = partPicture(scene, 0, drawing, options, placeMarks(scene, options.marks));
  return joinParts([{ ...part, drawing, x: 0, y: 0 }]);
}

/** Defines every element. */

import "./board.ts";
import "./game.ts";
import "./value.ts";
import "./puzzle.ts";
import "./sheet.ts";
import "./table.ts";
import "./tree.ts";

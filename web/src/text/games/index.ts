/**
 * The words of each game, in a section named by its keyword. All are optional:
 *
 * - `name`; `move`, the rule in one sentence, and `move-LOOK` for a look that changes it
 * - `goal`, `youLost`, `computerLost`, `playerLost` and `ownRule`, if it has an ending of its own
 * - `youPlayed`, `computerPlayed`, `playerPlayed`: `first` and `second` are the numbers in the move
 * - `look` and `orientation`: the heading of that setting, if it applies to the game
 * - `advice` and `misereAdvice`: the first hint of an exercise
 * - `example1` and so on: the names of its examples in the playground
 * - `asPoset`: how the game is a poset game
 */

import { english, say, type Values } from "../messages.ts";
import "./chomp.ts";
import "./coins.ts";
import "./cram.ts";
import "./grundy.ts";
import "./digraph.ts";
import "./hackenbush.ts";
import "./nim.ts";
import "./octal.ts";
import "./poset.ts";
import "./subtraction.ts";
import "./wythoff.ts";

/** A game's own message, if it has one under this key. */
export function gameWords(game: string, key: string, values?: Values): string | undefined {
  return english.has(`${game}.${key}`) ? say(`${game}.${key}`, values) : undefined;
}

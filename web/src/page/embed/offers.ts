/** What each view of the playground offers to take away, read from its state. It needs no DOM. */

import type { Options } from "../../api/types.ts";
import type { BoardOptions } from "../../boards/layout.ts";
import { picture, pieces } from "../../boards/picture.ts";
import { type Scene, sceneOf } from "../../boards/scene.ts";
import { boardFigure } from "../../figures/board.ts";
import { exerciseFigure } from "../../figures/exercise.ts";
import type { Attributes } from "../../figures/still.ts";
import { tablePicture, tableRows } from "../../figures/table.ts";
import { treeFigure } from "../../figures/tree.ts";
import type { Still } from "../../picture/layers.ts";
import type { Box } from "../../picture/model.ts";
import { toSvg } from "../../picture/svg.ts";
import type { TableRows } from "../../picture/tabular.ts";
import { boardOptions } from "../../state/board-options.ts";
import type { GameState } from "../../state/game.ts";
import type { Table } from "../../state/table/families.ts";
import type { TreeState } from "../../state/tree.ts";
import { wordsOf } from "../../state/words.ts";
import type { Embedded } from "./address.ts";

export interface Drawn {
  still: Still;
  /** What the author can point at. */
  pieces?: { name: string; box: Box }[];
  rows?: TableRows;
}

/** Something more that a figure can show: a word in the list of an attribute, or a flag. */
export const EXTRAS = {
  counts: ["counts", ""],
  noNumbers: ["numbers", "false"],
  moveValues: ["values", "moves"],
  binary: ["values", "binary"],
  regionValues: ["regions", "value"],
  regionLabels: ["regions", "label"],
  noMoveNames: ["edges", "none"],
  bareNimbers: ["values", "number"],
  noControls: ["controls", "none"],
} as const;
export type Extra = keyof typeof EXTRAS;

export interface Offer extends Embedded {
  extras: Extra[];
  /** Draws the figure, with the attributes that the author has added in the dialog. */
  draw(added: Attributes, options: Options): Promise<Drawn>;
}

/** The controls of a game that has an opponent, and Back and Next. */
const REPLAY_CONTROLS = "status undo redo restart step values moves why review";

export function attributesFor(extras: Iterable<Extra>): Attributes {
  const attributes: Attributes = {};
  for (const extra of extras) {
    const [name, word] = EXTRAS[extra];
    attributes[name] = `${attributes[name] ?? ""} ${word}`.trim();
  }
  return attributes;
}

/** Leaves out the attributes that are not set. */
function set(attributes: Record<string, string | false | undefined>): Attributes {
  const entries = Object.entries(attributes);
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"),
  );
}

/** Of the reader's choices of look, those that change this board. */
function sceneAttributes(scene: Scene, style: BoardOptions): Attributes {
  const { look, orientation, coordinates } = style;
  const plain = toSvg({ ...picture(scene), title: "" });
  const shows = (choice: BoardOptions): boolean =>
    toSvg({ ...picture(scene, choice), title: "" }) !== plain;
  return set({
    position: scene.start,
    moves: scene.moves.length > 0 && scene.moves.join(" "),
    look: shows({ look }) && look,
    orientation: shows({ orientation }) && orientation,
    coordinates: coordinates && "",
  });
}

function boardOffer(scene: Scene, shared: Attributes, viewports: BoardOptions["viewports"]): Offer {
  const attributes = { ...shared, size: "figure" };
  return {
    kind: "board",
    attributes,
    extras: ["counts", "noNumbers", "moveValues", "binary", "regionValues", "regionLabels"],
    async draw(added, options) {
      const all: Attributes = { ...attributes, ...added };
      const still = (await boardFigure(all, options, { viewports }))();
      return { still, pieces: pieces(scene, { ...boardOptions(scene, all), viewports }) };
    },
  };
}

export function gameOffers(game: GameState): Offer[] {
  const { scene, order, opponent } = game;
  const viewports = [...game.viewports];
  const shared = {
    ...sceneAttributes(scene, game.style),
    ...set({
      spotlight: order.spotlight !== "none" && order.spotlight,
      beside: order.beside && "poset",
    }),
  };
  // In a game that is rewound to its turn the computer waits, as it does while a replay has moves left.
  const isWaiting = game.isComputersTurn && !game.thinking;
  const attributes = set({
    ...shared,
    opponent: opponent !== "friend" && opponent,
    first: game.isComputersTurn && "computer",
    replay: isWaiting && game.line.slice(game.at).join(" "),
    controls: isWaiting && REPLAY_CONTROLS,
    values: !game.valuesShown && "none",
    why: game.whyOpen && game.valuesShown && "",
  });
  const marks = [...game.highlights(), ...game.valueMarks()];
  const draw: Offer["draw"] = async (added, options) => {
    const all: Attributes = { ...shared, ...added, size: "figure" };
    const extra = { viewports, marks, values: game.shows("moves") };
    const still = (await boardFigure(all, options, extra))();
    return { still, pieces: pieces(scene, { ...boardOptions(scene, all), viewports }) };
  };
  return [
    { kind: "game", attributes, extras: ["counts", "noNumbers"], draw },
    boardOffer(scene, shared, viewports),
  ];
}

/** A position that is being drawn in the editor. */
export function draftOffers(position: string, style: BoardOptions): Offer[] {
  const scene = sceneOf(position);
  const attributes = sceneAttributes(scene, style);
  const board = boardOffer(scene, attributes, undefined);
  return [{ ...board, kind: "game", attributes, extras: ["counts"] }, board];
}

export function treeOffer(tree: TreeState): Offer {
  const [attributes, onScreen] = [tree.attributes(), tree.picture()];
  return {
    kind: "tree",
    attributes,
    extras: ["noMoveNames", "bareNimbers", "noControls"],
    draw: async (added, options) => ({
      still:
        added.edges || added.values
          ? (await treeFigure({ ...attributes, ...added }, options))()
          : onScreen,
    }),
  };
}

export function tableOffer(table: Table, given: Partial<Attributes>): Offer {
  const words = wordsOf(given.words);
  const drawn = { still: tablePicture(table, words), rows: tableRows(table, words) };
  return { kind: "table", attributes: set(given), extras: [], draw: async () => drawn };
}

/** The picture is of the puzzle as it was set, and so gives away nothing that the reader has found. */
export function puzzleOffer(given: Partial<Attributes>): Offer {
  const attributes = set(given);
  const draw = async (): Promise<Drawn> => ({ still: (await exerciseFigure(attributes))() });
  return { kind: "puzzle", attributes, extras: [], draw };
}

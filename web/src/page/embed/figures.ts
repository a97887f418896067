/** What each view of the playground offers to take away, read from the elements that it shows. */

import { html } from "lit";
import type { Mark } from "../../boards/layout.ts";
import { boardSvg } from "../../boards/live.ts";
import { sceneOf } from "../../boards/scene.ts";
import type { NimlabGame } from "../../elements/game.ts";
import { gameStateOf } from "../../elements/game-link.ts";
import type { PositionElement } from "../../elements/position-element.ts";
import type { NimlabPuzzle } from "../../elements/puzzle.ts";
import { tableStyles } from "../../elements/table/styles.ts";
import type { NimlabTable } from "../../elements/table.ts";
import type { NimlabTree } from "../../elements/tree.ts";
import { treeStateOf } from "../../elements/tree-link.ts";
import { rules } from "../../engine/index.ts";
import { livePicture } from "../../picture/live.ts";
import { type Kind, splitPositions } from "../../state/exercise/setting.ts";
import type { GameState } from "../../state/game.ts";
import { embedText } from "../../text/embed.ts";
import { labText, practiceText } from "../../text/lab.ts";
import { puzzleText } from "../../text/puzzle.ts";
import type { Drawing } from "../export/drawing.ts";
import { draw } from "../export/studio.ts";
import type { Family } from "../lab/state.ts";
import type { Embedded } from "./address.ts";

/** A figure as it was at one moment. */
export interface Figure extends Embedded {
  draw(): Drawing;
}

type Attributes = Embedded["attributes"];

/** An attribute that has its default value is better left out. */
function unless(usual: string, value: string | null | undefined): string | undefined {
  return value && value !== usual ? value : undefined;
}

function inside<Found extends Element>(host: Element | null, selector: string): Found | null {
  return host?.shadowRoot?.querySelector<Found>(selector) ?? null;
}

function positionAttributes(
  { scene }: PositionElement,
  style: PositionElement["boardStyle"],
): Attributes {
  const has = (game: string): boolean => scene.parts.some((part) => part.game === game);
  return {
    position: scene.start,
    moves: scene.moves.join(" ") || undefined,
    look: has("cram") ? unless("dominoes", style.look) : undefined,
    orientation: has("chomp") ? unless("bottom-left", style.orientation) : undefined,
    coordinates: style.coordinates ? "" : undefined,
  };
}

function gameFigures(game: NimlabGame): Figure[] {
  const state = gameStateOf(game) as GameState;
  const { scene, style: boardStyle, opponent: opponentName, valuesShown } = state;
  const shared = {
    ...positionAttributes(game, boardStyle),
    spotlight: unless("none", inside<HTMLSelectElement>(game, "#highlight")?.value),
    beside: inside(game, ".twins") ? "poset" : undefined,
  };
  const board = (marks: Mark[]) => (): Drawing =>
    draw(scene.position, boardSvg(scene, { ...boardStyle, marks }, ""));
  const attributes = {
    ...shared,
    opponent: unless("friend", opponentName),
    first: scene.turn === state.computerSide ? "computer" : undefined,
    values: valuesShown ? undefined : "none",
  };
  const labels = state.valueMarks();
  return [
    { kind: "game", attributes, draw: board(labels) },
    { kind: "board", attributes: { ...shared, size: "figure" }, draw: board([]) },
  ];
}

function treeFigures(tree: NimlabTree | null): Figure[] {
  const state = treeStateOf(tree);
  if (!state) return [];
  const still = state.picture();
  const picture = livePicture(still, still.title);
  return [{ kind: "tree", attributes: state.attributes(), draw: () => draw(still.title, picture) }];
}

function tableFigures(table: NimlabTable | null): Figure[] {
  const sheet = inside(table, ".sheet")?.cloneNode(true);
  if (!table || !sheet) return [];
  const family = table.family as Family;
  const [value, label, a] = [table.value, table.label, table.a].map((text) => text || undefined);
  const attributes = { family, value, label, a };
  return [
    { kind: "table", attributes, draw: () => draw(labText[`name-${family}`], sheet, tableStyles) },
  ];
}

function clueBoard(clues: string): unknown {
  const rows = clues.split("/");
  const marks = rows.flatMap((line, row) =>
    [...line].flatMap((clue, column): Mark[] => {
      const spots = [{ part: 0, row, column }];
      const label = (clue === "r" || clue === "b") && puzzleText[`letter-${clue}`];
      return label ? [{ spots, label, tone: clue === "r" ? "red" : "blue" }] : [];
    }),
  );
  return boardSvg(sceneOf(`cram ${rows.length}x${rows[0].length}`), { marks }, "");
}

/** The picture is of the puzzle as it was set, and so gives away nothing that the reader has found. */
function puzzleFigures(puzzle: NimlabPuzzle | null): Figure[] {
  if (!puzzle) return [];
  const kind = puzzle.kind as Kind;
  const [seed, level, position] = [`${puzzle.seed}`, `${puzzle.level}`, `${puzzle.position}`];
  const isDealt = kind === "rebuild";
  const picture = (): Drawing => {
    const setting = isDealt
      ? rules.dealReconstruction(Number(seed), Number(level)).clues
      : position;
    const look = kind === "which" ? "cells" : undefined;
    const boards = isDealt
      ? clueBoard(setting)
      : splitPositions(setting).map((text) => boardSvg(sceneOf(text), { look }, ""));
    const name = practiceText[`kind-${kind}`];
    return draw(embedText.titles.puzzle(name, setting), html`<b>${name}</b>${boards}`);
  };
  const attributes = isDealt ? { kind, level, seed } : { kind, position };
  return [{ kind: "puzzle", attributes, draw: picture }];
}

/** The figures of whichever view is open. */
export async function figuresOnShow(): Promise<Figure[]> {
  const tree = document.querySelector("nimlab-tree");
  const game = document.querySelector("nimlab-game");
  const figures = [
    ...(game?.scene ? gameFigures(game) : []),
    ...treeFigures(tree),
    ...tableFigures(inside(document.querySelector("nimlab-lab"), "nimlab-table")),
    ...puzzleFigures(inside(document.querySelector("nimlab-practice"), "nimlab-puzzle")),
  ];
  return figures;
}

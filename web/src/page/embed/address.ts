/**
 * The address of one figure in the embed page: `v=1&figure=KIND&ATTRIBUTE=…&end`, escaped as a web
 * form is. Other people's pages hold such addresses, so version 1 must be read for ever.
 */

import { embedText as text } from "../../text/embed.ts";
import { languageField, offeredFor } from "../../text/offered.ts";
import { writeFields } from "../state/fields.ts";

const OF_POSITIONS = ["position", "moves", "look", "coordinates", "orientation", "words"];
const OF_BOARDS = [...OF_POSITIONS, "spotlight", "beside", "paint", "labels", "counts", "numbers"];
const OF_TREES = ["mode", "depth", "merge", "direction", "max-nodes", "branches", "edges", "fit"];
const OF_FAMILIES = [
  "rows",
  "columns",
  "length",
  "width",
  "cells",
  "value",
  "label",
  "a",
  "n",
  "m",
];

/** All that an address may set. Anyone can write one, and it must not reach `onclick` or `style`. */
const ATTRIBUTES = {
  game: [...OF_BOARDS, "opponent", "first", "values", "controls", "replay", "why", "players"],
  board: [...OF_BOARDS, "size", "mark", "values", "regions", "clues"],
  tree: [...OF_POSITIONS, ...OF_TREES, "values", "controls"],
  puzzle: [...OF_POSITIONS, "kind", "level", "seed", "game", "hints", "attempts", "players"],
  table: ["family", ...OF_FAMILIES, "misere", "words"],
};

const THEMES = ["light", "dark", "auto"];

/** An element, by the end of its tag's name. */
export interface Embedded {
  kind: keyof typeof ATTRIBUTES;
  attributes: Record<string, string>;
}

export function writeAddress({ kind, attributes }: Embedded): string {
  return `embed.html#${writeFields(Object.entries({ figure: kind, ...languageField(), ...attributes }))}`;
}

interface Reading {
  figure: Embedded | undefined;
  theme: string;
  /** A sentence for each thing that is wrong. */
  damage: string[];
}

/** Reads the part of an address after the `#`, keeping whatever can be read. */
export function readAddress(fragment: string): Reading {
  const { v, figure, theme, lang, end, ...given } = Object.fromEntries(
    new URLSearchParams(fragment),
  );
  const kind = Object.hasOwn(ATTRIBUTES, figure) ? (figure as Embedded["kind"]) : undefined;
  const known: string[] = kind ? ATTRIBUTES[kind] : [];
  const attributes = Object.entries(given).filter(([name]) => known.includes(name));
  const dropped = Object.keys(given).filter((name) => !known.includes(name));
  if (theme !== undefined && !THEMES.includes(theme)) dropped.push("theme");
  if (lang && !offeredFor(lang)) dropped.push("lang");
  const names = dropped.slice(0, 8).map((name) => name.slice(0, 24));
  const faults = [
    v !== "1" && text.otherVersion,
    end === undefined && text.cutShort,
    dropped.length > 0 && text.dropped({ names: names.join(", ") }),
  ];
  return {
    figure: kind && { kind, attributes: Object.fromEntries(attributes) },
    theme: THEMES.includes(theme) ? theme : THEMES[0],
    damage: kind ? faults.filter((fault) => fault !== false) : [text.noFigure],
  };
}

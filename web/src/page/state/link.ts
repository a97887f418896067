/** The address of a game. Its format is described, and read, in the tutor crate's `link.rs`. */

import { LOOKS, ORIENTATIONS } from "../../boards/layout.ts";
import { rules } from "../../engine/index.ts";
import { FIRSTS } from "../../state/game.ts";
import { opponentNames } from "../../state/game-opponents.ts";
import { causeOf } from "../../text/failure.ts";
import type { Phrase } from "../../text/messages.ts";
import { offeredFor } from "../../text/offered.ts";
import { pageText as text } from "../../text/page.ts";
import { readLabState } from "../lab/state.ts";
import { readPracticeState } from "../practice/state.ts";
import { writeFields } from "./fields.ts";
import { OPENING_POSITION } from "./presets.ts";

/** Each setting's choices. */
const CHOICES = {
  view: ["play", "practice", "lab"],
  first: FIRSTS,
  next: FIRSTS,
  values: ["all", "none"],
  look: LOOKS,
  orientation: ORIENTATIONS,
  coordinates: ["false", "true"],
} as const;

type Chosen = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };
export type View = Chosen["view"];

/** All that a link restores. `next` is who starts the next game. */
export interface Session extends Chosen {
  opponent: string;
  /** The language that was chosen. Without one, each reader gets their own. */
  lang: string;
  /** What is open in the Practice or Lab view, in that view's own words. */
  state: string;
  /** The text in the editor, while that is open. */
  edit?: string;
  start: string;
  /** Every move, with those that were undone. */
  line: readonly string[];
  /** How many of them are on the board. */
  at: number;
}

const LONGEST_STATE = 300;

/** Links leave these out, so they must never change. */
const DEFAULTS = {
  view: "play",
  opponent: "perfect",
  first: "you",
  values: "all",
  look: "dominoes",
  orientation: "bottom-left",
  coordinates: "false",
  state: "",
  lang: "",
} as const;

export const FIRST_VISIT: Session = {
  ...DEFAULTS,
  next: DEFAULTS.first,
  start: OPENING_POSITION,
  line: [],
  at: 0,
};

/** The part of the address after the `#`. */
export function writeLink(session: Session): string {
  const { first, next, edit, start, line, at } = session;
  const settings = Object.entries(DEFAULTS).map(([name, usual]): [string, string | undefined] => {
    const value = session[name as keyof typeof DEFAULTS];
    return [name, value === usual ? undefined : value];
  });
  return writeFields([
    ...settings,
    ["next", next === first ? undefined : next],
    // Half of a surrogate pair cannot be escaped.
    ["edit", edit?.replace(/\p{Surrogate}/gu, "\ufffd")],
    ["at", at < line.length ? String(at) : undefined],
    ["p", start],
    ["m", line.join(",") || undefined],
  ]);
}

function choicesOf(name: string): readonly string[] {
  if (name === "opponent") return opponentNames();
  return Object.hasOwn(CHOICES, name) ? CHOICES[name as keyof Chosen] : [];
}

interface Reading {
  session: Session;
  /** Whether the link names a position. If not, the session has the usual one. */
  hasGame: boolean;
  /** A sentence for each thing that had to be dropped. */
  damage: Phrase[];
}

function faultIn(position: string): string {
  try {
    return rules.canonical(position);
  } catch (error) {
    return causeOf(error);
  }
}

/** Gives a session for any text. */
export function readLink(fragment: string): Reading {
  const view = CHOICES.view.find((name) => name === (fragment || "play"));
  if (view) return { session: { ...FIRST_VISIT, view }, hasGame: false, damage: [] };

  const lang = offeredFor(/^lang=([\w-]+)$/.exec(fragment)?.[1] ?? "");
  if (lang) return { session: { ...FIRST_VISIT, lang }, hasGame: false, damage: [] };

  const link = rules.readLink(fragment);
  const { position, unreadPosition, moves, droppedMoves } = link;
  const start = position ?? OPENING_POSITION;
  const session: Session = { ...FIRST_VISIT, start, line: moves, at: moves.length };
  const dropped: string[] = [];
  for (const [name, value] of link.settings) {
    if (choicesOf(name).includes(value) || name === "edit")
      Object.assign(session, { [name]: value });
    else if (name === "state") session.state = value.slice(0, LONGEST_STATE);
    else if (name === "lang" && offeredFor(value)) session.lang = offeredFor(value) as string;
    else if (name === "at" && /^\d+$/.test(value)) session.at = Math.min(moves.length, +value);
    else dropped.push(name.slice(0, 24));
  }
  if (!link.settings.some(([name]) => name === "next")) session.next = session.first;

  const readState = session.view === "lab" ? readLabState : readPracticeState;
  if (!readState(session.state).whole) dropped.push("state");

  const unread = position ? text.partOfPosition : text.badPosition;
  const faults: [unknown, Phrase][] = [
    [link.otherVersion, () => text.otherVersion],
    [link.cutShort, () => text.cutShort],
    [unreadPosition !== null, () => unread({ cause: faultIn(unreadPosition ?? "") })],
    [!position && unreadPosition === null && session.view === "play", () => text.noPosition],
    [droppedMoves, () => text.droppedMoves({ count: droppedMoves, kept: moves.length })],
    [dropped.length, () => text.droppedSettings({ names: dropped.slice(0, 8).join(", ") })],
  ];
  const damage = faults.flatMap(([found, phrase]) => (found ? [phrase] : []));
  return { session, hasGame: !!position, damage };
}

/** The address of a game. Its format is described, and read, in the tutor crate's `link.rs`. */

import { LOOKS, ORIENTATIONS } from "../boards/layout.ts";
import { OPPONENTS } from "../elements/game/opponents.ts";
import { rules } from "../engine/index.ts";
import { pageText } from "../text/page.ts";
import { writeFields } from "./fields.ts";
import { readLabState } from "./lab/state.ts";
import { readPracticeState } from "./practice/state.ts";
import { OPENING_POSITION } from "./presets.ts";

/** Each setting's choices. The first is the default, which links leave out: it must never change. */
const CHOICES = {
  view: ["play", "practice", "lab"],
  opponent: [...new Set(["perfect", "friend", ...Object.keys(OPPONENTS)])],
  first: ["you", "computer"],
  values: ["all", "none"],
  look: LOOKS,
  orientation: ORIENTATIONS,
  coordinates: ["false", "true"],
} as const;

type Chosen = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export interface Settings extends Chosen {
  /** What is open in the Practice or Lab view, in that view's own words. */
  state: string;
}

/** All that a link restores. */
export interface Session {
  settings: Settings;
  start: string;
  /** Every move, with those that were undone. */
  line: string[];
  /** How many of them are on the board. */
  at: number;
}

const LONGEST_STATE = 60;

const DEFAULTS = {
  ...Object.fromEntries(Object.entries(CHOICES).map(([name, choices]) => [name, choices[0]])),
  state: "",
} as Settings;

/** The part of the address after the `#`. */
export function writeLink({ settings, start, line, at }: Session): string {
  const fields = Object.entries(settings).filter(
    ([name, value]) => value !== DEFAULTS[name as keyof Settings],
  );
  if (at < line.length) fields.push(["at", String(at)]);
  fields.push(["p", start]);
  if (line.length) fields.push(["m", line.join(",")]);
  return writeFields(fields);
}

/** Gives a session for any text, and a sentence for each thing that had to be dropped. */
export function readLink(fragment: string): { session: Session; damage: string[] } {
  const settings = { ...DEFAULTS };
  const view = CHOICES.view.find((name) => name === (fragment || "play"));
  if (view) {
    return {
      session: { settings: { ...settings, view }, start: OPENING_POSITION, line: [], at: 0 },
      damage: [],
    };
  }

  const link = rules.readLink(fragment);
  let at = link.moves.length;
  const dropped: string[] = [];
  for (const [name, value] of link.settings) {
    const choices: readonly string[] = Object.hasOwn(CHOICES, name)
      ? CHOICES[name as keyof Chosen]
      : [];
    if (choices.includes(value)) Object.assign(settings, { [name]: value });
    else if (name === "state") settings.state = value.slice(0, LONGEST_STATE);
    else if (name === "at" && /^\d+$/.test(value)) at = Math.min(at, Number(value));
    else dropped.push(name.slice(0, 24));
  }

  const readState = settings.view === "lab" ? readLabState : readPracticeState;
  if (!readState(settings.state).whole) dropped.push("state");

  const { position, positionError, moves, droppedMoves } = link;
  const text = pageText.damage;
  const damage = [
    link.otherVersion && text.otherVersion,
    link.cutShort && text.cutShort,
    positionError && (position ? text.partOfPosition : text.position)(positionError),
    !position && !positionError && settings.view === "play" && text.noPosition,
    droppedMoves > 0 && text.moves(droppedMoves, moves.length),
    dropped.length > 0 && text.settings(dropped.slice(0, 8)),
  ].filter((sentence) => typeof sentence === "string");
  return { session: { settings, start: position ?? OPENING_POSITION, line: moves, at }, damage };
}

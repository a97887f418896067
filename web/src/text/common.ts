import { currentPlayers } from "./language.ts";
import { section } from "./messages.ts";

/** Words that several elements use. */
export const commonText = section("common", {
  red: "Red",
  blue: "Blue",
  P: "P",
  N: "N",
  grundy: "Grundy value",
  notKnown: "not known yet",
  goOn: "Go on",
  stop: "Stop",
  searching: "Searching",
  searched: "Searching: {{amount}} positions",
  "out-of-time": "The search has stopped.",
  "out-of-memory": "Too large to search in the memory allowed.",
  "too-large": "Too large to search in full.",
  noPosition: 'No position is given. Add one, such as position="nim 1,3,5,7".',
  curledQuotes:
    "Curled quotes cut this position short. Use straight ones, or write the position between the tags.",
  strayTag:
    'This position holds the tag <{{tag}}>. Take it out, or give it slot="fallback". If it belongs to the text after the figure, the figure\'s end tag is missing.',
  blankLine:
    "A blank line has cut this position in two. Take it out, or write the position on one line, in the position attribute.",
  rewritten:
    "A translator or typesetter has replaced this position's text. Write it in the position attribute, where neither reaches it.",
  ellipses:
    "To the author: each \u2026 was read as three cells, but may have stood for more or fewer. Write o for a free cell and x for a covered one.",
  tagInPoset:
    "HTML read \u201c<{{tag}}\u201d in this position as a tag. Write \u201ca < b\u201d with spaces or \u201ca below b\u201d, or use the position attribute.",
  badPlayers: 'players takes two names of at most {{most}} characters, as in "Ana,Ivo".',
  atPlace: "{{cause}} (at character {{place}})",
  inLine: "{{cause}} (in the line \u201c{{line}}\u201d)",
  badNumber:
    "\u201c{{text}}\u201d will not do for {{attribute}}. Use a whole number from {{least}} to {{most}}.",
  badChoice: "\u201c{{value}}\u201d is not a choice for {{attribute}}. Use one of: {{choices}}.",
});

/** The author's names for the players, of which any may be missing. */
export function givenNames(): string[] {
  return currentPlayers()
    .split(",")
    .map((name) => name.trim());
}

/** The name of player 1 or 2. */
export function playerName(player: number): string {
  return givenNames()[player - 1] || (player === 1 ? commonText.red : commonText.blue);
}

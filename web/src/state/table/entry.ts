/** One position of a table: what is known about it, on what grounds, and how that is written. */

import type { Analysis } from "../../api/types.ts";
import { tableText } from "../../text/table.ts";
import type { Field } from "../csv.ts";
import type { Words } from "../words.ts";
import type { Citation } from "./cited.ts";

export interface Entry {
  /** Empty where a pattern makes no position. */
  position: string;
  /** Whether its search may be long. A still table leaves such an entry to theorems and the book. */
  isHard?: boolean;
  proved?: Analysis;
  cited?: Citation;
}

/** In the order of the legend. */
const STANDINGS = ["search", "book", "theorem", "cited", "unknown"] as const;
export type Standing = (typeof STANDINGS)[number];

/** An entry as it is written. */
export interface Legible {
  text: string;
  standing: Standing;
  /** A citation that says more than the proved `text`. */
  aside?: string;
}

/** The raised letter after a value. */
export const LETTERS: Partial<Record<Standing, string>> = { book: "B", theorem: "T" };

function standingOf({ proved, cited }: Entry): Standing {
  return (proved?.outcome && proved.basis) || (cited === undefined ? "unknown" : "cited");
}

/** The citation, for as long as it says more than has been proved. */
function citationOf({ proved, cited }: Entry): Citation | undefined {
  return proved?.outcome && (proved.grundy !== null || cited === "N") ? undefined : cited;
}

export function legible(entry: Entry, words: Words): Legible {
  const { proved } = entry;
  if (!entry.position) return { text: "", standing: "unknown" };
  const cited = citationOf(entry);
  const standing = standingOf(entry);
  const aside = cited === undefined ? undefined : `(${cited === "N" ? words.N : cited})`;
  if (!proved?.outcome) return { text: aside ?? "?", standing };
  return { text: `${proved.grundy ?? words[proved.outcome]}`, standing, aside };
}

export function describeEntry(entry: Entry, details: string[] = []): string {
  const claim = (said: number | "N" | "P", standing: Standing): string =>
    `${typeof said === "number" ? tableText.value({ value: said }) : tableText[said]}, ${tableText[standing]}`;
  const { proved } = entry;
  const cited = citationOf(entry);
  const claims = [
    ...(proved?.outcome ? [claim(proved.grundy ?? proved.outcome, standingOf(entry))] : []),
    ...(cited === undefined ? [] : [claim(cited, "cited")]),
  ];
  const known = claims.length ? claims : [tableText.unknown];
  return `${entry.position}: ${[...known, ...details].join("; ")}`;
}

export interface Legend {
  /** The marks that are in use. */
  keys: (Legible & { meaning: string })[];
  /** Where the cited values come from, if there are any. */
  source: string | undefined;
}

export function legendOf(entries: Entry[], words: Words): Legend {
  const used = new Set(entries.filter(({ position }) => position).map(standingOf));
  if (entries.some((entry) => citationOf(entry) !== undefined)) used.add("cited");
  const keys: Legend["keys"] = STANDINGS.filter((standing) => used.has(standing)).map(
    (standing) => ({
      text: standing === "cited" ? "(2)" : standing === "unknown" ? "?" : "2",
      standing,
      meaning: tableText[standing],
    }),
  );
  if (entries.some(({ proved }) => proved?.grundy === null))
    keys.push({ text: words.N, standing: "search", meaning: tableText.N });
  const source = used.has("cited") ? tableText.citing({ source: tableText.source }) : undefined;
  return { keys, source };
}

/** Programs read these names, so they are the same in every language. */
export const HEADINGS = ["position", "outcome", "grundy", "basis"];

/** The fields under `HEADINGS`. A cited value is never among them. */
export function fields(entry: Entry): Field[] {
  if (!entry.position) return HEADINGS.map(() => null);
  return [entry.position, entry.proved?.outcome, entry.proved?.grundy, standingOf(entry)];
}

export function citedFields(entry: Entry): Field[] {
  const cited = citationOf(entry);
  return [cited, cited === undefined ? null : tableText.source];
}

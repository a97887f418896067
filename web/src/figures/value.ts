/** What `<nimlab-value>` says. */

import { analyze } from "../api/positions.ts";
import type { Analysis, Options } from "../api/types.ts";
import { sceneOf, splitMoves } from "../boards/scene.ts";
import { choice } from "../state/attributes.ts";
import { commonText } from "../text/common.ts";
import { WordedError } from "../text/failure.ts";
import { valueText } from "../text/value.ts";

const SHOWS = ["grundy", "outcome", "winner"] as const;
type Show = (typeof SHOWS)[number];

export function showOf(attribute: string | null | undefined): Show {
  return choice("show", attribute, SHOWS) ?? "grundy";
}

/** Null until it is proved. `words` are the author's, for P and N. */
export function valueWords(found: Analysis, show: Show, words?: string | null): string | null {
  const { grundy, outcome } = found;
  if (show === "grundy") return grundy === null ? null : String(grundy);
  if (!outcome) return null;
  const own = words?.split(",")[outcome === "P" ? 0 : 1]?.trim();
  return own || (show === "winner" ? valueText[outcome] : commonText[outcome]);
}

export async function valueFigure(
  attributes: Record<string, string>,
  options: Options,
): Promise<() => string> {
  const show = showOf(attributes.show);
  if (!attributes.position) throw new WordedError(() => commonText.noPosition);
  const { position } = sceneOf(attributes.position, splitMoves(attributes.moves));
  const found = await analyze(position, { ...options, outcomeOnly: show !== "grundy" });
  return () => valueWords(found, show, attributes.words) ?? "?";
}

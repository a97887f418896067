import { jobOptions } from "../api/options.ts";
import type { Options } from "../api/types.ts";
import { ready } from "../engine/index.ts";
import { toSvg } from "../picture/svg.ts";
import { toTabular } from "../picture/tabular.ts";
import { toTikz } from "../picture/tikz.ts";
import { wordsOf } from "../state/words.ts";
import { inLanguage } from "../text/language.ts";
import { type Attributes, FIGURES } from "./still.ts";
import { settledTable, tableRows } from "./table.ts";

function checkChoice(name: string, value: unknown, choices: string[]): void {
  if (choices.includes(value as string)) return;
  throw new TypeError(`The ${name} must be one of ${choices.join(", ")}, not ${String(value)}.`);
}

/** Programs write `counts: true` and `depth: 2`, which mean what the properties of an element would. */
function attributesOf(given: unknown): Attributes {
  if (typeof given !== "object" || !given || Array.isArray(given)) {
    throw new TypeError("The attributes must be an object.");
  }
  const entries = Object.entries(given).filter(
    ([, value]) => value !== undefined && value !== null,
  );
  for (const [name, value] of entries) {
    if (Object(value) === value) throw new TypeError(`The attribute ${name} must be a string.`);
  }
  return Object.fromEntries(entries.map(([name, value]) => [name.toLowerCase(), String(value)]));
}

/**
 * A figure as an SVG file or as LaTeX, from the attributes of its element. It needs no DOM.
 * In TikZ format a table is a `tabular`.
 */
export async function render(
  figure: "board" | "tree" | "table",
  attributes: Record<string, string>,
  options?: Options & { format?: "svg" | "tikz"; theme?: "light" | "dark" },
): Promise<string> {
  const { format = "svg", theme = "light" } = options ?? {};
  checkChoice("figure", figure, ["board", "tree", "table"]);
  checkChoice("format", format, ["svg", "tikz"]);
  checkChoice("theme", theme, ["light", "dark"]);
  const given = attributesOf(attributes);
  const { lang = "", words } = given;
  const search = jobOptions("", options);
  await ready();
  search.signal?.throwIfAborted();
  if (figure === "table" && format === "tikz") {
    const table = await settledTable(given, search);
    return toTabular(inLanguage(lang, () => tableRows(table, wordsOf(words))));
  }
  const still = inLanguage(lang, await FIGURES[figure](given, search));
  return format === "svg" ? `${toSvg(still, theme)}\n` : toTikz(still, theme);
}

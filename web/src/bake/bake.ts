/** Gives the figures of a page still pictures of themselves. */

import { createHash } from "node:crypto";
import { version } from "../../../package.json";
import { ready } from "../engine/index.ts";
import { type Attributes, FIGURES, type FigureKind } from "../figures/still.ts";
import { valueFigure } from "../figures/value.ts";
import { BAKED, fallbackSvg } from "../picture/fallback.ts";
import type { Scheme } from "../picture/inks.ts";
import { escapeMarkup, tag } from "../picture/markup.ts";
import { bakeText } from "../text/bake.ts";
import { inLanguage } from "../text/language.ts";
import { type Edit, Source } from "./bytes.ts";
import {
  attributeOf,
  attributesOf,
  childrenOf,
  type Element,
  elementsOf,
  isPersonal,
} from "./page.ts";

export interface Settings {
  theme: Scheme;
  /** For each figure. */
  timeLimitMs: number;
  /** The author's own translations, which have been added. A change in one outdates the pictures. */
  languages?: unknown[];
}

export interface Fault {
  line: number;
  message: string;
}

type Kind = FigureKind | "value";

function kindOf({ tagName }: Element): Kind | undefined {
  const kind = /^nimlab-(\w+)$/.exec(tagName)?.[1] ?? "";
  return kind === "value" || Object.hasOwn(FIGURES, kind) ? (kind as Kind) : undefined;
}

async function fallbackOf(
  kind: Kind,
  attributes: Attributes,
  { theme: scheme, timeLimitMs }: Settings,
  stamp: string,
): Promise<string> {
  if (kind === "value") {
    const words = inLanguage(attributes.lang, await valueFigure(attributes, { timeLimitMs }));
    return tag("span", { slot: "fallback", [BAKED]: stamp }, escapeMarkup(words));
  }
  const still = inLanguage(attributes.lang, await FIGURES[kind](attributes, { timeLimitMs }));
  const inline = kind === "board" && attributes.size.trim().toLowerCase() === "inline";
  return fallbackSvg(still, { scheme, inline, stamp });
}

/** Undefined if the figure has a fallback of the author's, or one of ours that is still right. */
async function editOf(
  figure: Element,
  kind: Kind,
  page: Element[],
  settings: Settings,
): Promise<Edit | undefined> {
  const fallbacks = childrenOf(figure).filter((child) => attributeOf(child, "slot") === "fallback");
  if (fallbacks.some((child) => attributeOf(child, BAKED) === undefined)) return;
  const attributes = attributesOf(figure, page);
  const end = figure.sourceCodeLocation?.endTag?.startOffset;
  if (end === undefined) throw new Error(bakeText.noEndTag({ tag: figure.tagName }));
  if (isPersonal(figure, attributes)) return;

  // A search that met its time limit may get further the next time, and so is not repeated.
  const inputs = JSON.stringify([version, kind, attributes, settings]);
  const stamp = createHash("sha256").update(inputs).digest("hex").slice(0, 12);
  const [old] = fallbacks;
  if (old && attributeOf(old, BAKED) === stamp) return;
  const { startOffset: from = end, endOffset: to = end } = old?.sourceCodeLocation ?? {};
  return { from, to, text: await fallbackOf(kind, attributes, settings, stamp) };
}

/** The page is of no use if there are faults. */
export async function bake(
  bytes: Buffer,
  settings: Settings,
): Promise<{ page: Buffer; faults: Fault[] }> {
  await ready();
  const source = new Source(bytes);
  const page = elementsOf(source.text);
  const edits: Edit[] = [];
  const faults: Fault[] = [];
  for (const element of page) {
    const kind = kindOf(element);
    try {
      const edit = kind && (await editOf(element, kind, page, settings));
      if (edit) edits.push(edit);
    } catch (error) {
      const line = element.sourceCodeLocation?.startLine ?? 1;
      faults.push({ line, message: (error as Error).message });
    }
  }
  // The parser moves what stands loose in a table, so the tree's order need not be the file's.
  edits.sort((a, b) => a.from - b.from);
  return { page: edits.length ? source.edited(edits) : bytes, faults };
}

/** Each way of taking a figure away, as its part of the Embed dialog. */

import { html, nothing, type TemplateResult } from "lit";
import { embedText as text } from "../../text/embed.ts";
import type { Drawing } from "../export/drawing.ts";
import { tag } from "../export/markup.ts";
import { toSvg } from "../export/svg.ts";
import { toTikz } from "../export/tikz.ts";
import { copyable } from "../ui/copyable.ts";
import { type Embedded, writeAddress } from "./address.ts";

const SCRIPT = "nimlab.js";

/** The height that an element needs beyond its picture, and the most that a frame is given. */
const FRAME_MARGIN = { game: 440, board: 80, tree: 600, table: 120, puzzle: 380 };
const TALLEST_FRAME = 760;

export type Format = keyof typeof text.formats;

/** It has no blank or indented line, either of which would end the HTML in Markdown. */
function snippet({ kind, attributes }: Embedded, drawing: Drawing): string {
  const fallback = toSvg(drawing, { slot: "fallback", width: "100%" });
  const element = tag(`nimlab-${kind}`, attributes, `\n${fallback}\n`);
  return `${tag("script", { src: SCRIPT, defer: "" })}\n${element}`;
}

function download(file: string, address: string): TemplateResult {
  return html`<a download=${file} href=${address}>${text.download(file)}</a>`;
}

export function dataAddress(type: string, content: string): string {
  return `data:${type},${encodeURIComponent(content)}`;
}

function frame(figure: Embedded, drawing: Drawing): TemplateResult {
  const { href, hostname } = new URL(writeAddress(figure), location.href);
  const height = Math.min(Math.ceil(drawing.height) + FRAME_MARGIN[figure.kind], TALLEST_FRAME);
  const title = drawing.title.slice(0, 200);
  const iframe = tag("iframe", { src: href, title, width: "100%", height, loading: "lazy" });
  const isLocal = ["", "localhost", "127.0.0.1", "[::1]"].includes(hostname);
  return html`${copyable(text.address, href, text.copy(text.addressWord))}
    ${copyable(text.frame, iframe, text.copy(text.frameWord))}
    <p class="note">${text.frameNote} ${isLocal ? text.localNote : nothing}</p>`;
}

export const FORMATS: Record<Format, (figure: Embedded, drawing: Drawing) => TemplateResult> = {
  html: (figure, drawing) =>
    html`${copyable(text.snippet, snippet(figure, drawing), text.copy(text.formats.html), download(SCRIPT, SCRIPT))}
      <p class="note">${text.snippetNote}</p>`,
  frame,
  svg({ kind }, drawing) {
    const svg = `${toSvg(drawing)}\n`;
    const link = download(`${kind}.svg`, dataAddress("image/svg+xml", svg));
    return copyable(text.svg, svg, text.copy(text.formats.svg), link);
  },
  tikz({ kind }, drawing) {
    const tikz = `${toTikz(drawing)}\n`;
    const link = download(`${kind}.tex`, dataAddress("application/x-tex", tikz));
    return copyable(text.tikz, tikz, text.copy(text.formats.tikz), link);
  },
};

/** Tables and puzzles are mostly running text, which is no use as a picture. */
export function formatsOf({ kind }: Embedded): Format[] {
  return kind === "table" || kind === "puzzle"
    ? ["html", "frame"]
    : ["html", "frame", "svg", "tikz"];
}

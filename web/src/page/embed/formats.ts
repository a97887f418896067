/** Each way of taking a figure away, as its part of the Embed dialog. */

import { html, nothing, render, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { fallbackSvg } from "../../picture/fallback.ts";
import { tag } from "../../picture/markup.ts";
import { toSvg } from "../../picture/svg.ts";
import { toTabular } from "../../picture/tabular.ts";
import { toTikz } from "../../picture/tikz.ts";
import { embedText as text } from "../../text/embed.ts";
import { languageField, scriptsToEmbed } from "../../text/offered.ts";
import { copyable } from "../ui/copyable.ts";
import { type Embedded, writeAddress } from "./address.ts";
import { measureHeight } from "./height.ts";
import type { Drawn } from "./offers.ts";

/** What a figure adds as it is used: a list of moves and a review, hints, the details of a node. */
const ROOM_TO_GROW = { game: 200, board: 8, tree: 80, table: 60, puzzle: 160 };
/** More than the controls of any element, for when the frame could not be measured. */
const CONTROLS_HEIGHT = 500;

type Figure = Embedded & Drawn;

function download(file: string, address: string): TemplateResult {
  return html`<a download=${file} href=${address}>${text.download({ file })}</a>`;
}

function asFile(
  label: string,
  content: string,
  button: string,
  file: string,
  type: string,
): TemplateResult {
  const address = `data:${type},${encodeURIComponent(content)}`;
  return copyable(label, content, button, download(file, address));
}

/** It has no blank or indented line, either of which would end the HTML in Markdown. */
function snippet({ kind, attributes, still }: Figure): TemplateResult {
  const element = tag(
    `nimlab-${kind}`,
    { ...attributes, ...languageField() },
    `\n${fallbackSvg(still)}\n`,
  );
  const scripts = scriptsToEmbed();
  const markup = [...scripts.map((file) => `<script src="${file}" defer></script>`), element].join(
    "\n",
  );
  const downloads = html`${scripts.map((file) => download(file, file))}`;
  return html`${copyable(text.snippet, markup, text.copyHtml, downloads)}
    <p class="note">${text.snippetNote({ files: scripts })}</p>`;
}

async function frameTag(src: string, { kind, still }: Figure): Promise<TemplateResult> {
  const needed = (await measureHeight(src)) || still.height + CONTROLS_HEIGHT;
  const height = Math.ceil(needed + ROOM_TO_GROW[kind]);
  const attributes = {
    src,
    title: still.title.slice(0, 200),
    width: "100%",
    height,
    loading: "lazy",
  };
  return copyable(text.tag, tag("iframe", attributes), text.copyTag);
}

/** A node of its own, since the answer may come when another format has taken its place. */
function onceMeasured(src: string, figure: Figure): Node {
  const place = document.createElement("div");
  place.style.display = "contents";
  render(html`<p class="note" role="status">${text.measuring}</p>`, place);
  void frameTag(src, figure).then((tagged) => render(tagged, place));
  return place;
}

function frame(figure: Figure): TemplateResult {
  const { href, hostname } = new URL(writeAddress(figure), location.href);
  const isLocal = ["", "localhost", "127.0.0.1", "[::1]"].includes(hostname);
  return html`${copyable(text.address, href, text.copyAddress)}
    ${guard([href], () => onceMeasured(href, figure))}
    <p class="note">${text.frameNote} ${isLocal ? text.localNote : nothing}</p>`;
}

export const FORMATS = {
  html: snippet,
  frame,
  svg: ({ kind, still }) =>
    asFile(text.svgFile, `${toSvg(still)}\n`, text.copySvg, `${kind}.svg`, "image/svg+xml"),
  tikz({ kind, still, rows }) {
    const [label, tex] = rows
      ? [text.tabularFile, toTabular(rows)]
      : [text.tikzFile, toTikz(still)];
    return asFile(label, tex, text.copyTikz, `${kind}.tex`, "application/x-tex");
  },
} satisfies Record<string, (figure: Figure) => TemplateResult>;

export type Format = keyof typeof FORMATS;

/** A sheet as a link, as HTML and as a web page of its own. */

import { html, type TemplateResult } from "lit";
import { download, fileName } from "../../elements/download.ts";
import { homeworkText as text } from "../../text/homework.ts";
import { currentLanguage } from "../../text/language.ts";
import { scriptsToEmbed } from "../../text/offered.ts";
import { copyable } from "../ui/copyable.ts";
import { type Plan, sheetElement, writePlan } from "./plan.ts";

const PAGE_STYLE =
  "html{color-scheme:light dark;color:CanvasText;background:Canvas}" +
  "body{max-width:44rem;margin:1.5rem auto;padding:0 .75rem;font:1rem/1.5 system-ui,sans-serif}" +
  "h1,h2{font-family:Charter,Georgia,serif}h2{margin:1.6em 0 .4em;font-size:1.15rem}";

/** A document with no window, in which no element comes to life and no script runs. */
function blankPage(title: string): Document {
  return document.implementation.createHTMLDocument(title);
}

function snippet(plan: Plan): string {
  const scripts = scriptsToEmbed().map((file) => `<script src="${file}" defer></script>\n`);
  return `${scripts.join("")}${sheetElement(blankPage(""), plan).outerHTML}\n`;
}

/** The script itself. A playground that cannot read its own files names it instead. */
async function scriptContent(file: string): Promise<{ textContent: string } | { src: string }> {
  const src = new URL(file, location.href).href;
  const code = await fetch(src).then(
    (reply) => (reply.ok ? reply.text() : ""),
    () => "",
  );
  return code ? { textContent: code.replace(/<(?=\/script|!--)/gi, "\\x3c") } : { src };
}

/** It holds the scripts, and so works offline. */
async function webPage(plan: Plan, language: string): Promise<string> {
  const page = blankPage(plan.name);
  const make = (tag: string, properties: object): HTMLElement =>
    Object.assign(page.createElement(tag), properties);
  const sheet = sheetElement(page, plan);
  const scripts = await Promise.all(scriptsToEmbed().map(scriptContent));
  const charset = make("meta", {});
  charset.setAttribute("charset", "utf-8");
  page.documentElement.lang = language;
  page.head.prepend(charset);
  page.head.append(
    make("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    make("style", { textContent: PAGE_STYLE }),
  );
  const main = make("main", {});
  main.append(make("h1", { textContent: plan.name }), "\n", sheet);
  page.body.append("\n", main, "\n", ...scripts.map((script) => make("script", script)));
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

export function handOut(plan: Plan): TemplateResult {
  const link = new URL(`embed.html#${writePlan(plan)}`, location.href).href;
  const language = currentLanguage();
  const save = async (): Promise<void> =>
    download(document, `${fileName(plan.name)}.html`, "text/html", await webPage(plan, language));
  return html`<h2>${text.handOut}</h2>
    ${copyable(text.link, link, text.copyLink, html`<a href=${link} target="_blank" rel="noopener">${text.tryIt}</a>`)}
    ${copyable(text.html, snippet(plan), text.copyHtml, html`<button @click=${save}>${text.downloadHtml}</button>`)}
    <p class="note">${text.practiceOnly}</p>`;
}

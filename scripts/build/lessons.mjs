// Writes the pages of web/lessons/ with their masthead, and each lesson in every language.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { parse, parseFragment, serialize, defaultTreeAdapter as tree } from "parse5";
import { messagesOf, TAGS } from "./languages.mjs";
import { attributeOf, elementsUnder, hasSameTags, passagesOf } from "./passages.mjs";

const FOLDER = "web/languages/lessons";

/** The pages that are translated. */
export const LESSONS = [...new Set(readdirSync(FOLDER).map((name) => name.split(".")[0]))];

export function fileOf(lesson, tag) {
  return tag === "en" ? `${lesson}.html` : `${lesson}.${tag}.html`;
}

const NAVIGATION = {
  "../index": "Play",
  "nim-chomp": "Nim and Chomp",
  cram: "Cram",
  "sprague-grundy": "Sprague and Grundy",
  gallery: "Gallery",
};

function withMasthead(name) {
  const links = Object.entries(NAVIGATION).map(
    ([page, title]) =>
      `<a href="${page}.html"${page === name ? ' aria-current="page"' : ""}>${title}</a>`,
  );
  const masthead = `<header class="masthead">
  <a class="name" href="../index.html"><img src="../icon.svg" alt="">nimlab</a>
  <nav aria-label="Main">
    ${links.join("\n    ")}
  </nav>
</header>`;
  return readFileSync(`web/lessons/${name}.html`, "utf8").replace("<!-- masthead -->", masthead);
}

export function englishPage(lesson) {
  return parse(withMasthead(lesson), { scriptingEnabled: false });
}

/** The translation of each passage, by its English. */
export function passagesIn(lesson, tag) {
  return JSON.parse(readFileSync(`${FOLDER}/${lesson}.${tag}.json`, "utf8"));
}

function append(page, tagName, markup) {
  const parent = elementsUnder(page).find((element) => element.tagName === tagName);
  for (const node of parseFragment(markup).childNodes) tree.appendChild(parent, node);
}

/** A link to a lesson or to the playground stays in the language. */
function addressIn(tag, address) {
  const [file, fragment = ""] = address.split("#");
  const lesson = LESSONS.find((name) => fileOf(name, "en") === file);
  if (lesson) return address.replace(file, fileOf(lesson, tag));
  if (file !== "../index.html") return address;
  if (fragment.startsWith("v=1&")) return address.replace("v=1&", `v=1&lang=${tag}&`);
  return fragment ? `${file}#v=1&view=${fragment}&lang=${tag}&end` : `${file}#lang=${tag}`;
}

/** A passage that has changed since it was translated stays in English, and fails a test. */
function translate(page, lesson, tag) {
  const translations = passagesIn(lesson, tag);
  for (const { text, element, put } of passagesOf(page)) {
    const translation = translations[text];
    if (translation && hasSameTags(text, translation)) put(translation);
    else element?.attrs.push({ name: "lang", value: "en" });
  }
  for (const element of elementsUnder(page)) {
    if (element.tagName === "html") attributeOf(element, "lang").value = tag;
    const link = element.tagName === "a" && attributeOf(element, "href");
    if (link) link.value = addressIn(tag, link.value);
  }
  append(page, "head", `<script src="../nimlab.${tag}.js" defer></script>\n`);
  const { translatedByModel, howToCorrect } = messagesOf(tag).page;
  const note = `${translatedByModel} ${howToCorrect.replace("{{folder}}", `${FOLDER}/`)}`;
  append(page, "footer", `<p class="small">${note}</p>`);
}

function languageLinks(lesson, current) {
  const links = ["en", ...TAGS].map((tag) => {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag);
    return `<a href="${fileOf(lesson, tag)}" lang="${tag}" hreflang="${tag}" aria-current="${tag === current}">${name}</a>`;
  });
  return `<p class="languages">${links.join(" ")}</p>\n`;
}

export function lessonIn(lesson, tag) {
  const page = englishPage(lesson);
  if (tag !== "en") translate(page, lesson, tag);
  append(page, "header", languageLinks(lesson, tag));
  return serialize(page, { scriptingEnabled: false });
}

/** The files that `writeLessons` makes. */
export function lessonFiles() {
  return LESSONS.flatMap((lesson) =>
    ["en", ...TAGS].map((tag) => ({
      lesson,
      tag,
      path: `dist/site/lessons/${fileOf(lesson, tag)}`,
    })),
  );
}

export function writeLessons() {
  for (const file of readdirSync("web/lessons"))
    writeFileSync(`dist/site/lessons/${file}`, withMasthead(basename(file, ".html")));
  for (const { lesson, tag, path } of lessonFiles()) writeFileSync(path, lessonIn(lesson, tag));
}

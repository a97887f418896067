/** Finds the figures of a page, and reads from its tree what their elements would read. */

import { parse, type DefaultTreeAdapterTypes as Tree } from "parse5";
import { checkQuotes, straightenQuotes } from "../elements/hosting/curled-quotes.ts";
import type { Attributes } from "../figures/still.ts";
import { flagOf } from "../state/attributes.ts";
import { textOf, type WrittenNode } from "../state/written-text.ts";
import { bakeText } from "../text/bake.ts";

export type Element = Tree.Element;

export function childrenOf({ childNodes }: Tree.ParentNode): Element[] {
  return childNodes.filter((node) => "tagName" in node);
}

/** In the page's order. What a `<template>` holds is no part of the page. */
export function elementsOf(html: string): Element[] {
  const elements: Element[] = [];
  const waiting = childrenOf(parse(html, { sourceCodeLocationInfo: true }));
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    elements.push(next);
    for (const child of childrenOf(next).reverse()) waiting.push(child);
  }
  return elements;
}

export function attributeOf({ attrs }: Element, name: string): string | undefined {
  return attrs.find((attribute) => attribute.name === name)?.value;
}

/** The element, and then each that holds it. */
function lineage(element: Element): Element[] {
  const found: Element[] = [];
  for (let at: Tree.ParentNode | null = element; at && "tagName" in at; at = at.parentNode)
    found.push(at);
  return found;
}

function languageOf(element: Element): string {
  const tags = lineage(element).map((at) => attributeOf(at, "lang") ?? attributeOf(at, "xml:lang"));
  return tags.find((tag) => tag !== undefined) ?? "";
}

/** Whether each student is dealt an exercise of their own here, so that no one picture would be right. */
export function isPersonal(figure: Element, { position }: Attributes): boolean {
  const sheet = lineage(figure).find(({ tagName }) => tagName === "nimlab-sheet");
  return (
    figure.tagName === "nimlab-puzzle" &&
    !position &&
    !!sheet &&
    !!flagOf(attributeOf(sheet, "personal"))
  );
}

function wordsIn(node: Tree.ChildNode): string {
  if ("value" in node) return node.value;
  return "tagName" in node && !node.tagName.startsWith("nimlab-")
    ? node.childNodes.map(wordsIn).join("")
    : "";
}

function asWritten(node: Tree.ChildNode): WrittenNode {
  if (!("tagName" in node))
    return "value" in node ? { nodeType: 3, data: node.value } : { nodeType: 8 };
  const childNodes = attributeOf(node, "slot") ? [] : node.childNodes.map(asWritten);
  return { nodeType: 1, localName: node.tagName, attributes: node.attrs, childNodes };
}

function isInSentence(element: Element): boolean {
  const siblings = element.parentNode?.childNodes ?? [];
  const index = siblings.indexOf(element);
  return [siblings[index - 1], siblings[index + 1]].some(
    (node) => node && "value" in node && node.value.trim() !== "",
  );
}

function writtenAttributes(element: Element): Attributes {
  const written = new Map(element.attrs.map(({ name, value }) => [name, value]));
  straightenQuotes({
    attributes: element.attrs,
    setAttribute: (name, value) => void written.set(name, value),
    removeAttribute: (name) => void written.delete(name),
  });
  const attributes = Object.fromEntries(written);
  if (element.tagName === "nimlab-table") return attributes;
  const position = checkQuotes(attributes.position || textOf(asWritten(element)).trim());
  return position ? { ...attributes, position } : attributes;
}

/** A figure's attributes, with all that it would take from its text and from the page around it. */
export function attributesOf(figure: Element, page: Element[]): Attributes {
  const { for: id, ...own } = writtenAttributes(figure);
  const attributes: Attributes = { ...own, lang: languageOf(figure) };
  if (figure.tagName === "nimlab-board") {
    attributes.size ||= isInSentence(figure) ? "inline" : "figure";
  }
  const prompt = childrenOf(figure).find((child) => attributeOf(child, "slot") === "prompt");
  if (prompt) attributes.prompt = wordsIn(prompt).replace(/\s+/g, " ").trim();
  if (figure.tagName !== "nimlab-tree" || !id) return attributes;
  const game = page.find((element) => attributeOf(element, "id") === id);
  if (game?.tagName !== "nimlab-game") throw new Error(bakeText.noGame({ id }));
  const { position = "", moves = "", look = "", orientation = "" } = writtenAttributes(game);
  return { look, orientation, ...attributes, position, moves };
}

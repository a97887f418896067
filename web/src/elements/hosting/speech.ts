/** The language that an element is to speak, and word of any change in it. */

import { languageListeners } from "../../text/language.ts";

export interface Speaker extends Element {
  /** Called when its language, its messages or its direction may have changed. */
  listenAround(): void;
}

const speakers = new Set<Speaker>();
const observedRoots = new WeakSet<Node>();

function hostOf(node: Node): Element | undefined {
  const { host } = node.getRootNode() as ShadowRoot;
  // A link that is the root of a loose tree has a `host` too, which is text.
  return host?.nodeType ? host : undefined;
}

/** The nearest `lang`, through shadow roots. An e-book may write it as `xml:lang`. */
export function languageAround(element: Element): string {
  for (let at: Element | undefined = element; at; at = at.parentElement ?? hostOf(at)) {
    const tag = at.getAttribute("lang") ?? at.getAttribute("xml:lang");
    if (tag !== null) return tag;
  }
  return "";
}

/** The `players` of an element, or of the figure that it is a part of. */
export function playersAround(element: (Element & { players?: unknown }) | undefined): string {
  if (!element?.localName.startsWith("nimlab-")) return "";
  return typeof element.players === "string" ? element.players : playersAround(hostOf(element));
}

export function tellSpeakers(): void {
  for (const speaker of speakers) speaker.listenAround();
}

/** An observer sees into no shadow root, so each root above the element needs its own. */
export function addSpeaker(speaker: Speaker): void {
  speakers.add(speaker);
  for (let at: Element | undefined = speaker; at; at = hostOf(at)) {
    const root = at.getRootNode();
    if (observedRoots.has(root)) continue;
    observedRoots.add(root);
    const changes = { subtree: true, attributeFilter: ["lang", "dir"] };
    new MutationObserver(tellSpeakers).observe(root, changes);
  }
}

export function removeSpeaker(speaker: Speaker): void {
  speakers.delete(speaker);
}

languageListeners.add(tellSpeakers);

/** The languages that the site comes with. Each is downloaded when it is first wanted. */

import "../../api/languages.ts";
import { keeperIn } from "../../state/keeper.ts";
import { currentLanguage, ENGLISH, languageFor, speak } from "../../text/language.ts";
import { offeredFor, scriptOf } from "../../text/offered.ts";

/** The tag that the reader chose in the menu, if any. */
export const languageChoice = keeperIn(() => localStorage, "nimlab-language");

export function chosenLanguage(): string | undefined {
  return offeredFor(languageChoice.read() ?? "");
}

/** The first of the browser's languages that is offered. */
export function browsersLanguage(): string {
  return navigator.languages.map(offeredFor).find(Boolean) ?? ENGLISH;
}

/** The offered language that an address names after its `#`, if any. */
export function linkedLanguage(): string | undefined {
  return offeredFor(new URLSearchParams(location.hash.slice(1)).get("lang") ?? "");
}

/** A script and not a fetch, which a page on the disk may not make. */
function load(tag: string): Promise<unknown> {
  return new Promise((resolve) => {
    const script = { src: scriptOf(tag), onload: resolve, onerror: resolve };
    document.head.append(Object.assign(document.createElement("script"), script));
  });
}

let wanted = ENGLISH;

/** Puts the page in an offered language. If that cannot be loaded, the page is in English. */
export async function switchTo(tag: string): Promise<void> {
  wanted = tag;
  if (languageFor(tag) !== tag) await load(tag);
  if (wanted !== tag) return;
  speak(tag);
  document.documentElement.lang = currentLanguage();
}

import { currentLanguage, ENGLISH, widening } from "./language.ts";

/** The languages in `web/languages/`, and English, each under its own name for itself. */
export const OFFERED: Record<string, string> = { en: "English", hr: "Hrvatski", pl: "Polski" };

/** The offered language that serves a tag, if one does. */
export function offeredFor(tag: string): string | undefined {
  return widening(tag).find((wider) => Object.hasOwn(OFFERED, wider));
}

export function scriptOf(tag: string): string {
  return `nimlab.${tag}.js`;
}

/** The scripts that a page elsewhere needs to show a figure as this one does. */
export function scriptsToEmbed(): string[] {
  const tag = currentLanguage();
  return tag === ENGLISH ? ["nimlab.js"] : ["nimlab.js", scriptOf(tag)];
}

/** The attribute, or the field of an address, that keeps a figure in this page's language. */
export function languageField(): { lang?: string } {
  const lang = currentLanguage();
  return lang === ENGLISH ? {} : { lang };
}

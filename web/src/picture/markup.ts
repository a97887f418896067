/** Writes HTML and XML in which text stays text. */

/** An attribute that is undefined is left out. */
export type Attributes = Record<string, string | number | undefined>;

const NAMES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };

/** XML has no way to write most of these, and HTML reads some as other letters. */
const UNWRITABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/**
 * The result is ASCII on one line, and so right in a page of any charset. It opens no `{{` or `{%`,
 * which a site generator would take for a template.
 */
export function escapeMarkup(text: string): string {
  return text
    .replace(UNWRITABLE, "\ufffd")
    .replace(
      /[&<>"]|\{(?=[{%#])|[^ -~]/gu,
      (letter) => `&${NAMES[letter] ?? `#${letter.codePointAt(0)}`};`,
    );
}

export function writeAttributes(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escapeMarkup(`${value}`)}"`))
    .join("");
}

/** `content` is markup already. */
export function tag(name: string, attributes: Attributes, content = ""): string {
  return `<${name}${writeAttributes(attributes)}>${content}</${name}>`;
}

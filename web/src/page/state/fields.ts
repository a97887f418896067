/** Leaves the commonest signs of the notation readable, and escapes those that end a Markdown link. */
function escaped(text: string): string {
  return encodeURIComponent(text)
    .replace(/%(2C|2F|3A)/g, (code) => decodeURIComponent(code))
    .replaceAll("%20", "+")
    .replaceAll("(", "%28")
    .replaceAll(")", "%29");
}

/** The part of an address after the `#`. A field that is undefined is left out. */
export function writeFields(fields: [name: string, value: string | undefined][]): string {
  const written = fields.flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${escaped(value)}`,
  );
  return ["v=1", ...written, "end"].join("&");
}

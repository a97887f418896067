export type Field = string | number | null | undefined;

/** Where a spreadsheet could begin a cell with a formula. In much of Europe it splits at `;`. */
const FORMULA = /(^|[;\t\r\n])(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])/g;

function asText(field: Field): string {
  const text = typeof field === "string" ? field.replace(FORMULA, "$1'") : `${field ?? ""}`;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** An apostrophe keeps text from being run as a formula. Excel needs the mark to read UTF-8. */
export function toCsv(records: Field[][]): string {
  const csv = records.map((record) => `${record.map(asText).join(",")}\r\n`).join("");
  return /[\u0080-\uffff]/.test(csv) ? `\ufeff${csv}` : csv;
}

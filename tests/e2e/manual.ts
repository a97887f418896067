import { readdirSync, readFileSync } from "node:fs";

const elements = readdirSync("docs/elements").map((name) => `elements/${name}`);
export const MANUAL = ["embedding.md", "hosts.md", ...elements]
  .map((name) => readFileSync(`docs/${name}`, "utf8"))
  .join("\n");
export const README = readFileSync("README.md", "utf8");

/** The code blocks of one language in a page, by default the embedding manual. */
export function examples(language: string, page = MANUAL): string[] {
  const blocks = page.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"));
  return [...blocks].map(([, code]) => code);
}

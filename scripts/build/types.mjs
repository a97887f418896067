// Writes dist/types/: the declarations of the public API and of the elements, and no others.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { elementTypes } from "./element-types.mjs";

const SOURCE = resolve("web/src");
const ENTRY = join(SOURCE, "package/index.ts");

/** The text of each file, by its path. */
export function publicTypes(program) {
  // A language is imported for its effect alone.
  const types = new Map([["dist/types/language.d.ts", "export {};\n"]]);
  const files = new Set([ENTRY]);
  for (const file of files) {
    const text = declarationOf(program, file);
    types.set(
      join("dist/types", relative(SOURCE, file)).replace(/\.[jt]s$/, ".d.ts"),
      text.replace(/\.ts"/g, '.js"') + (file === ENTRY ? elementTypes(program) : ""),
    );
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      files.add(resolve(dirname(file), fileName));
    }
  }
  return types;
}

export function writeTypes(types) {
  for (const [path, text] of types) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

function declarationOf(program, file) {
  if (file.endsWith(".js")) return readFileSync(file.replace(/\.js$/, ".d.ts"), "utf8");
  let declaration = "";
  program.emit(program.getSourceFile(file), (_, text) => {
    declaration = text;
  });
  return declaration;
}

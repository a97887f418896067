// Writes dist/types/: the declarations of the public API and of the elements, and no others.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { elementTypes } from "./element-types.mjs";

const SOURCE = resolve("web/src");
const ENTRY = join(SOURCE, "package/index.ts");

export function writeTypes(program) {
  const files = new Set([ENTRY]);
  for (const file of files) {
    const text = declarationOf(program, file);
    const target = join("dist/types", relative(SOURCE, file)).replace(/\.[jt]s$/, ".d.ts");
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(
      target,
      text.replace(/\.ts"/g, '.js"') + (file === ENTRY ? elementTypes(program) : ""),
    );
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      files.add(resolve(dirname(file), fileName));
    }
  }
  // A language is imported for its effect alone.
  writeFileSync("dist/types/language.d.ts", "export {};\n");
}

function declarationOf(program, file) {
  if (file.endsWith(".js")) return readFileSync(file.replace(/\.js$/, ".d.ts"), "utf8");
  let declaration = "";
  program.emit(program.getSourceFile(file), (_, text) => {
    declaration = text;
  });
  return declaration;
}

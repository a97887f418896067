// What makes nimlab.js and nimlab.mjs shorter than a minifier can by itself, as it needs their types.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { withAliases } from "./message-aliases.mjs";
import { inputsOf } from "./order.mjs";
import { privateNames } from "./private-names.mjs";
import { MODULE } from "./wasm.mjs";

/** `declarations` are the public types. The engine's core is bundled apart, and keeps its names. */
export async function shortening(program, declarations, script, core) {
  const [inScript, inCore] = await Promise.all([script, core].map(inputsOf));
  const ours = inScript.filter((file) => file.endsWith(".ts"));
  const others = [...inScript.filter((file) => !ours.includes(file)), ...inCore];
  const code = [...declarations, ...others.map((file) => readFileSync(file, "utf8"))].join("\n");
  const words = new Set(code.replace(/^\s*(\/\*\*|\*|\/\/).*/gm, "").match(/[\w$]+/g));
  const wasm = readFileSync(MODULE, "latin1");
  const names = privateNames(program, ours, (name) => words.has(name) || wasm.includes(name));
  const checker = program.getTypeChecker();
  const rewritten = (file) => [resolve(file), withAliases(checker, program.getSourceFile(file))];
  return { mangleProps: RegExp(`^(${names.join("|")})$`), sources: new Map(ours.map(rewritten)) };
}

// Gzip looks back only 32 KB, so the script is 4 KB smaller when modules of one kind lie together.

import { build } from "esbuild";

/** The elements stay last and in their own order, which is that in which they are defined. */
const KINDS = [
  /^text\//,
  /^(engine|api)\//,
  /^picture\//,
  /^boards\//,
  /^tree\//,
  /^state\/tree/,
  /^state\//,
  /^figures\//,
  /^elements\/.*(styles|theme)\.ts/,
];

/** The files that the bundle of `entry` is made from. */
export async function inputsOf(entry) {
  const options = { entryPoints: [entry], bundle: true, write: false, metafile: true };
  return Object.keys((await build(options)).metafile.inputs);
}

/** The source of a module that does the same as `entry`, which must export nothing. */
export async function inOrderOfKind(entry) {
  const files = await inputsOf(entry);
  const first = KINDS.flatMap((kind) =>
    files.filter((it) => kind.test(it.replace("web/src/", ""))),
  );
  return [...first, entry].map((file) => `import "./${file}";`).join("");
}

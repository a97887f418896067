// Finds imports that run in a circle, in web/src and in the Rust crates.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";

/** Each folder of web/src may import only from those before it. */
const LAYERS = [
  ["text"],
  ["picture"],
  ["engine"],
  ["api"],
  ["boards"],
  ["tree"],
  ["state"],
  ["figures"],
  ["elements"],
  ["package", "page", "bake"],
];

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((file) => file.endsWith(ending) && !file.includes("/generated/"));

/** `{ file, from, to }` for each import, of types too; `from` and `to` are lists of names. */
export function webImports(root) {
  const names = (file) => posix.relative(root, file).split("/");
  return filesIn(root, ".ts").flatMap((file) =>
    ts
      .preProcessFile(readFileSync(file, "utf8"))
      .importedFiles.filter(({ fileName }) => /^\..*\.ts$/.test(fileName))
      .map(({ fileName }) => posix.join(posix.dirname(file), fileName))
      .map((target) => ({ file, from: names(file), to: names(target) })),
  );
}

/** The same for `use` lines that name a module. What comes through a re-export is not followed. */
export function rustImports(root) {
  return filesIn(root, ".rs").flatMap((file) => {
    const from = posix
      .relative(root, file)
      .replace(/(\/?\b(mod|lib|main))?\.rs$/, "")
      .split("/");
    const uses = readFileSync(file, "utf8").matchAll(/^use (crate::|(?:super::)+)([a-z_:\d]+)/gm);
    return [...uses].map(([, start, path]) => {
      const base = start === "crate::" ? [] : from.slice(0, -start.length / "super::".length);
      return { file, from, to: [...base, ...path.split("::").filter(Boolean)] };
    });
  });
}

/** Circles among the entries of any one folder, where a subfolder counts as one entry. */
export function circles(imports) {
  const edges = new Map();
  for (const { file, from, to } of imports) {
    const fork = from.findIndex((name, depth) => name !== to[depth]);
    if (fork < 0 || fork >= to.length) continue;
    const [tail, head] = [from, to].map((names) => names.slice(0, fork + 1).join("/"));
    edges.set(tail, (edges.get(tail) ?? new Map()).set(head, `${file} imports ${to.join("/")}`));
  }
  const [found, done] = [[], new Set()];
  const visit = (entry, path) => {
    const start = path.findIndex((step) => step.entry === entry);
    if (start >= 0)
      found.push(["A circle:", ...path.slice(start).map((it) => it.why)].join("\n  "));
    if (start >= 0 || done.has(entry)) return;
    for (const [next, why] of edges.get(entry) ?? []) visit(next, [...path, { entry, why }]);
    done.add(entry);
  };
  for (const entry of edges.keys()) visit(entry, []);
  return found;
}

/** Imports from a later layer. The entry files, directly in web/src, may import anything. */
export function upwardImports(imports) {
  const layerOf = ([folder]) => LAYERS.findIndex((layer) => layer.includes(folder));
  return imports
    .filter(({ from }) => from.length > 1)
    .flatMap(({ file, from, to }) => {
      if (layerOf(from) < 0)
        return `${file}: give ${from[0]}/ its place in scripts/check/circles.mjs`;
      return layerOf(to) > layerOf(from) ? `${file} imports ${to.join("/")}, of a later layer` : [];
    });
}

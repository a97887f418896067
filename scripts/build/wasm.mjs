// From Rust to web/src/generated/: the bindings, and the wasm packed.

import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { hostFlags, WASM_TARGET } from "../prerequisites.mjs";
import { run } from "../run.mjs";
import { pack } from "./pack.mjs";

export const GENERATED = "web/src/generated";
export const PACKED = `${GENERATED}/bindings_packed.json`;
const TARGET_DIR = process.env.CARGO_TARGET_DIR ?? "target";
export const [MODULE, PACKER, UNPACKER] = ["bg", "packer", "unpacker"].map(
  (name) => `${GENERATED}/bindings_${name}.wasm`,
);
const STAMP = `${GENERATED}/stamp`;

const sourcesOf = (crate) =>
  readdirSync(`crates/${crate}/src`)
    .filter((name) => name.endsWith(".rs"))
    .map((name) => `crates/${crate}/src/${name}`);
const XTASK = ["Cargo.toml", "crates/xtask/Cargo.toml", ...sourcesOf("xtask")];
/** What the generated files depend on, beside the compiled module. */
const RECIPE = [
  "scripts/build/wasm.mjs",
  "scripts/build/pack.mjs",
  "package-lock.json",
  ...sourcesOf("pack"),
  ...XTASK,
];

/** For the profile `wasm`. Cargo adds these to the flags in .cargo/config.toml. */
const SMALL_CODE = [
  // By itself, "z" would not even inline the indexing of a slice.
  "-Cllvm-args=-inline-threshold=40",
  // Each of these gives a loop more locals, which the browser's own compiler does not need.
  "-Cllvm-args=-disable-lsr",
  "-Cllvm-args=-disable-machine-licm",
  // For crates/xtask/src/unreached.rs.
  "-Clink-arg=--emit-relocs",
];

const OPTIMISE = [
  "-Oz",
  // Rust's stack lies first in memory and grows down, so the lowest addresses are never reached.
  "--low-memory-unused",
  // What these steps would take out of the module packs into less than what they would add.
  ...["memory-packing", "merge-similar-functions", "code-folding", "code-pushing", "local-cse"].map(
    (pass) => `--skip-pass=${pass}`,
  ),
  "--one-caller-inline-max-function-size=0",
];
/** It must not merge the locals that xtask has just split. */
const TIDY = ["--dce", "--remove-unused-names", "--merge-blocks", "--simplify-locals", "--vacuum"];
const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];

export async function buildWasm(dev) {
  const compiled = dev ? compile("wasm", "quick", "panic-messages") : compile("wasm", "wasm");
  const stamp = digest([compiled, ...RECIPE]);
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp) return;
  rmSync(STAMP, { force: true });

  run(xtask(dev), [compiled, GENERATED, ...(dev ? [] : ["--trim"])]);
  copyFileSync(compile("pack", "wasm", "packer"), PACKER);
  copyFileSync(compile("pack", "wasm"), UNPACKER);
  if (!dev) shrink();
  const [module, packer, unpacker] = [MODULE, PACKER, UNPACKER].map((file) => readFileSync(file));
  writeFileSync(PACKED, JSON.stringify(pack(module, packer, unpacker)));
  writeFileSync(STAMP, stamp);
}

/** Gives the path of the crate's module. */
function compile(crate, profile, features = "") {
  const flags = `target.${WASM_TARGET}.rustflags=${JSON.stringify(profile === "wasm" ? SMALL_CODE : [])}`;
  const options = ["--target", WASM_TARGET, "--features", features, "--config", flags];
  // Flags from the environment would replace those that the wasm needs.
  cargo(`nimlab-${crate}`, profile, options, { RUSTFLAGS: undefined });
  return `${TARGET_DIR}/${WASM_TARGET}/${profile}/nimlab_${crate}.wasm`;
}

function shrink() {
  wasmOpt(MODULE, ...OPTIMISE, "--debuginfo");
  run(xtask(false), ["--regularise", MODULE]);
  // Functions with like names have like code, which packs better when it lies together.
  wasmOpt(MODULE, ...TIDY, "--reorder-functions-by-name", ...STRIP);
  run(xtask(false), ["--trim", UNPACKER]);
  wasmOpt(UNPACKER, ...OPTIMISE, ...STRIP);
}

function wasmOpt(file, ...flags) {
  run("node", ["node_modules/binaryen/bin/wasm-opt", file, ...flags, "-o", file]);
}

/** Optimising it takes a minute, which pays only on the large modules of many quick builds. */
export function xtask(dev) {
  const [profile, folder] = dev ? ["quick", "quick"] : ["dev", "debug"];
  const program = `${TARGET_DIR}/${folder}/xtask${process.platform === "win32" ? ".exe" : ""}`;
  // Cargo would also rebuild it whenever a flag meant for the solver changes.
  const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (XTASK.some((file) => changed(file) > changed(program)))
    cargo("xtask", profile, [], hostFlags());
  return program;
}

function cargo(name, profile, options, flags) {
  const common = ["--target-dir", TARGET_DIR, "-p", name, "--profile", profile];
  run("cargo", ["build", ...common, ...options], { env: { ...process.env, ...flags } });
}

function digest(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex");
}

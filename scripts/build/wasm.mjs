// From Rust to web/src/generated/: the bindings, and the wasm packed.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostFlags, WASM_TARGET } from "../prerequisites.mjs";
import { run } from "../run.mjs";
import { pack } from "./pack/index.mjs";

export const GENERATED = "web/src/generated";
const TARGET_DIR = process.env.CARGO_TARGET_DIR ?? "target";
const MODULE = `${GENERATED}/bindings_bg.wasm`;
export const PACKED = `${MODULE}.packed`;
const STAMP = `${GENERATED}/stamp`;
const filesIn = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`);
const XTASK = ["Cargo.toml", "src/main.rs", "src/panics.rs"].map((name) => `crates/xtask/${name}`);
/** What the generated files depend on, beside the compiled module. */
const RECIPE = [
  "scripts/build/wasm.mjs",
  "web/src/engine/packing.ts",
  "package-lock.json",
  ...filesIn("scripts/build/pack"),
  ...XTASK,
];

export async function buildWasm(dev) {
  const profile = dev ? "quick" : "wasm";
  const features = dev ? ["--features", "panic-messages"] : [];
  cargo("build", "-p", "nimlab-wasm", "--target", WASM_TARGET, "--profile", profile, ...features);
  const compiled = `${TARGET_DIR}/${WASM_TARGET}/${profile}/nimlab_wasm.wasm`;

  const stamp = digest([compiled, ...RECIPE]);
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp) return;
  rmSync(STAMP, { force: true });

  run(xtask(dev), [compiled, GENERATED, ...(dev ? [] : ["--strip-panics"])]);
  if (!dev) optimise();
  const effort = dev ? { rounds: 1, tries: 4 } : { rounds: 5, tries: 3000 };
  writeFileSync(PACKED, await pack(readFileSync(MODULE), effort));
  writeFileSync(STAMP, stamp);
}

function optimise() {
  const flags = [
    ["-Oz", "-Oz"],
    // Rust's stack lies first in memory and grows down, so the lowest addresses are never reached.
    "--low-memory-unused",
    // What these steps would take out of the module packs into less than what they would add.
    ["--skip-pass=memory-packing", "--skip-pass=merge-similar-functions"],
    "--one-caller-inline-max-function-size=0",
    // Functions with like names have like code, which packs better when it lies together.
    "--reorder-functions-by-name",
    ["--strip-debug", "--strip-producers", "--strip-target-features"],
  ].flat();
  run("node", ["node_modules/binaryen/bin/wasm-opt", MODULE, ...flags, "-o", MODULE]);
}

/** Optimising it takes a minute, which pays only on the large modules of many quick builds. */
function xtask(dev) {
  const [profile, folder] = dev ? ["quick", "quick"] : ["dev", "debug"];
  const program = `${TARGET_DIR}/${folder}/xtask${process.platform === "win32" ? ".exe" : ""}`;
  // Cargo would also rebuild it whenever a flag meant for the solver changes.
  const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (["Cargo.toml", ...XTASK].some((file) => changed(file) > changed(program))) {
    cargo("build", "-p", "xtask", "--profile", profile);
  }
  return program;
}

function cargo(command, ...args) {
  const flags = args.includes("--target") ? {} : hostFlags();
  run("cargo", [command, "--target-dir", TARGET_DIR, ...args], {
    env: { ...process.env, ...flags },
  });
}

function digest(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex");
}

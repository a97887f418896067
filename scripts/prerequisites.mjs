// Installs what the project can install by itself, and names what it cannot.
// It runs in a fresh clone, so it imports no package.

import { existsSync, readFileSync } from "node:fs";
import { findChromium } from "./browsers.mjs";
import { fail, outputOf, run } from "./run.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function requireBuildTools() {
  if (Number.parseInt(process.versions.node, 10) < 20) {
    fail("nimlab needs Node 20 or later: get it from https://nodejs.org");
  }
  requireRust();
  if (!packagesAreInstalled()) {
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"], {
      shell: process.platform === "win32",
    });
  }
}

export function requireChromium() {
  if (!findChromium()) {
    fail("Chromium is missing: install it (apt install chromium), or set CHROMIUM to its path.");
  }
}

/** Overrides the x86-64-v2 of .cargo/config.toml on a processor, often a virtual one, that lacks it. */
export function hostFlags() {
  if (process.arch !== "x64" || !existsSync("/proc/cpuinfo")) return {};
  const features = readFileSync("/proc/cpuinfo", "utf8");
  const isPlain = ["sse4_2", "popcnt"].some((feature) => !features.includes(feature));
  return isPlain ? { RUSTFLAGS: "-C target-cpu=x86-64" } : {};
}

function requireRust() {
  const version = outputOf("cargo", ["--version"])?.match(/1\.(\d+)/)?.[1];
  if (!version) fail("nimlab needs Rust: get it from https://rustup.rs");
  const [, needed] = readFileSync("Cargo.toml", "utf8").match(/rust-version = "1\.(\d+)/);
  if (Number(version) < Number(needed)) {
    fail(`nimlab needs Rust 1.${needed} or later: run \`rustup update\`.`);
  }
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (libraries && existsSync(libraries)) return;
  console.log(`Adding Rust's target ${WASM_TARGET}`);
  if (outputOf("rustup", ["target", "add", WASM_TARGET]) === null) {
    fail(`Rust's wasm target is missing: run \`rustup target add ${WASM_TARGET}\`.`);
  }
}

/** Whether every package is there at the exact version that package.json names. */
function packagesAreInstalled() {
  const read = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {});
  return Object.entries(read("package.json").devDependencies).every(
    ([name, version]) => read(`node_modules/${name}/package.json`).version === version,
  );
}

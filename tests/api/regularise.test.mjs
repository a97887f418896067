// xtask rewrites the solver's code after the compiler. Random programs must not notice.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import binaryen from "binaryen";
import { xtask } from "../../scripts/build/wasm.mjs";

const FUNCTIONS = 150;
let seed = 1;

function below(count) {
  seed = (seed * 48271) % 0x7fffffff;
  return seed % count;
}

/** Two are parameters, and the others start as zero. */
const local = () => below(5);
const value = () =>
  [
    () => `(local.get ${local()})`,
    () => `(i32.const ${below(99)})`,
    () => `(i32.add (i32.mul (local.get ${local()}) (i32.const 3)) (local.get ${local()}))`,
    () => `(local.tee ${local()} (i32.const ${below(99)}))`,
  ][below(4)]();
const note = () =>
  `(global.set $log (i32.add (i32.mul (global.get $log) (i32.const 31)) ${value()}))`;
/** False once the fuel is spent, so that every loop ends. */
const chance = () => `(call $chance ${value()})`;

function statements(labels) {
  const inner = (label) => `$${label} ${statements([...labels, label])}`;
  const exit = () => `$${labels.findLast((it) => it[0] === "b" && below(2)) ?? labels[0]}`;
  const kinds = [
    note,
    note,
    () => `(local.set ${local()} ${value()})`,
    () => `(local.set ${local()} ${value()})`,
    () => `(br_if $${labels[below(labels.length)]} ${chance()})`,
    () =>
      `(if ${chance()} (then (br_table ${exit()} ${exit()} (i32.and ${value()} (i32.const 1)))))`,
    () => `(if ${chance()} (then ${note()} (br ${exit()})))`,
    () => `(block ${inner(`b${labels.length}`)})`,
    () => `(loop ${inner(`l${labels.length}`)})`,
    () => `(if ${chance()} (then ${statements(labels)}) (else ${note()}))`,
  ];
  return Array.from({ length: 2 + below(4) }, () =>
    kinds[below(labels.length > 4 ? 7 : 10)](),
  ).join("");
}

const program = (index) => `(func (export "${index}") (param i32 i32) (local i32 i32 i32)
  (block $b0 (block $b1 (block $b2 ${statements(["b0", "b1", "b2"])}) ${note()} (br $b0)) (unreachable))
  ${note()} ${note()})`;

function behaviour(bytes) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  return Array.from({ length: 8 * FUNCTIONS }, (_, run) => {
    exports.fuel.value = 200;
    try {
      exports[run % FUNCTIONS](run, 7 * run + 1);
      return exports.log.value;
    } catch {
      return `a trap after ${exports.log.value}`;
    }
  });
}

test("splitting locals and moving traps changes what no program does", () => {
  const before = binaryen
    .parseText(`(module
      (global $log (export "log") (mut i32) (i32.const 0))
      (global $fuel (export "fuel") (mut i32) (i32.const 0))
      (func $chance (param i32) (result i32)
        (global.set $fuel (i32.sub (global.get $fuel) (i32.const 1)))
        (i32.and (i32.gt_s (global.get $fuel) (i32.const 0))
          (i32.eqz (i32.rem_u (i32.xor (local.get 0) (global.get $log)) (i32.const 3)))))
      ${Array.from({ length: FUNCTIONS }, (_, index) => program(index)).join("")})`)
    .emitBinary();
  const folder = mkdtempSync(join(tmpdir(), "nimlab-"));
  const file = join(folder, "module.wasm");
  writeFileSync(file, before);
  execFileSync(xtask(false), ["--regularise", file]);
  const after = readFileSync(file);
  rmSync(folder, { recursive: true });

  const expected = behaviour(before);
  assert.deepEqual(behaviour(after), expected);
  assert.deepEqual(new Set(expected.map((it) => typeof it)), new Set(["number", "string"]));
  const localCount = (bytes) =>
    binaryen
      .readBinary(bytes)
      .emitText()
      .match(/\(local /g).length;
  assert.ok(localCount(after) > 2 * localCount(before));
});

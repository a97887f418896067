import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import binaryen from "binaryen";
import { pack, walk } from "../../scripts/build/pack.mjs";

const [packer, unpacker] = ["packer", "unpacker"].map((name) =>
  readFileSync(`web/src/generated/bindings_${name}.wasm`),
);

const unpack = ([hex, base64]) => walk(Buffer.from(hex, "hex"), Buffer.from(base64, "base64"))[1];

function assemble(text) {
  const module = binaryen.parseText(`(module (memory (export "memory") 2) ${text})`);
  module.setFeatures(binaryen.Features.All);
  return Buffer.from(module.emitBinary());
}

async function afterPacking(text) {
  const bytes = unpack(pack(assemble(text), packer, unpacker));
  return (await WebAssembly.instantiate(bytes)).instance.exports;
}

test("constants come back, at the edges of every spelling", async () => {
  const powers = Array.from({ length: 64 }, (_, power) => 1n << BigInt(power));
  const edges = [...powers, 17n << 16n].flatMap((it) => [it - 4n, it - 1n, it, it + 1n, -it, ~it]);
  const wanted = [32, 64].flatMap((bits) => edges.map((it) => [bits, BigInt.asIntN(bits, it)]));
  const functions = wanted.map(
    ([bits, value], index) =>
      `(func (export "${index}") (result i${bits}) (i${bits}.const ${value}))`,
  );
  const exports = await afterPacking(functions.join(""));
  assert.deepEqual(
    wanted.map((_, index) => BigInt(exports[index]())),
    wanted.map(([, value]) => value),
  );
});

test("renumbered locals keep their types and values, and those never set are zero", async () => {
  const numbers = Array.from({ length: 300 }, (_, index) => (index * 7) % 300);
  const { weigh } = await afterPacking(`
    (func (export "weigh") (param $unused f32) (param $step i64) (result i64)
      (local $never i32) (local $half f64) (local $sum i64)
      ${numbers.map((_, index) => `(local $l${index} i64)`).join("")}
      (local.set $half (f64.const 0.5))
      ${numbers.map((it) => `(local.set $l${it} (i64.mul (local.get $step) (i64.const ${it})))`).join("")}
      ${numbers.map((_, it) => `(local.set $sum (i64.add (local.get $sum) (i64.mul (local.get $l${it}) (i64.const ${it}))))`).join("")}
      (i64.add (local.get $sum)
        (i64.trunc_f64_s (f64.div (f64.convert_i32_u (local.get $never)) (local.get $half)))))`);
  assert.equal(weigh(0, 3n), BigInt(3 * numbers.reduce((sum, it) => sum + it * it, 0)));
});

test("far calls, tables of labels, offsets and vector lanes come back", async () => {
  const labels = Array.from({ length: 200 }, (_, index) => `$b${index}`);
  const callees = Array.from(
    { length: 4000 },
    (_, it) => `(func $f${it} (result i32) (i32.const ${it}))`,
  );
  const cases = labels.reduce(
    (inner, label, index) => `(block ${label} ${inner}) (return (call $f${20 * index + 19}))`,
    `(br_table ${labels.join(" ")} (local.get 0))`,
  );
  const { choose, lane, memory } = await afterPacking(`${callees.join("")}
    (func (export "choose") (param i32) (result i32) ${cases})
    (func (export "lane") (result i32)
      (v128.store16_lane offset=70001 5 (i32.const 2) (v128.const i16x8 0 1 2 3 4 -2 6 7))
      (i8x16.extract_lane_u 3 (v128.load offset=70000 (i32.const 0))))`);
  assert.deepEqual([0, 64, 199, 500].map(choose), [19, 1299, 3999, 3999]);
  assert.equal(lane(), 254);
  assert.deepEqual([...new Uint8Array(memory.buffer, 70002, 4)], [0, 254, 255, 0]);
});

test("text and zeros shrink, noise hardly grows, and all come back", async () => {
  const noise = createHash("shake256", { outputLength: 5000 }).digest();
  const data = Buffer.concat([Buffer.alloc(5000, "take two "), Buffer.alloc(5001), noise]);
  const text = `(func) (data (i32.const 0) "${data.toString("hex").replace(/../g, "\\$&")}")`;
  const { memory } = await afterPacking(text);
  assert.ok(data.equals(new Uint8Array(memory.buffer, 0, data.length)));
  assert.ok(atob(pack(assemble(text), packer, unpacker)[1]).length < 5500);
});

test("an instruction that the packer does not know stops it", () => {
  const module = assemble("(func $f (return_call $g)) (func) (func $g)");
  assert.throws(() => pack(module, packer, unpacker));
});

test("the script's wasm is valid, and names no source file", () => {
  const packed = JSON.parse(readFileSync("dist/nimlab.js", "utf8").match(/_WASM=(\[.*?\])/)[1]);
  for (const wasm of [unpack(packed), Buffer.from(packed[0], "hex")]) {
    assert.ok(WebAssembly.validate(wasm));
    assert.deepEqual(wasm.toString("latin1").match(/[\w/.-]{1,200}\.rs\0/g), null);
  }
});

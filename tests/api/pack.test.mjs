import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unpack } from "../../scripts/build/pack/format.mjs";
import { pack } from "../../scripts/build/pack/index.mjs";

const noise = (length) => createHash("shake256", { outputLength: length }).digest();

for (const [name, bytes, most] of [
  ["nothing", Buffer.alloc(0), 16],
  ["one byte over and over", Buffer.alloc(5000, 255), 200],
  ["noise", noise(5000), 5800],
  ["noise that comes again", Buffer.concat([noise(5000), noise(5000)]), 6000],
]) {
  test(`${name} is packed and unpacked`, async () => {
    const packed = await pack(bytes, { rounds: 2, tries: 4 });
    assert.ok(bytes.equals(await unpack(packed.toString("latin1"))));
    assert.ok(packed.length <= most, `${packed.length} bytes`);
  });
}

test("the script's wasm is valid, and names no source file", async () => {
  const [, packed] = readFileSync("dist/nimlab.js", "utf8").match(/NIMLAB_WASM="(.*?)"/);
  const wasm = Buffer.from(await unpack(atob(packed)));
  assert.ok(WebAssembly.validate(wasm));
  assert.deepEqual(wasm.toString("latin1").match(/[\w/.-]{1,200}\.rs\0/g), null);
});

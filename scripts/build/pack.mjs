// Runs the packer of crates/pack.

import assert from "node:assert/strict";

/** Takes three modules as bytes, and gives the `Packed` of web/src/engine/unpack.ts. */
export function pack(module, packer, unpacker) {
  const length = new Uint8Array(Uint32Array.of(module.length).buffer);
  const [program, expected] = walk(packer, Buffer.concat([length, module]));
  const packed = bytesAt(program, program.input(), program.finish());
  assert.ok(WebAssembly.validate(expected), "the packer has misread the wasm");
  assert.ok(expected.equals(walk(unpacker, packed)[1]), "the packed wasm does not unpack");
  return [unpacker.toString("hex"), packed.toString("base64")];
}

/** Gives the exports of the packer or the unpacker when it is done, and the module it has made. */
export function walk(code, input) {
  const { exports: program } = new WebAssembly.Instance(new WebAssembly.Module(code));
  const start = program.input();
  new Uint8Array(program.memory.buffer).set(input, start);
  let length = 0;
  while (!length) length = program.advance();
  return [program, bytesAt(program, program.module(), length)];
}

function bytesAt({ memory }, start, length) {
  return Buffer.from(new Uint8Array(memory.buffer, start, length));
}

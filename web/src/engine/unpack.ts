/** Runs the unpacker of `crates/pack`. */

import { atOnce, compile } from "./compile.ts";

/** Gzip finds the repeats in hexadecimal wasm, and the packed module has none to find. */
export type Packed = [unpackerInHex: string, moduleInBase64: string];

interface Unpacker {
  memory: WebAssembly.Memory;
  input(): number;
  advance(): number;
  module(): number;
}

/** Waits for `pause` between slices of a few milliseconds. */
export async function unpack(
  [hex, base64]: Packed,
  pause?: () => unknown,
): Promise<Uint8Array<ArrayBuffer>> {
  const byteAt = (at: number): number => Number.parseInt(hex.slice(2 * at, 2 * at + 2), 16);
  const module = await compile(new Uint8Array(hex.length / 2).map((_, at) => byteAt(at)));
  const { exports } = await atOnce(
    () => new WebAssembly.Instance(module),
    () => WebAssembly.instantiate(module),
  );
  const unpacker = exports as unknown as Unpacker;
  const [start, packed] = [unpacker.input(), atob(base64)];
  const input = new Uint8Array(unpacker.memory.buffer, start);
  for (let at = 0; at < packed.length; at++) input[at] = packed.charCodeAt(at);
  for (;;) {
    const length = unpacker.advance();
    if (length) return new Uint8Array(unpacker.memory.buffer, unpacker.module(), length);
    await pause?.();
  }
}

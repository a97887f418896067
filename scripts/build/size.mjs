// The size budget of the script that authors embed.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fail } from "../run.mjs";
import { PACKED } from "./wasm.mjs";

const BUDGET = 256_000;

export function checkSize() {
  // The default level of compression, which is what most servers use.
  const gzipped = (file) => gzipSync(readFileSync(file)).length;
  const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
  const [size, wasm] = [gzipped("dist/nimlab.js"), gzipped(PACKED)];
  console.log(`dist/nimlab.js: ${kilobytes(size)} gzipped, of which wasm ${kilobytes(wasm)}`);
  if (size > BUDGET) fail(`That is over the budget of ${kilobytes(BUDGET)}.`);
}

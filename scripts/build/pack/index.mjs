// Packs a wasm module in the format of web/src/engine/packing.ts.

import assert from "node:assert/strict";
import { Pricer, Writer } from "./coders.mjs";
import { format, unpack } from "./format.mjs";

const LONGEST_COPY = 2 ** (2 ** format.LENGTH_WIDTH) - 1;
const MOST_RANK = 2 ** (2 ** format.RANK_WIDTH);
const DATA_SECTION = 11;

/** Each round chooses its steps by the prices of the last. `tries` bounds the search for copies. */
export async function pack(bytes, { rounds, tries }) {
  const input = survey(bytes, tries);
  let writer = new Writer();
  for (let round = 0; round < rounds; round++) {
    const steps = cheapestSteps(input, new Pricer(writer));
    writer = new Writer();
    for (const size of [bytes.length, input.dataStart]) {
      writer.plainBits(16, size >> 16);
      writer.plainBits(16, size);
    }
    for (const step of steps) writer.step(...step);
  }
  const packed = writer.finish();
  assert.ok(
    bytes.equals(await unpack(packed.toString("latin1"))),
    "the packed wasm does not unpack",
  );
  return packed;
}

/** For each place: its context, its rank there, and the nearest copy of each greater length. */
function survey(bytes, tries) {
  const dataStart = startOfData(bytes);
  const [contexts, ranks, earlier, copies] = [[0], [], [], []];
  const uses = new Int32Array(format.CONTEXTS);
  const latest = new Map();
  bytes.forEach((byte, at) => {
    contexts.push(format.nextContext(contexts[at], byte, at >= dataStart));
    ranks.push(uses[contexts[at]]++);
    const opening = (contexts[at] << 16) | (byte << 8) | bytes[at + 1];
    earlier.push(latest.get(opening) ?? -1);
    latest.set(opening, at);
    const found = [];
    let longest = 1;
    for (let from = earlier[at], left = tries; from >= 0 && left--; from = earlier[from]) {
      if (longest === LONGEST_COPY || ranks[at] - ranks[from] >= MOST_RANK) break;
      const length = bytes[from + longest] === bytes[at + longest] ? agreement(bytes, from, at) : 0;
      if (length > longest) found.push({ from, length });
      longest = Math.max(longest, length);
    }
    copies.push(found);
  });
  return { bytes, dataStart, contexts, ranks, copies };
}

function agreement(bytes, from, at) {
  const most = Math.min(LONGEST_COPY, bytes.length - at);
  let length = 0;
  while (length < most && bytes[from + length] === bytes[at + length]) length++;
  return length;
}

function startOfData(bytes) {
  let at = 8;
  while (at < bytes.length && bytes[at++] !== DATA_SECTION) {
    let size = 0;
    for (let scale = 1, more = true; more; scale *= 128) {
      size += (bytes[at] & 127) * scale;
      more = bytes[at++] > 127;
    }
    at += size;
  }
  return at;
}

/** A shortest path through the file. Each place keeps only the cheapest way of reaching it. */
function cheapestSteps({ bytes, contexts, ranks, copies }, pricer) {
  const ways = new Array(bytes.length + 1);
  ways[0] = { price: 0, history: 0, distance: 1 };
  bytes.forEach((byte, at) => {
    const last = ways[at];
    const consider = (kind, length, operand, distance) => {
      const price = last.price + pricer.step(contexts[at], last.history, kind, length, operand);
      if (price >= ways[at + length]?.price) return;
      const step = [contexts[at], last.history, kind, length, operand];
      const history = format.nextHistory(last.history, kind);
      ways[at + length] = { price, history, distance, step, last };
    };
    consider(format.LITERAL, 1, byte, last.distance);
    for (let length = agreement(bytes, at - last.distance, at); length > 0; length--) {
      consider(format.REPEAT, length, 0, last.distance);
    }
    let length = 2;
    for (const { from, length: most } of copies[at]) {
      while (length <= most) consider(format.COPY, length++, ranks[at] - ranks[from], at - from);
    }
  });
  const steps = [];
  for (let way = ways[bytes.length]; way.step; way = way.last) steps.push(way.step);
  return steps.reverse();
}

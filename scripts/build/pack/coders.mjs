// Two things to do with the bits of a packed file: write them, or learn what they cost.

import { format } from "./format.mjs";

const CERTAIN = 1 << format.PRECISION;

/** The counterpart of the decoder in `unpack.ts`. Each method returns the price in bits, if known. */
class Coder {
  bits(slots, count, value) {
    let price = 0;
    for (let node = 1, place = count - 1; place >= 0; place--) {
      const bit = (value >> place) & 1;
      price += this.bit(slots + node, bit);
      node = 2 * node + bit;
    }
    return price;
  }

  number(slots, widthBits, value) {
    const width = 31 - Math.clz32(value);
    const high = Math.min(width, format.HIGH_BITS);
    return (
      this.bits(slots, widthBits, width) +
      this.bits(format.highBitSlots(slots, width), high, value >> (width - high)) +
      this.plainBits(width - high, value)
    );
  }

  /** `operand` is the byte of a literal, or for a copy how many places back in its context it is. */
  step(context, history, step, length, operand) {
    const slots = format.stepSlots(context, history);
    let price = this.bit(slots, step === format.LITERAL ? 0 : 1);
    if (step === format.LITERAL) return price + this.bits(format.literalSlots(context), 8, operand);
    price += this.bit(slots + 1, step - 1);
    price += this.number(format.lengthSlots(context, step), format.LENGTH_WIDTH, length);
    if (step === format.REPEAT) return price;
    return price + this.number(format.rankSlots(context, length), format.RANK_WIDTH, operand);
  }
}

export class Writer extends Coder {
  #slots = new Int32Array(format.SLOTS);
  /** For each symbol, its share of the odds, where that share starts, and the odds' precision. */
  #symbols = [];
  /** How often each slot has seen a 0 and a 1. */
  counts = new Int32Array(2 * format.SLOTS);

  bit(slot, bit) {
    const odds = format.oddsOfZero(this.#slots[slot]);
    this.#slots[slot] = format.learn(this.#slots[slot], bit);
    this.counts[2 * slot + bit]++;
    this.#symbols.push(bit ? CERTAIN - odds : odds, bit ? odds : 0, format.PRECISION);
    return 0;
  }

  plainBits(count, value) {
    this.#symbols.push(1, value & ((1 << count) - 1), count);
    return 0;
  }

  /** rANS is a stack, so the last symbol is written first. */
  finish() {
    const bytes = [];
    let state = format.LEAST_STATE;
    while (this.#symbols.length) {
      const [share, start, precision] = this.#symbols.splice(-3);
      const limit = (format.LEAST_STATE >> precision) * 256 * share;
      for (; state >= limit; state >>= 8) bytes.push(state & 255);
      state = (Math.floor(state / share) << precision) + (state % share) + start;
    }
    for (; state > 0; state >>= 8) bytes.push(state & 255);
    return Buffer.from(bytes.reverse());
  }
}

/** Prices bits by how often a writer has seen them. */
export class Pricer extends Coder {
  #prices;

  constructor({ counts }) {
    super();
    const price = (count, index) => Math.log2((count + counts[index ^ 1] + 0.8) / (count + 0.4));
    // Before anything is known, a bit is taken to cost what it does on average in the end.
    const known = counts.some((count) => count > 0);
    this.#prices = Float32Array.from(counts, known ? price : () => 0.62);
  }

  bit(slot, bit) {
    return this.#prices[2 * slot + bit];
  }

  plainBits(count) {
    return count;
  }
}

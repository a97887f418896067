/** Reads the format of `packing.ts`. */

import * as format from "./packing.ts";

class Decoder {
  readonly #bytes: string;
  readonly #slots = new Int32Array(format.SLOTS);
  #at = 0;
  #state = 0;

  constructor(bytes: string) {
    this.#bytes = bytes;
    this.#refill(0);
  }

  /** A number of `count` bits, high bit first, each in the context of those before it. */
  bits(slots: number, count: number): number {
    let node = 1;
    while (node >> count === 0) {
      const slot = this.#slots[slots + node];
      const odds = format.oddsOfZero(slot);
      const state = this.#state;
      const place = state & ((1 << format.PRECISION) - 1);
      const ifZero = odds * (state >> format.PRECISION) + place;
      const bit = place < odds ? 0 : 1;
      this.#refill(bit ? state - ifZero + place - odds : ifZero);
      this.#slots[slots + node] = format.learn(slot, bit);
      node = 2 * node + bit;
    }
    return node - (1 << count);
  }

  plainBits(count: number): number {
    const value = this.#state & ((1 << count) - 1);
    this.#refill(this.#state >> count);
    return value;
  }

  number(slots: number, highBits: number): number {
    const width = this.bits(slots, format.WIDTH_BITS);
    const high = Math.min(width, highBits);
    const top = (1 << high) + this.bits(format.highBitSlots(slots, width), high);
    return (top << (width - high)) + this.plainBits(width - high);
  }

  #refill(state: number): void {
    while (state < format.LEAST_STATE) state = (state << 8) | this.#bytes.charCodeAt(this.#at++);
    this.#state = state;
  }
}

/** Unpacks `bytes`, a string of one byte a character. */
export function unpack(bytes: string): Uint8Array<ArrayBuffer> {
  const decoder = new Decoder(bytes);
  const size = (): number => (decoder.plainBits(16) << 16) + decoder.plainBits(16);
  const [output, dataStart] = [new Uint8Array(size()), size()];
  /** For each context, the places where it has held. */
  const places = Array.from({ length: format.CONTEXTS }, (): number[] => []);
  let [at, context, history, distance] = [0, 0, 0, 1];
  const write = (byte: number): void => {
    places[context].push(at);
    context = format.nextContext(context, byte, at >= dataStart);
    output[at++] = byte;
  };
  const takeStep = (): void => {
    const slots = format.stepSlots(context, history);
    const step = decoder.bits(slots - 1, 1) && 1 + decoder.bits(slots, 1);
    history = format.nextHistory(history, step);
    if (step === format.LITERAL) {
      write(decoder.bits(format.literalSlots(context), 8));
      return;
    }
    let length = decoder.number(format.lengthSlots(context, step), format.LENGTH_BITS);
    if (step === format.COPY) {
      const rank = decoder.number(format.rankSlots(context, length), format.RANK_BITS);
      distance = at - places[context][places[context].length - rank];
    }
    for (; length > 0; length--) write(output[at - distance]);
  };
  while (at < output.length) takeStep();
  return output;
}

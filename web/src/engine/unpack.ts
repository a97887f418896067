/** Reads the format of `packing.ts`. */

import * as format from "./packing.ts";

class Decoder {
  readonly #bytes: string;
  readonly #slots = new Int32Array(format.SLOTS);
  #at = 0;
  #state = 0;

  constructor(bytes: string) {
    this.#bytes = bytes;
    this.#state = this.#refilled(0);
  }

  /** A number of `count` bits, high bit first, each in the context of those before it. */
  bits(slots: number, count: number): number {
    const all = this.#slots;
    let state = this.#state;
    let node = 1;
    // Nothing here branches on the bit, which no processor could predict.
    while (node >> count === 0) {
      const slot = all[slots + node];
      const odds = format.oddsOfZero(slot);
      const place = state & ((1 << format.PRECISION) - 1);
      const bit = (odds - 1 - place) >>> 31;
      const share = odds + (-bit & ((1 << format.PRECISION) - 2 * odds));
      state = this.#refilled(Math.imul(share, state >> format.PRECISION) + place - (-bit & odds));
      all[slots + node] = format.learn(slot, bit);
      node = 2 * node + bit;
    }
    this.#state = state;
    return node - (1 << count);
  }

  plainBits(count: number): number {
    const value = this.#state & ((1 << count) - 1);
    this.#state = this.#refilled(this.#state >> count);
    return value;
  }

  number(slots: number, widthBits: number): number {
    const width = this.bits(slots, widthBits);
    const high = Math.min(width, format.HIGH_BITS);
    const top = (1 << high) + this.bits(format.highBitSlots(slots, width), high);
    return (top << (width - high)) + this.plainBits(width - high);
  }

  #refilled(state: number): number {
    while (state < format.LEAST_STATE) state = (state << 8) | this.#bytes.charCodeAt(this.#at++);
    return state;
  }
}

/** A few milliseconds' work. */
const SLICE_BYTES = 20_000;

/** Unpacks `bytes`, a string of one byte a character, and waits for `pause` between slices. */
export async function unpack(
  bytes: string,
  pause?: () => unknown,
): Promise<Uint8Array<ArrayBuffer>> {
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
    let length = decoder.number(format.lengthSlots(context, step), format.LENGTH_WIDTH);
    if (step === format.COPY) {
      const rank = decoder.number(format.rankSlots(context, length), format.RANK_WIDTH);
      distance = at - places[context][places[context].length - rank];
    }
    for (; length > 0; length--) write(output[at - distance]);
  };
  while (at < output.length) {
    for (const end = Math.min(at + SLICE_BYTES, output.length); at < end; ) takeStep();
    await pause?.();
  }
  return output;
}

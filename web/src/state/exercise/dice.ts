/** A seed for any text: its FNV-1a hash, over UTF-16 units. */
export function seedOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** Seeded choices, so that a puzzle's number always names the same puzzle. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** A whole number from `least` to `most`: a counter, scrambled by MurmurHash3's finaliser. */
  roll(least: number, most: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return least + (((bits ^ (bits >>> 16)) >>> 0) % (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.roll(0, items.length - 1)];
  }
}

/** Edits a page by places in its text, and keeps every other byte, whatever its encoding. */

import { bakeText } from "../text/bake.ts";

/** Each end is at a `<` or just after a `>`. The text is ASCII. */
export interface Edit {
  from: number;
  to: number;
  text: string;
}

const [LESS, GREATER] = [0x3c, 0x3e];

/** The encoding that a browser would take, given no header. */
function encodingOf(bytes: Buffer): string {
  const start = bytes.toString("latin1", 0, 1024);
  if (start.startsWith("\xff\xfe")) return "utf-16le";
  if (start.startsWith("\xfe\xff")) return "utf-16be";
  const declared = /<meta[^>]+charset\s*=\s*["']?([\w-]+)/i.exec(start)?.[1];
  if (declared && !start.startsWith("\xef\xbb\xbf") && !/^utf-?16/i.test(declared)) {
    try {
      return new TextDecoder(declared).encoding;
    } catch {
      // A browser too ignores a name that it does not know.
    }
  }
  return declared || Buffer.from(bytes.toString()).equals(bytes) ? "utf-8" : "windows-1252";
}

export class Source {
  readonly text: string;
  readonly #bytes: Buffer;
  readonly #encoding: string;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
    this.#encoding = encodingOf(bytes);
    this.text = new TextDecoder(this.#encoding).decode(bytes);
  }

  /** The edits are in the page's order, and do not overlap. */
  edited(edits: Edit[]): Buffer {
    const byteAt = this.#byteOffsets();
    const pieces: Buffer[] = [];
    let kept = 0;
    for (const { from, to, text } of edits) {
      pieces.push(this.#bytes.subarray(kept, byteAt(from)), this.#encode(text));
      kept = byteAt(to);
    }
    return Buffer.concat([...pieces, this.#bytes.subarray(kept)]);
  }

  #encode(text: string): Buffer {
    if (!this.#encoding.startsWith("utf-16")) return Buffer.from(text);
    const units = Buffer.from(text, "utf16le");
    return this.#encoding === "utf-16be" ? units.swap16() : units;
  }

  /** Outside UTF-16, the nth angle bracket of the text is the nth such byte. */
  #byteOffsets(): (offset: number) => number {
    if (this.#encoding.startsWith("utf-16")) return (offset) => 2 * (offset + 1);
    const offsets = new Map<number, number>();
    let byte = 0;
    for (const { index } of this.text.matchAll(/[<>]/g)) {
      while (this.#bytes[byte] !== LESS && this.#bytes[byte] !== GREATER) byte++;
      offsets.set(index, byte).set(index + 1, ++byte);
    }
    if (this.#bytes.includes(LESS, byte) || this.#bytes.includes(GREATER, byte)) {
      throw new Error(bakeText.encoding({ encoding: this.#encoding }));
    }
    return (offset) => offsets.get(offset) as number;
  }
}

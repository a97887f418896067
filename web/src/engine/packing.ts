/**
 * The format in which the build embeds the wasm: what `scripts/build/pack/` and `unpack.ts` must
 * agree on. It is a quarter smaller than deflate, the only format that all browsers can open.
 *
 * Each byte has a context, which says where it stands in which instruction. The file is a series of
 * steps: a literal byte, a copy of earlier bytes that began in the same context, or a copy from as
 * far back as the last one. Their bits are coded by rANS, with odds that each context learns.
 */

export const LITERAL = 0;
export const COPY = 1;
export const REPEAT = 2;
/** As the last step, a literal tells more when a copy came just before it. */
const LITERAL_AFTER_COPY = 3;

/** A context is an opcode plus 256 times its stage: the operands to come, or one of these. */
const AMID_OPERAND = 2;
const IN_DATA = 5;
const STAGES = 6;
export const CONTEXTS = 256 * STAGES;

/** The coder's state stays below 2^30, where JavaScript engines keep integers unboxed. */
export const LEAST_STATE = 1 << 22;
/** Odds are out of 2 to this power. */
export const PRECISION = 16;

/** A number is its width in this many bits, then its highest few bits, then the others as they are. */
export const LENGTH_WIDTH = 3;
export const RANK_WIDTH = 4;
export const HIGH_BITS = 2;

/** Where the odds of each kind of bit lie in the one array of `SLOTS` that holds them all. */
export const literalSlots = (context: number): number => 256 * context;
export const stepSlots = (context: number, history: number): number =>
  256 * CONTEXTS + 8 * context + 2 * history;
export const lengthSlots = (context: number, step: number): number =>
  numberSlots(context, step - 1);
export const rankSlots = (context: number, length: number): number =>
  numberSlots(context, 2 + (Math.min(length - 2, 7) >> 1));
export const highBitSlots = (slots: number, width: number): number => slots + 16 + 4 * width;
export const SLOTS = numberSlots(0, 6);

function numberSlots(context: number, kind: number): number {
  return 264 * CONTEXTS + 80 * (STAGES * kind + (context >> 8));
}

export function nextHistory(history: number, step: number): number {
  return step || (history === COPY || history === REPEAT ? LITERAL_AFTER_COPY : LITERAL);
}

/** A rough reading of wasm is enough: where it errs, it falls back into step by itself. */
export function nextContext(context: number, byte: number, inData: boolean): number {
  if (inData) return 256 * IN_DATA + (byte >> 4);
  if (context < 256) return byte + 256 * OPERANDS[byte];
  const atStart = context < 256 * (AMID_OPERAND + 1) ? context : context - 256 * AMID_OPERAND;
  return atStart + (byte < 128 ? -256 : 256 * AMID_OPERAND);
}

const OPERANDS = new Uint8Array(256)
  .fill(1, 0x02, 0x05) // Blocks
  .fill(1, 0x0c, 0x0e) // Branches
  .fill(1, 0x10, 0x12) // Calls
  .fill(1, 0x20, 0x43) // Variables and constants
  .fill(2, 0x28, 0x3f) // Loads and stores
  .fill(1, 0xfc, 0xfe); // Prefixes

/** A slot holds the odds of a 0, less a half, above a byte that counts its uses. */
export const oddsOfZero = (slot: number): number => (slot >> 8) + (1 << (PRECISION - 1));

const MOST_USES = 45;
/** By a slot's uses, the share of its error that it corrects, out of 2^14. */
const RATES = Int32Array.from({ length: MOST_USES + 1 }, (_, uses) => 2 ** 14 / (uses + 1.7));

/** The slot after a bit. Its odds stay 32 short of certainty. */
export function learn(slot: number, bit: number): number {
  const uses = slot & 255;
  const error = (1 << PRECISION) - 32 - bit * ((1 << PRECISION) - 64) - oddsOfZero(slot);
  return (slot + ((Math.imul(error, RATES[uses]) >> 14) << 8) + ((uses - MOST_USES) >>> 31)) | 0;
}

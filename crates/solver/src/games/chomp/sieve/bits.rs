//! Runs of bits at any offset. Every array ends with a spare word, so that a run may straddle two.

/// The words that hold `bits` bits, with the spare one.
pub(super) fn words_for(bits: usize) -> usize {
    bits / 64 + 2
}

/// The lowest `count` bits, for a count from 1 to 64.
#[inline(always)]
pub(super) fn low_bits(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}

#[inline(always)]
fn straddle(low: u64, high: u64, shift: usize) -> u64 {
    low >> shift | high << 1 << (63 - shift)
}

/// The 64 bits from `at` on.
#[inline(always)]
pub(super) fn word_at(words: &[u64], at: usize) -> u64 {
    straddle(words[at / 64], words[at / 64 + 1], at % 64)
}

#[inline(always)]
pub(super) fn set(words: &mut [u64], at: usize) {
    words[at / 64] |= 1 << (at % 64);
}

/// Adds to `run` the bits of `words` from `at` on. Its last word may gain bits from further on.
#[inline(always)]
pub(super) fn gather(run: &mut [u64], words: &[u64], at: usize) {
    let words = &words[at / 64..];
    for (word, (&low, &high)) in run.iter_mut().zip(words.iter().zip(&words[1..])) {
        *word |= straddle(low, high, at % 64);
    }
}

/// Adds the bits of `run` to those of `words` from `at` on.
#[inline(always)]
pub(super) fn scatter(run: &[u64], words: &mut [u64], at: usize) {
    let (words, shift) = (&mut words[at / 64..][..run.len() + 1], at % 64);
    let mut carry = 0;
    for (word, &bits) in words.iter_mut().zip(run) {
        *word |= bits << shift | carry;
        carry = bits >> 1 >> (63 - shift);
    }
    words[run.len()] |= carry;
}

/// Copies the bits from `from` to before `end` to the clear bits from `to` on, past `end`.
#[inline(always)]
pub(super) fn copy_within(words: &mut [u64], from: usize, end: usize, to: usize) {
    for at in (from..end).step_by(64) {
        let (bits, to) = (word_at(words, at) & low_bits((end - at).min(64)), to + (at - from));
        words[to / 64] |= bits << (to % 64);
        words[to / 64 + 1] |= bits >> 1 >> (63 - to % 64);
    }
}

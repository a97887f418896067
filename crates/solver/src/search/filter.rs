//! A Bloom filter that grows to a cap and then starts afresh.

use alloc::vec::Vec;

use portable_atomic::AtomicU64;
use portable_atomic::Ordering::Relaxed;

const FIRST_WORDS: usize = 1 << 10;
/// The words that stand for all in judging how full the filter is.
const SAMPLE: usize = 32;

/// A set of hashes that may be wrong either way: it is only ever a hint. So threads may race on it.
pub(crate) struct Filter {
    /// Two bits of one word for each hash. The length is 0 or a power of two.
    words: Vec<AtomicU64>,
    /// The bits in the sample when `words` last grew or was cleared.
    bits_before: u32,
    max_words: usize,
}

impl Filter {
    pub fn new(max_bytes: usize) -> Self {
        let max_words = 1 << (max_bytes / 8).clamp(FIRST_WORDS, 1 << 26).ilog2();
        Self { words: Vec::new(), bits_before: 0, max_words }
    }

    #[inline(always)]
    fn place(&self, hash: u32) -> Option<(&AtomicU64, u64)> {
        let word = self.words.get((hash / 64) as usize & self.words.len().wrapping_sub(1))?;
        Some((word, 1 << (hash % 64) | 1 << (hash >> 26)))
    }

    #[inline(always)]
    pub fn may_hold(&self, hash: u32) -> bool {
        self.place(hash).is_some_and(|(word, bits)| word.load(Relaxed) & bits == bits)
    }

    pub fn add(&self, hash: u32) {
        if let Some((word, bits)) = self.place(hash) {
            word.store(word.load(Relaxed) | bits, Relaxed);
        }
    }

    fn sampled_bits(&self) -> u32 {
        self.words.iter().take(SAMPLE).map(|word| word.load(Relaxed).count_ones()).sum()
    }

    /// Whether it is time to grow or, at the cap, whether it would mostly raise false hopes.
    pub fn is_crowded(&self) -> bool {
        let bits_per_word = if self.words.len() < self.max_words { 3 } else { 10 };
        self.words.is_empty()
            || self.sampled_bits() >= self.bits_before + bits_per_word * SAMPLE as u32
    }

    pub fn make_room(&mut self) {
        if !self.is_crowded() {
            return;
        }
        let length = self.words.len();
        let more = length.max(FIRST_WORDS);
        if length < self.max_words && self.words.try_reserve_exact(more).is_ok() {
            // A hash now has one of two places, so both get the old bits.
            for at in 0..more {
                let bits = self.words.get(at).map_or(0, |word| word.load(Relaxed));
                self.words.push(AtomicU64::new(bits));
            }
        } else {
            self.words.iter().for_each(|word| word.store(0, Relaxed));
        }
        self.bits_before = self.sampled_bits();
    }
}

//! A Bloom filter that grows to a cap and then starts afresh.

use alloc::vec::Vec;

/// A set of hashes that may be wrong either way: it is only ever a hint.
pub(crate) struct Filter {
    /// Two bits of one word for each hash. The length is 0 or a power of two.
    words: Vec<u64>,
    /// The hashes added since `words` last grew or was cleared.
    added: usize,
    max_words: usize,
}

impl Filter {
    const FIRST_WORDS: usize = 1 << 10;

    pub fn new(max_bytes: usize) -> Self {
        Self {
            words: Vec::new(),
            added: 0,
            max_words: 1 << (max_bytes / 8).clamp(1 << 10, 1 << 26).ilog2(),
        }
    }

    #[inline(always)]
    fn place(&self, hash: u32) -> (usize, u64) {
        (
            (hash / 64) as usize & self.words.len().wrapping_sub(1),
            1 << (hash % 64) | 1 << (hash >> 26),
        )
    }

    #[inline(always)]
    pub fn may_hold(&self, hash: u32) -> bool {
        let (word, bits) = self.place(hash);
        self.words.get(word).is_some_and(|word| word & bits == bits)
    }

    pub fn add(&mut self, hash: u32) {
        let length = self.words.len();
        if length == 0 {
            self.words.resize(Self::FIRST_WORDS.min(self.max_words), 0);
        } else if self.added >= 2 * length
            && length < self.max_words
            && self.words.try_reserve_exact(length).is_ok()
        {
            // A hash now has one of two places, so both get the old bits.
            self.words.extend_from_within(..);
            self.added = 0;
        } else if self.added >= 6 * length {
            // So full that it would mostly raise false hopes.
            self.words.fill(0);
            self.added = 0;
        }
        let (word, bits) = self.place(hash);
        self.words[word] |= bits;
        self.added += 1;
    }
}

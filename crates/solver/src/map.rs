//! A hash map with a hasher that is a few instructions long, for the script's sake.

use core::hash::{BuildHasherDefault, Hasher};

pub(crate) type Map<K, V> = hashbrown::HashMap<K, V, BuildHasherDefault<Folding>>;

#[derive(Default)]
pub(crate) struct Folding(u64);

impl Hasher for Folding {
    #[inline(never)]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.write_u64(u64::from_le_bytes(word)));
        self.write_u64(rest.iter().fold(1, |word, &byte| word << 8 | u64::from(byte)));
    }

    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        let product = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = product ^ product >> 32;
    }

    fn finish(&self) -> u64 {
        // The map takes its bucket from the low bits, which the high bits of a word have not reached.
        self.0.wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(32)
    }
}

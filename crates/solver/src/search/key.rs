//! The exact identity of a part.

/// Stands for one [`Game::name`](crate::Game::name) in one table, and keeps its keys apart.
pub(crate) type Space = u16;

/// The number of spaces that fit in a tag. Each poset is a game of its own, so they can run out.
pub(super) const SPACES: usize = 1 << 10;

#[derive(Clone, Copy)]
pub(super) struct Key {
    /// The space, above six bits for the [family](crate::Game::family).
    pub tag: u16,
    /// The part, as [`Game::key`](crate::Game::key) gave it.
    pub bits: u128,
}

impl Key {
    #[inline(always)]
    pub fn new(space: Space, family: u8, bits: u128) -> Self {
        Self { tag: space << 6 | u16::from(family % 64), bits }
    }

    pub fn family(self) -> u8 {
        self.tag as u8 % 64
    }

    /// A well-mixed number for choosing a slot. It never stands in for the key.
    #[inline(always)]
    pub fn slot_hash(self) -> u64 {
        const ODD: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xd6e8_feb8_6659_fd93];
        let high = ((self.bits >> 64) as u64).wrapping_mul(ODD[0]);
        let mixed =
            high.wrapping_add((self.bits as u64).wrapping_mul(ODD[1])) ^ u64::from(self.tag);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(ODD[0]);
        mixed ^ mixed >> 32
    }
}

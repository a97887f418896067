//! The splits of several heaps at once, while every value is below 64.
//!
//! A set of values is then one word. Neighbouring heaps pair a rare heap with neighbouring words,
//! so vector instructions gather them side by side.

use alloc::vec::Vec;
use core::ops::Range;

use super::vectors::unite;

const HEAPS: usize = 16;
/// With fewer rare heaps, it is quicker to tick them off one by one.
const FEWEST_RARE: usize = 128;

#[derive(Default)]
pub(super) struct Block {
    /// For each heap, the set of its value alone.
    words: Vec<u64>,
    first: usize,
    /// The part of the list of rare heaps that `sets` stands for.
    rare: Range<usize>,
    sets: [u64; HEAPS],
}

impl Block {
    pub(super) fn bytes(&self) -> usize {
        16 * self.words.capacity()
    }

    /// The rare heaps that have been paired for `heap`, by their indices, and the values found.
    pub(super) fn found(&self, heap: usize) -> (Range<usize>, u64) {
        match self.sets.get(heap.wrapping_sub(self.first)) {
            Some(&set) => (self.rare.clone(), set),
            None => (0..0, 0),
        }
    }

    /// Works out the heaps that follow `values`, all below 64, if that is due and pays.
    pub(super) fn prepare(&mut self, values: &[u16], rare: &[(u32, u16)]) {
        let first = values.len();
        if rare.len() < FEWEST_RARE || first < self.first + HEAPS {
            return;
        }
        self.words.extend(values[self.words.len()..].iter().map(|value| 1 << value));
        // The partners of smaller heaps lie within the block, and are not known yet.
        let far = rare.partition_point(|&(left, _)| (left as usize) < HEAPS);
        let mut by_value = [[0; HEAPS]; 64];
        for &(left, value) in &rare[far..] {
            let partners = &self.words[first - left as usize..][..HEAPS];
            unite(&mut by_value[usize::from(value) % 64], partners);
        }
        // To XOR each member of a set with a power of two is to swap runs of that many bits.
        let mut runs = u64::from(u32::MAX);
        for bit in [32, 16, 8, 4, 2, 1] {
            let (without, with) = by_value.split_at_mut(bit);
            for (set, other) in without.as_flattened_mut().iter_mut().zip(with.as_flattened()) {
                *set |= (other & runs) << bit | (other >> bit) & runs;
            }
            runs ^= runs << (bit / 2);
        }
        (self.first, self.rare, self.sets) = (first, far..rare.len(), by_value[0]);
    }
}

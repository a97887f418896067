//! What a move may take from a heap, and what it may leave.

use core::ops::Range;

/// The most that a move can take.
pub(crate) const MOST_TAKEN: u32 = 31;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Code {
    /// By the number of heaps that are left, from none to two. Bit k: a move may take k.
    pub(crate) takes: [u32; 3],
    /// Whether two heaps that are left must differ.
    pub(crate) are_unequal: bool,
}

impl Code {
    /// Bit k: some move takes k.
    pub(super) fn all_takes(self) -> u32 {
        self.takes[0] | self.takes[1] | self.takes[2]
    }

    /// The most that a move takes.
    pub(crate) fn most(self) -> u32 {
        self.all_takes().checked_ilog2().unwrap_or(0)
    }

    pub(crate) fn leaves(self, count: u32, heaps: usize) -> bool {
        count <= MOST_TAKEN && self.takes[heaps] >> count & 1 == 1
    }

    /// Whether `count` tokens may be taken from a heap of `size`, after its first `left`.
    pub(super) fn allows(self, size: u32, count: u32, left: u32) -> bool {
        let right = size.checked_sub(count).and_then(|rest| rest.checked_sub(left));
        right.is_some_and(|right| {
            self.leaves(count, usize::from(left > 0) + usize::from(right > 0))
                && !(self.are_unequal && left == right)
        })
    }

    /// Every `left` that it [allows](Self::allows), in ascending runs.
    pub(super) fn places(self, size: u32, count: u32) -> [Range<u32>; 4] {
        let mut runs = [0..0, 0..0, 0..0, 0..0];
        let Some(rest) = size.checked_sub(count) else { return runs };
        if self.allows(size, count, 0) {
            runs[0] = 0..1;
            // A move that leaves one heap takes something, so this does not overflow.
            runs[3] = rest.max(1)..rest + 1;
        }
        if self.leaves(count, 2) {
            let half = rest.div_ceil(2).max(1);
            runs[1] = 1..half;
            runs[2] = half + u32::from(self.are_unequal && rest % 2 == 0)..rest;
        }
        runs
    }

    /// Whether a heap of `size` has a move.
    pub(super) fn fits(self, size: u32) -> bool {
        let below = |count: u32| ((1u64 << count.min(32)) - 1) as u32;
        let shortest = 2 + u32::from(self.are_unequal);
        self.leaves(size, 0)
            || self.takes[1] & below(size) != 0
            || self.takes[2] & below(size.saturating_sub(shortest - 1)) != 0
    }
}

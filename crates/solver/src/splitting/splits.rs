//! Which values the splits of a heap have, by the rare-values method.
//!
//! Under a mask, a heap is *common* if its value has an odd number of ones there, and else *rare*.
//! Two common heaps XOR to a rare value, so the splits with a rare heap in them give every common
//! value that there is. A rare value is sought among all splits, and is nearly always found at
//! once. This holds under any mask: a good one, which leaves few rare heaps, only makes it quick.

use alloc::vec;
use alloc::vec::Vec;

use super::block::Block;
use super::vectors::has_xor;

/// The splits that are compared in one go, on vector instructions.
const LANES: usize = 64;

pub(super) struct Splits {
    /// Bit k: a move may take k and leave two heaps.
    takes: u32,
    /// 1 if the two heaps must differ.
    gap: usize,
    /// Its lowest bit is for the parity of the heap, and the others are for its value.
    mask: usize,
    /// How many heaps have each [tag](Self::tag).
    census: Vec<i32>,
    /// The rare heaps but 0, ascending, with their values.
    rare: Vec<(u32, u16)>,
    /// The low byte of each value, and the same backwards from the last revision.
    low: Vec<u8>,
    mirror: Vec<u8>,
    /// By value. Bit k: it is known to be that of a split of the present heap less k.
    found: Vec<u32>,
    /// Where the values of one heap's splits are ticked off. All zero between heaps.
    ticks: Vec<u8>,
    block: Block,
    /// The number of heaps at which the mask is chosen anew.
    revision: usize,
    /// The steps taken so far, each of about a nanosecond.
    pub(super) work: u64,
}

impl Splits {
    pub(super) fn new(takes: u32, are_unequal: bool) -> Self {
        Self {
            takes,
            gap: are_unequal.into(),
            mask: 0,
            census: vec![0; 32],
            rare: Vec::new(),
            low: Vec::new(),
            mirror: Vec::new(),
            found: vec![0; 16],
            ticks: vec![0; 16],
            block: Block::default(),
            revision: 16,
            work: 0,
        }
    }

    /// A bound on its memory until it has `heaps` heaps, if no more than before of them are rare.
    pub(super) fn bytes(&self, heaps: usize) -> usize {
        3 * heaps + 16 * self.rare.capacity() + 32 * self.found.len() + self.block.bytes()
    }

    /// A value with the parity of its heap, counted so that two common heaps give a rare tag.
    fn tag(&self, heap: usize, value: usize) -> usize {
        value << 1 | (heap + self.takes.trailing_zeros() as usize) & 1
    }

    fn is_rare(&self, heap: usize, value: usize) -> bool {
        (self.tag(heap, value) & self.mask).count_ones() & 1 == 0
    }

    /// The least value that is neither among `others` nor that of a split, for the next heap.
    pub(super) fn mex(&mut self, values: &[u16], others: &[u16]) -> usize {
        let heap = values.len();
        if heap == self.revision {
            self.revise(values);
        }
        if self.found.len() <= 64 && self.gap == 0 {
            self.block.prepare(values, &self.rare);
        }
        self.tick_off(values);
        let mut value = 0;
        loop {
            let rest = self.found.get(value..).unwrap_or_default();
            value += rest.iter().take_while(|&&found| found & self.takes != 0).count();
            let is_sought = value < self.found.len() && self.is_rare(heap, value);
            if !(others.contains(&(value as u16)) || is_sought && self.seek(values, value)) {
                return value;
            }
            value += 1;
        }
    }

    /// Takes in the value of the next heap.
    pub(super) fn record(&mut self, value: u16) {
        let heap = self.low.len();
        self.low.push(value as u8);
        if usize::from(value) >= self.found.len() {
            let width = 2 * self.found.len();
            self.found.resize(width, 0);
            self.ticks.resize(width, 0);
            self.census.resize(2 * width, 0);
        }
        let tag = self.tag(heap, value.into());
        self.census[tag] += 1;
        self.list_if_rare(heap, value);
    }

    fn list_if_rare(&mut self, heap: usize, value: u16) {
        if heap > 0 && self.takes != 0 && self.is_rare(heap, value.into()) {
            self.rare.push((heap as u32, value));
        }
    }

    /// Moves `found` on to the heap after `values`, and enters its splits that hold a rare heap.
    fn tick_off(&mut self, values: &[u16]) {
        let heap = values.len();
        let rare = &self.rare[..self.rare.len() - self.later_than(heap)];
        let last = self.ticks.len() - 1;
        let ticks = &mut self.ticks[..=last];
        let (mut skipped, mut set) = self.block.found(heap);
        while set != 0 {
            ticks[set.trailing_zeros() as usize] = 1;
            set &= set - 1;
        }
        if self.gap == 1 {
            let half = rare.partition_point(|&(left, _)| 2 * (left as usize) < heap);
            let is_rare = rare.get(half).is_some_and(|&(left, _)| 2 * left as usize == heap);
            skipped = half..half + usize::from(is_rare);
        }
        for part in [&rare[..skipped.start], &rare[skipped.end..]] {
            for &(left, value) in part {
                ticks[usize::from(value ^ values[heap - left as usize]) & last] = 1;
            }
        }
        for (found, tick) in self.found.iter_mut().zip(ticks) {
            *found = *found << 1 | u32::from(core::mem::take(tick));
        }
        self.work += (rare.len() + last + 32) as u64;
    }

    /// How many rare heaps are as large as `heap`. There are none but during a revision.
    fn later_than(&self, heap: usize) -> usize {
        self.rare.iter().rev().take_while(|&&(left, _)| left as usize >= heap).count()
    }

    /// Whether any split has this value. The takes go deeper in step, since one may have none.
    fn seek(&mut self, values: &[u16], value: usize) -> bool {
        let (mut from, mut to) = (1, 1 + 4 * LANES);
        while from <= values.len() / 2 {
            let mut takes = self.takes;
            while takes != 0 {
                let take = takes.trailing_zeros();
                takes &= takes - 1;
                let Some(left) = values.len().checked_sub(take as usize) else { break };
                let end = to.min(left.saturating_sub(self.gap) / 2 + 1);
                if self.has_split(&values[..left], from, end, value as u16) {
                    self.found[value] |= 1 << take;
                    return true;
                }
            }
            (from, to) = (to, 2 * to - 1);
        }
        false
    }

    /// Whether the heap after `values` has a split of this value whose smaller heap is in `from..to`.
    fn has_split(&mut self, values: &[u16], mut from: usize, to: usize, value: u16) -> bool {
        let heap = values.len();
        let is_among = |from: usize, to: usize| {
            (from..to).any(|left| values[left] ^ values[heap - left] == value)
        };
        while from + LANES <= to {
            self.work += 4;
            let small = &self.mirror[self.mirror.len() - from - LANES..][..LANES];
            let large = &self.low[heap + 1 - from - LANES..][..LANES];
            let is_hit = has_xor(small, large, value as u8);
            if is_hit && (self.found.len() <= 256 || is_among(from, from + LANES)) {
                return true;
            }
            from += LANES;
        }
        is_among(from, to)
    }

    /// Chooses the mask that leaves the fewest rare heaps, by a Walsh-Hadamard transform.
    fn revise(&mut self, values: &[u16]) {
        let heap = values.len();
        self.revision = heap + heap / 2;
        self.mirror = self.low.iter().rev().copied().collect();
        // In the end, for each mask, the rare heaps less the common ones.
        let mut excess = self.census.clone();
        for bit in (0..excess.len().ilog2()).map(|bit| 1 << bit) {
            for even in (0..excess.len()).filter(|tag| tag & bit == 0) {
                let (one, other) = (excess[even], excess[even | bit]);
                (excess[even], excess[even | bit]) = (one + other, one - other);
            }
        }
        // The parity of a heap tells nothing where takes of both parities split.
        let is_mixed = self.takes & 0x5555_5555 != 0 && self.takes & 0xaaaa_aaaa != 0;
        let before = self.mask;
        for mask in (0..excess.len()).filter(|mask| !is_mixed || mask & 1 == 0) {
            if excess[mask] < excess[self.mask] {
                self.mask = mask;
            }
        }
        if self.mask != before {
            self.rare.clear();
            self.block = Block::default();
            values.iter().enumerate().for_each(|(heap, &value)| self.list_if_rare(heap, value));
            for earlier in heap.saturating_sub(u32::BITS as usize)..heap {
                self.tick_off(&values[..earlier]);
            }
        }
    }
}

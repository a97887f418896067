//! Bloom filters of what has been solved. They spare look-ups, and never decide a value.

use super::filter::Filter;
use super::key::Key;
use crate::Nimber;

pub(crate) struct Hints {
    /// Hashes of the latest solved keys with their values. It stays in the processor's cache.
    pub recent: Filter,
    /// The invariants of solved parts, so that few canonical keys need be made.
    pub invariants: Filter,
}

impl Hints {
    pub fn new(memory_cap: usize) -> Self {
        let share = memory_cap / 64;
        Self { recent: Filter::new(share.min(1 << 17)), invariants: Filter::new(share) }
    }

    pub fn are_crowded(&self) -> bool {
        self.recent.is_crowded() || self.invariants.is_crowded()
    }

    pub fn make_room(&mut self) {
        self.recent.make_room();
        self.invariants.make_room();
    }
}

/// A hash of the claim that the part under `key` has `value`.
#[inline(always)]
pub(super) fn claim_hash(key: Key, value: Nimber) -> u32 {
    (key.slot_hash() as u32).wrapping_add(value.0)
}

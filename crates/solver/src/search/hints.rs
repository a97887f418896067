//! Sketches of what has been solved. They spare look-ups, and never decide a value.

use super::filter::Filter;

pub(crate) struct Hints {
    /// Hashes of the latest solved keys with their values. It stays in the processor's cache.
    pub recent: Filter,
    /// The likenesses of solved parts.
    pub likenesses: Filter,
}

impl Hints {
    pub fn new(memory_cap: usize) -> Self {
        let share = memory_cap / 64;
        Self { recent: Filter::new(share.min(1 << 17)), likenesses: Filter::new(share) }
    }
}

//! The part that is in view of a board too large to draw whole.

use core::ops::Range;

/// A board with more rows or columns than this is drawn in part.
const MOST_LINES: usize = 64;

/// The rows, or the columns, that are in view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Lines {
    /// How many the board has.
    pub total: usize,
    /// The first in view.
    pub first: usize,
    /// How many are in view.
    pub count: usize,
}

impl Lines {
    /// All of `total` lines, or if they are too many, `count` of them from about `first` on.
    pub fn new(total: usize, first: usize, count: usize) -> Self {
        let count = if total <= MOST_LINES { total } else { count };
        Self { total, first: first.min(total - count), count }
    }

    /// Whether some are out of view.
    pub fn is_cut(self) -> bool {
        self.count < self.total
    }

    /// Their indices.
    pub fn range(self) -> Range<usize> {
        self.first..self.first + self.count
    }
}

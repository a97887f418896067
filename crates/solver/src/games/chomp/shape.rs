//! Chomp positions as bare row lengths.

use alloc::vec::Vec;

/// Row lengths, longest first, poison counted, without zeros.
///
/// Transposing keeps the value, so a shape lies flat: it has no more rows than columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Shape(Vec<u32>);

impl Shape {
    pub(super) fn new(rows: &[u32]) -> Self {
        Self(if stands_upright(rows) { transposed(rows) } else { rows.to_vec() })
    }

    pub(super) fn rows(&self) -> &[u32] {
        &self.0
    }

    /// The length of a row, which is 0 above the shape.
    pub(super) fn row(&self, index: usize) -> u32 {
        self.0.get(index).copied().unwrap_or(0)
    }

    /// What each bite leaves.
    pub(super) fn options(&self) -> impl Iterator<Item = Self> {
        let squares = (0..self.0.len()).flat_map(|row| (0..self.0[row]).map(move |at| (row, at)));
        squares.skip(1).map(|(row, column)| {
            let mut rows = self.0.clone();
            rows[row..].iter_mut().for_each(|length| *length = column.min(*length));
            rows.retain(|&length| length > 0);
            Self::new(&rows)
        })
    }

    pub(super) fn squares(&self) -> u64 {
        self.0.iter().map(|&length| u64::from(length)).sum()
    }
}

/// Whether there are more rows than columns.
pub(super) fn stands_upright(rows: &[u32]) -> bool {
    rows.len() > rows[0] as usize
}

/// The heights of the columns.
pub(super) fn transposed(rows: &[u32]) -> Vec<u32> {
    (0..rows[0]).map(|column| rows.partition_point(|&length| length > column) as u32).collect()
}

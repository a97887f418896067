//! The P-positions that share a top row.

use alloc::vec::Vec;

/// The P-positions (a, b, c) of three-row Chomp for one a, as differences c - b.
///
/// Both parts are as short as possible.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ThreeRowList {
    /// The differences for b = a, a + 1, ..., up to the cycle.
    pub differences: Vec<u32>,
    /// The differences that repeat from there on. It is empty if the list is finite, and then the
    /// last difference is 0.
    pub cycle: Vec<u32>,
}

impl ThreeRowList {
    /// The difference for b = a + `index`, if the list goes that far.
    pub fn get(&self, index: usize) -> Option<u32> {
        match index.checked_sub(self.differences.len()) {
            None => Some(self.differences[index]),
            Some(past) => Some(self.cycle[past.checked_rem(self.cycle.len())?]),
        }
    }

    /// Takes the last `length` differences, which are proved to repeat for ever, as the cycle.
    pub(super) fn close_cycle(&mut self, length: usize) {
        let all = &mut self.differences;
        let mut start = all.len() - length;
        let repeats = |&period: &usize| {
            length.is_multiple_of(period) && all[start + period..] == all[start..all.len() - period]
        };
        let period = (1..length).find(repeats).unwrap_or(length);
        while start > 0 && all[start - 1] == all[start - 1 + period] {
            start -= 1;
        }
        self.cycle = all[start..start + period].to_vec();
        all.truncate(start);
    }
}

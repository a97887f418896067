//! Subtraction games: a move takes one of a set of amounts from one heap.

mod amounts;
mod notation;
mod picture;
mod prove;
mod rules;
mod sequence;

use alloc::vec::Vec;

use amounts::Amounts;
pub(crate) use rules::ENTRY;

/// Heaps in the order written, and what may be taken from one.
#[derive(Clone, PartialEq, Eq)]
struct Subtraction {
    amounts: Amounts,
    heaps: Vec<u32>,
}

impl Subtraction {
    /// The heaps in which a move is left, with their indices.
    fn live(&self) -> impl Iterator<Item = (usize, u32)> {
        self.heaps.iter().copied().enumerate().filter(|&(_, size)| self.amounts.fit(size))
    }

    fn with_heaps(&self, heaps: Vec<u32>) -> Self {
        Self { amounts: self.amounts.clone(), heaps }
    }
}

//! The rules of Nim.

use alloc::vec::Vec;

use crate::{Part, limits};

/// Heaps of matches, in the order written. A move takes any number of matches from one heap.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Heaps {
    sizes: Vec<u32>,
}

impl Heaps {
    /// Heaps of these sizes, if there is at least one and no more than [`limits::HEAPS`].
    pub fn new(sizes: Vec<u32>) -> Option<Self> {
        (1..=limits::HEAPS).contains(&sizes.len()).then_some(Self { sizes })
    }

    /// Heaps whose number has been checked, as a part.
    pub(super) fn part(sizes: Vec<u32>) -> Part {
        Part::Nim(Self { sizes })
    }

    /// The size of each heap, empty ones included.
    pub fn sizes(&self) -> &[u32] {
        &self.sizes
    }

    /// The number of matches, which is also the number of moves.
    pub fn total(&self) -> u64 {
        self.sizes.iter().map(|&size| u64::from(size)).sum()
    }

    /// Whether `count` matches may be taken from the heap at index `heap`.
    pub(crate) fn allows(&self, heap: usize, count: u32) -> bool {
        self.sizes.get(heap).is_some_and(|&size| (1..=size).contains(&count))
    }

    /// What is left after taking `count` matches from the heap at index `heap`, if that is legal.
    pub fn take(&self, heap: usize, count: u32) -> Option<Self> {
        self.allows(heap, count).then(|| {
            let mut after = self.clone();
            after.sizes[heap] -= count;
            after
        })
    }
}

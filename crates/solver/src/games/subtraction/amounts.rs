//! The subtraction set.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use crate::notation::write_numbers;

/// The amounts of a listed set.
pub(super) const MOST_AMOUNTS: usize = 1_000;
/// A heap under an endless set, where no period will spare the work of reaching it.
pub(super) const LARGEST_HEAP: u32 = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Listed,
    Squares,
    Primes,
}

#[derive(Clone)]
pub(super) struct Amounts {
    pub(super) family: Family,
    /// Ascending, without 0. An endless set goes as far as the largest heap of the game.
    list: Arc<[u32]>,
    /// That heap.
    reach: u32,
}

impl Amounts {
    /// `list` is ascending, and holds at least one amount and no 0.
    pub(super) fn listed(list: Vec<u32>) -> Self {
        Self { family: Family::Listed, list: list.into(), reach: u32::MAX }
    }

    pub(super) fn squares(largest_heap: u32) -> Self {
        let list: Vec<u32> = (1..=largest_heap.isqrt()).map(|root| root * root).collect();
        Self { family: Family::Squares, list: list.into(), reach: largest_heap }
    }

    pub(super) fn primes(largest_heap: u32) -> Self {
        let mut is_composite = vec![false; largest_heap as usize + 1];
        let mut list = Vec::new();
        for number in 2..is_composite.len() {
            if !is_composite[number] {
                list.push(number as u32);
                let multiples = (number.saturating_mul(number)..is_composite.len()).step_by(number);
                multiples.for_each(|multiple| is_composite[multiple] = true);
            }
        }
        Self { family: Family::Primes, list: list.into(), reach: largest_heap }
    }

    /// Makes an endless set go at least as far as `heap`.
    pub(super) fn extend_to(&mut self, heap: u32) {
        if heap > self.reach {
            let endless = if self.family == Family::Squares { Self::squares } else { Self::primes };
            *self = endless(heap.max(LARGEST_HEAP.min(2 * self.reach)));
        }
    }

    /// The amounts that can be taken from a heap of `size`.
    pub(super) fn up_to(&self, size: u32) -> &[u32] {
        &self.list[..self.list.partition_point(|&amount| amount <= size)]
    }

    /// Whether any can.
    pub(super) fn fit(&self, size: u32) -> bool {
        self.list.first().is_some_and(|&least| least <= size)
    }

    /// Whether `amount`, which is no more than the largest heap, is one of them.
    pub(super) fn contains(&self, amount: u32) -> bool {
        self.up_to(amount).last() == Some(&amount)
    }

    /// All the amounts, unless they are endless.
    pub(super) fn all(&self) -> Option<&[u32]> {
        (self.family == Family::Listed).then_some(&self.list)
    }
}

impl PartialEq for Amounts {
    fn eq(&self, other: &Self) -> bool {
        self.family == other.family && self.all() == other.all()
    }
}

impl Eq for Amounts {}

impl fmt::Display for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.family {
            Family::Listed => write_numbers(f, "{", &self.list).and_then(|()| f.write_str("}")),
            Family::Squares => f.write_str("squares"),
            Family::Primes => f.write_str("primes"),
        }
    }
}

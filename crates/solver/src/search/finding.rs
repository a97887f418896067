//! A proved fact on its way into a transposition table: this solver's, or another's.

use super::bucket::Entry;
use super::hints::claim_hash;
use super::key::Key;
use super::{Facts, Table};

/// One entry of a table, apart from its game.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub bits: u128,
    pub family: u8,
    pub facts: Facts,
    pub effort: u8,
    /// Present if the key is a canonical key.
    pub invariant: Option<u32>,
}

/// Puts facts in the table, and a value also in its hints.
pub(super) fn store(table: &Table, key: Key, facts: Facts, effort: u8, invariant: Option<u32>) {
    table.record(Entry { key, facts, effort });
    if let Some(value) = facts.value() {
        match invariant {
            Some(invariant) => table.hints.invariants.add(invariant),
            None => table.hints.recent.add(claim_hash(key, value)),
        }
    }
}

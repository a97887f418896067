//! What a solver remembers about the parts of one game, for the length of one slice.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use spin::RwLockReadGuard;

use super::finding::{Finding, store};
use super::hints::claim_hash;
use super::key::Key;
use super::table::Probe;
use super::{Estimate, Facts, Space, Table};
use crate::{Game, Nimber, Solver};

/// The family of all canonical keys.
const CANONICAL: u8 = 63;
/// A no is passed on if it took at least 2 to this power of nodes.
const LEAST_SHARED_NO: u8 = 5;
/// The images whose buckets are fetched together: as many as a square has.
const WARMED_IMAGES: usize = 8;

pub(super) struct Memory<'a, G> {
    pub game: &'a G,
    table: RwLockReadGuard<'a, Table>,
    /// Where new facts are copied, if the solver shares them.
    outbox: Option<&'a mut Vec<Finding>>,
    space: Space,
}

impl<'a, G: Game> Memory<'a, G> {
    pub fn open(game: &'a G, name: &[u8], solver: &'a mut Solver) -> Self {
        let (table, space) = solver.table.open(name);
        let outbox = solver.exchange.as_mut().filter(|exchange| exchange.is_collecting());
        let outbox = outbox.map(|exchange| exchange.outbox(name));
        Self { game, table, outbox, space }
    }

    #[inline(always)]
    pub fn key(&self, part: &G::Part) -> Key {
        Key::new(self.space, self.game.family(part), self.game.key(part))
    }

    /// A hash that a part shares with its images, and that is the same in every solver.
    pub fn class_of(&self, part: &G::Part) -> u32 {
        let mut least = self.game.key(part);
        self.game.image_keys(part, &mut |bits| least = least.min(bits));
        Key::new(0, 0, least).slot_hash() as u32
    }

    fn canonical_key(&self, part: &G::Part) -> Option<Key> {
        Some(Key::new(self.space, CANONICAL, self.game.canonical_key(part)?))
    }

    #[inline(never)]
    pub fn facts(&self, part: &G::Part) -> Facts {
        self.table.get(self.key(part))
    }

    /// For each part, whether anything may be known about it.
    #[inline(always)]
    pub fn probe(&self, parts: &[G::Part], probes: &mut Vec<Probe>) {
        self.table.may_hold_each(parts.iter().map(|part| self.key(part)), probes);
    }

    /// Whether `part` is known to have `value`. The hints spare most of the look-ups that would
    /// say no, at the risk of missing a yes.
    #[inline(always)]
    pub fn is_surely(&self, part: &G::Part, value: Nimber) -> bool {
        let key = self.key(part);
        self.table.hints.recent.may_hold(claim_hash(key, value))
            && self.table.get(key).value() == Some(value)
    }

    /// Lets [`is_surely`](Self::is_surely) find a value that it has just missed.
    pub fn refresh(&self, part: &G::Part, value: Nimber) {
        self.table.hints.recent.add(claim_hash(self.key(part), value));
    }

    /// Clears the invariants that no solved part has. Done for many at once, the loads overlap.
    #[inline(always)]
    pub fn keep_promising_invariants(&self, estimates: &mut [Estimate]) {
        for Estimate { invariant, .. } in estimates {
            let may_hold = self.table.hints.invariants.may_hold(invariant.unwrap_or(0));
            *invariant = select_unpredictable(may_hold, *invariant, None);
        }
    }

    /// The value of `part`, if an isomorphic part has been solved.
    #[inline(always)]
    pub fn isomorphic_value(&self, part: &G::Part) -> Option<Nimber> {
        let value = self.table.get(self.canonical_key(part)?).value()?;
        store(&self.table, self.key(part), Facts::solved(value), 0, None);
        Some(value)
    }

    /// Records facts. A value also goes under the keys of its part's images, and its canonical key.
    pub fn record(&mut self, part: &G::Part, facts: Facts, effort: u8) {
        let (game, own) = (self.game, self.key(part));
        let (mut images, mut count) = ([own; WARMED_IMAGES], 1);
        self.table.warm(own);
        if facts.value().is_some() {
            game.image_keys(part, &mut |bits| {
                if let Some(image) = images.get_mut(count) {
                    (image.bits, count) = (bits, count + 1);
                    self.table.warm(*image);
                } else {
                    self.record_under(Key { bits, ..own }, facts, effort, None);
                }
            });
            if let Some(key) = self.canonical_key(part) {
                self.record_under(key, facts, effort, game.invariant(part));
            }
        }
        for &key in images.iter().take(count) {
            self.record_under(key, facts, effort, None);
        }
    }

    fn record_under(&mut self, key: Key, facts: Facts, effort: u8, invariant: Option<u32>) {
        store(&self.table, key, facts, effort, invariant);
        // With the value behind it, another solver finds a cheap no as quickly as it would store it.
        if let Some(outbox) = &mut self.outbox
            && (effort >= LEAST_SHARED_NO || facts.value().is_some())
        {
            outbox.push(Finding { bits: key.bits, family: key.family(), facts, effort, invariant });
        }
    }
}

//! What a solver remembers about the parts of one game, for the length of one slice.

use alloc::vec::Vec;

use super::finding::{Finding, store};
use super::hints::claim_hash;
use super::key::Key;
use super::{Facts, Hints, Space, Table};
use crate::{Game, Nimber, Solver};

/// The family of all canonical keys.
const CANONICAL: u8 = 63;

pub(super) struct Memory<'a, G> {
    pub game: &'a G,
    hints: &'a mut Hints,
    table: &'a mut Table,
    /// Where new facts are copied, if the solver shares them.
    outbox: Option<&'a mut Vec<Finding>>,
    space: Space,
}

impl<'a, G: Game> Memory<'a, G> {
    pub fn open(game: &'a G, name: &[u8], solver: &'a mut Solver) -> Self {
        let space = solver.open_space(name);
        let outbox = solver.exchange.as_mut().map(|exchange| exchange.outbox(name));
        Self { game, hints: &mut solver.hints, table: &mut solver.table, outbox, space }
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

    #[inline]
    pub fn facts(&self, part: &G::Part) -> Facts {
        self.table.get(self.key(part))
    }

    #[inline]
    pub fn facts_of_each(&self, keys: &[Key], facts: &mut [Facts]) {
        self.table.get_each(keys, facts);
    }

    /// Whether `part` is known to have `value`. The hints spare most of the look-ups that would
    /// say no, at the risk of missing a yes.
    #[inline(always)]
    pub fn is_surely(&self, part: &G::Part, value: Nimber) -> bool {
        let key = self.key(part);
        self.hints.recent.may_hold(claim_hash(key, value))
            && self.table.get(key).value() == Some(value)
    }

    /// Lets [`is_surely`](Self::is_surely) find a value that it has just missed.
    pub fn refresh(&mut self, part: &G::Part, value: Nimber) {
        self.hints.recent.add(claim_hash(self.key(part), value));
    }

    /// The value of `part`, if an isomorphic part has been solved.
    #[inline]
    pub fn isomorphic_value(&mut self, part: &G::Part) -> Option<Nimber> {
        self.game.invariant(part).filter(|&invariant| self.hints.invariants.may_hold(invariant))?;
        let value = self.table.get(self.canonical_key(part)?).value()?;
        store(self.table, self.hints, self.key(part), Facts::solved(value), 0, None);
        Some(value)
    }

    #[inline]
    pub fn record(&mut self, part: &G::Part, facts: Facts, effort: u8) {
        let key = self.key(part);
        self.record_under(key, facts, effort, None);
        if facts.value().is_some() {
            self.record_copies(part, key, facts, effort);
        }
    }

    /// Records a value under the keys of its part's images, and under its canonical key.
    fn record_copies(&mut self, part: &G::Part, own: Key, facts: Facts, effort: u8) {
        let game = self.game;
        game.image_keys(part, &mut |bits| {
            self.record_under(Key { bits, ..own }, facts, effort, None)
        });
        if let Some(key) = self.canonical_key(part) {
            self.record_under(key, facts, effort, game.invariant(part));
        }
    }

    fn record_under(&mut self, key: Key, facts: Facts, effort: u8, invariant: Option<u32>) {
        store(self.table, self.hints, key, facts, effort, invariant);
        // A no that took a single node costs another thread as much to store as to find.
        if let Some(outbox) = &mut self.outbox
            && (effort > 0 || facts.value().is_some())
        {
            outbox.push(Finding { bits: key.bits, family: key.family(), facts, effort, invariant });
        }
    }
}

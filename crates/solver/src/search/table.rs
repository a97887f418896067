//! The transposition table: proved facts, within a cap. It may forget any, and never alters one.
//!
//! Facts are read and recorded through `&self`, by any number of threads. Only growing, emptying
//! and meeting a new game need the table to themselves.

use alloc::vec::Vec;
use core::mem;

use super::bucket::{Body, Bucket, Entry, Head, WAYS, entries_behind, has_mark};
use super::finding::Finding;
use super::key::{Key, SPACES, Space};
use super::{Facts, Hints};

/// Bodies come in segments, so that growing never needs room for two copies of them. Large ones can lie
/// in huge pages, but a browser never takes back the smaller copies that the first has outgrown.
const SEGMENT: usize = if cfg!(target_arch = "wasm32") { 1 << 12 } else { 1 << 17 };
const FIRST_BUCKETS: usize = 1 << 8;
/// The buckets that stand for all in judging how full the table is. Threads would fight over a count.
const SAMPLE: usize = 64;

/// A first look for a key.
pub(super) struct Probe {
    at: u32,
    mark: u8,
    pub may_hold: bool,
}

/// A table that grows up to a cap, and then replaces the facts that were cheapest to prove.
pub(crate) struct Table {
    heads: Vec<Head>,
    segments: Vec<Vec<Body>>,
    /// Set once an allocation has failed. The table then makes do with what it has.
    refused: bool,
    /// The names of the games met so far, by space.
    games: Vec<Vec<u8>>,
    pub(super) hints: Hints,
}

impl Table {
    pub fn new(memory_cap: usize) -> Self {
        let hints = Hints::new(memory_cap);
        Self { heads: Vec::new(), segments: Vec::new(), refused: false, games: Vec::new(), hints }
    }

    /// The number of the bucket for `key`, and its mark there.
    #[inline(always)]
    fn place(&self, key: Key) -> (usize, u8) {
        let hash = key.slot_hash();
        ((((hash >> 32) * self.heads.len() as u64) >> 32) as usize, (hash as u8).max(1))
    }

    #[inline(always)]
    fn bucket(&self, at: usize) -> Option<Bucket<'_>> {
        let body = self.segments.get(at / SEGMENT)?.get(at % SEGMENT)?;
        Some(Bucket { head: self.heads.get(at)?, body })
    }

    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> Facts {
        let (at, mark) = self.place(key);
        let Some(bucket) = self.bucket(at) else { return Facts::NONE };
        bucket.get(key, mark)
    }

    /// For each key, false only if nothing is known under it.
    #[inline(always)]
    pub(super) fn may_hold_each(&self, keys: impl Iterator<Item = Key>, probes: &mut Vec<Probe>) {
        probes.clear();
        probes.extend(keys.map(|key| self.place(key)).map(|(at, mark)| Probe {
            at: at as u32,
            mark,
            may_hold: false,
        }));
        // No branch here depends on what is loaded, so all the loads overlap.
        for probe in probes {
            probe.may_hold =
                self.heads.get(probe.at as usize).is_some_and(|head| has_mark(head, probe.mark));
        }
    }

    /// Starts to fetch the bucket for `key`. Records wait for one another, and fetches do not.
    pub(super) fn warm(&self, key: Key) {
        if let Some(bucket) = self.bucket(self.place(key).0) {
            bucket.warm();
        }
    }

    /// Adds to what is known under a key.
    pub(super) fn record(&self, entry: Entry) {
        let (at, mark) = self.place(entry.key);
        if let Some(bucket) = self.bucket(at).filter(|_| entry.facts != Facts::NONE) {
            bucket.record(entry, mark);
        }
    }

    /// Hands over each entry that took at least this `effort`, with the name of its game. It has the
    /// table to itself, since it heeds no writer.
    pub(super) fn recall(&mut self, least: u8, mut each: impl FnMut(&[u8], Finding)) {
        for bucket in (0..self.heads.len()).filter_map(|at| self.bucket(at)) {
            for Entry { key, facts, effort } in bucket.entries().filter(|it| it.effort >= least) {
                let (bits, family) = (key.bits, key.family());
                let finding = Finding { bits, family, facts, effort, invariant: None };
                each(&self.games[usize::from(key.tag >> 6)], finding);
            }
        }
    }

    /// The memory that it takes now.
    pub fn bytes(&self) -> usize {
        self.heads.len() * size_of::<(Head, Body)>()
    }

    /// The space of the game called `name`, if it has one. It holds while the table is borrowed.
    pub fn space(&self, name: &[u8]) -> Option<Space> {
        self.games.iter().position(|game| game == name).map(|space| space as Space)
    }

    /// Gives the game called `name` a space, which may mean forgetting everything.
    pub fn add_game(&mut self, name: &[u8]) {
        if self.space(name).is_none() {
            if self.games.len() == SPACES {
                self.clear();
                self.games.clear();
            }
            self.games.push(name.to_vec());
        }
    }

    /// Whether [`fit`](Self::fit) has anything to do.
    pub fn is_unfit(&self, bytes: usize) -> bool {
        self.fitting_size(bytes) != self.heads.len() || self.hints.are_crowded()
    }

    /// Makes room for more facts if `bytes` allow, or forgets all if it holds more than that.
    pub fn fit(&mut self, bytes: usize) {
        self.shrink_to(bytes);
        self.grow_to(self.fitting_size(bytes));
        self.hints.make_room();
    }

    /// Forgets all if it holds more than `bytes`.
    pub fn shrink_to(&mut self, bytes: usize) {
        if self.heads.len() > most_buckets(bytes) {
            self.clear();
        }
    }

    fn fitting_size(&self, bytes: usize) -> usize {
        let sampled: usize = self.heads.iter().take(SAMPLE).map(entries_behind).sum();
        let wanted = match self.heads.len() {
            buckets if self.refused => buckets,
            0 => FIRST_BUCKETS,
            buckets if 2 * sampled < WAYS * SAMPLE => buckets,
            buckets @ ..=4096 => 4 * buckets,
            buckets => 2 * buckets,
        };
        wanted.min(most_buckets(bytes))
    }

    fn grow_to(&mut self, wanted: usize) {
        let before = self.heads.len();
        self.refused |= self.heads.try_reserve_exact(wanted - before).is_err();
        while self.heads.len() < wanted && !self.refused {
            let buckets = self.heads.len();
            if buckets == self.segments.len() * SEGMENT {
                self.segments.push(Vec::new());
            }
            let segment = &mut self.segments[buckets / SEGMENT];
            let more = (wanted - buckets).min(SEGMENT - segment.len());
            self.refused = segment.try_reserve_exact(more).is_err();
            if !self.refused {
                segment.resize_with(segment.len() + more, Body::default);
                self.heads.resize_with(buckets + more, Head::default);
            }
        }
        if self.heads.len() > before {
            // Entries only ever move up, so from the top down none is moved twice.
            for at in (0..before).rev() {
                let head = &mem::take(&mut self.heads[at]);
                let body = &mem::take(&mut self.segments[at / SEGMENT][at % SEGMENT]);
                Bucket { head, body }.entries().for_each(|entry| self.record(entry));
            }
        }
    }

    fn clear(&mut self) {
        (self.heads, self.segments, self.refused) = (Vec::new(), Vec::new(), false);
    }
}

fn most_buckets(bytes: usize) -> usize {
    (bytes / size_of::<(Head, Body)>()).clamp(1, u32::MAX as usize)
}

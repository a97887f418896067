//! The transposition table: proved facts, within a cap. It may forget any, and never alters one.
//!
//! Entries lie end to end in the order in which they were made, so the recent ones, which a
//! depth-first search asks for most, share cache lines. A small index finds them, and answers for
//! nearly all absent keys by itself.

use alloc::vec::Vec;

use super::Facts;
use super::finding::Finding;
use super::key::{Key, SPACES, Space};

#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Entry {
    bits: u128,
    tag: u16,
    facts: Facts,
    effort: u8,
}

const WAYS: usize = 6;

/// The entries whose keys hash to one place.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket {
    /// A byte of each key's hash, filled from the low end. No mark is 0.
    marks: u64,
    entries: [u32; WAYS],
}

impl Bucket {
    fn len(&self) -> usize {
        (u64::BITS - self.marks.leading_zeros()).div_ceil(8) as usize
    }

    fn set(&mut self, way: usize, mark: u8, entry: u32) {
        self.marks = self.marks & !(0xff << (8 * way)) | u64::from(mark) << (8 * way);
        self.entries[way] = entry;
    }
}

/// The top bit of each byte of `list` that equals `byte`.
#[inline(always)]
fn equal_bytes(list: u64, byte: u8) -> u64 {
    const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let differences = list ^ (u64::from(byte) * 0x0101_0101_0101_0101);
    !(((differences & LOW) + LOW) | differences | LOW)
}

/// Entries come in segments, so that growing never needs room for two copies of them.
const SEGMENT: usize = 1 << 13;
const BATCH: usize = 16;
const FIRST_BUCKETS: usize = 1 << 8;
const BYTES_PER_BUCKET: usize = size_of::<Bucket>() + WAYS * size_of::<Entry>();

/// A table that grows up to a cap, and then replaces the facts that were cheapest to prove.
#[derive(Default)]
pub(crate) struct Table {
    index: Vec<Bucket>,
    segments: Vec<Vec<Entry>>,
    len: usize,
    max_buckets: usize,
    /// Set once an allocation has failed. The table then makes do with what it has.
    refused: bool,
    /// The names of the games met so far, by space.
    games: Vec<Vec<u8>>,
}

impl Table {
    /// The bucket of `key`, and its mark there.
    #[inline]
    fn place(&self, key: Key) -> (usize, u8) {
        let hash = key.slot_hash();
        ((((hash >> 32) * self.index.len() as u64) >> 32) as usize, (hash as u8).max(1))
    }

    #[inline]
    fn entry(&self, number: u32) -> &Entry {
        &self.segments[number as usize / SEGMENT][number as usize % SEGMENT]
    }

    fn entry_mut(&mut self, number: u32) -> &mut Entry {
        &mut self.segments[number as usize / SEGMENT][number as usize % SEGMENT]
    }

    #[inline(always)]
    fn find(&self, key: Key) -> Option<(u32, Facts)> {
        let (place, mark) = self.place(key);
        let bucket = self.index.get(place)?;
        let mut matches = equal_bytes(bucket.marks, mark);
        while matches != 0 {
            let number = *bucket.entries.get(matches.trailing_zeros() as usize / 8)?;
            let Entry { bits, tag, facts, .. } = *self.entry(number);
            if bits == key.bits && tag == key.tag {
                return Some((number, facts));
            }
            matches &= matches - 1;
        }
        None
    }

    #[cold]
    fn grow_index(&mut self) {
        let buckets = (2 * self.index.len()).max(FIRST_BUCKETS).min(self.max_buckets);
        let mut index = Vec::new();
        if index.try_reserve_exact(buckets).is_err() {
            self.refused = true;
            return;
        }
        index.resize(buckets, Bucket::default());
        self.index = index;
        for number in 0..self.len as u32 {
            let Entry { bits, tag, .. } = *self.entry(number);
            let (place, mark) = self.place(Key { tag, bits });
            let way = self.index[place].len();
            if way < WAYS {
                self.index[place].set(way, mark, number);
            }
        }
    }

    /// Appends an entry, if there is room, and returns its number.
    fn push(&mut self, entry: Entry) -> Option<u32> {
        let room = (self.max_buckets * WAYS).checked_sub(self.len).filter(|&room| room > 0)?;
        if self.len == self.segments.len() * SEGMENT {
            let mut segment = Vec::new();
            self.refused = self.refused || segment.try_reserve_exact(room.min(SEGMENT)).is_err();
            (!self.refused).then(|| self.segments.push(segment))?;
        }
        self.segments.last_mut()?.push(entry);
        self.len += 1;
        Some(self.len as u32 - 1)
    }

    fn clear(&mut self) {
        (self.index, self.segments, self.len) = (Vec::new(), Vec::new(), 0);
    }

    /// The space of the game called `name`. It is valid until the next call.
    pub fn space(&mut self, name: &[u8]) -> Space {
        if let Some(space) = self.games.iter().position(|game| game == name) {
            return space as Space;
        }
        if self.games.len() == SPACES {
            self.clear();
            self.games.clear();
        }
        self.games.push(name.to_vec());
        self.games.len() as Space - 1
    }

    pub(super) fn get(&self, key: Key) -> Facts {
        self.find(key).map_or(Facts::NONE, |(_, facts)| facts)
    }

    /// [`get`](Self::get) for several keys at once.
    pub(super) fn get_each(&self, keys: &[Key], facts: &mut [Facts]) {
        if self.len == 0 {
            return facts.fill(Facts::NONE);
        }
        // No branch here depends on what is loaded, so the loads of a whole batch overlap.
        for (keys, facts) in keys.chunks(BATCH).zip(facts.chunks_mut(BATCH)) {
            let mut candidates = [(0, false); BATCH];
            for (key, candidate) in keys.iter().zip(&mut candidates) {
                let (place, mark) = self.place(*key);
                let bucket = &self.index[place];
                let matches = equal_bytes(bucket.marks, mark);
                let way = (matches | 1 << (8 * WAYS - 1)).trailing_zeros() as usize / 8;
                *candidate = (
                    bucket.entries[way] & u32::from(matches != 0).wrapping_neg(),
                    matches & matches.wrapping_sub(1) != 0,
                );
            }
            for ((key, facts), (number, ambiguous)) in keys.iter().zip(facts).zip(candidates) {
                let entry = *self.entry(number);
                let found = (key.bits == { entry.bits }) & (key.tag == { entry.tag });
                *facts = if ambiguous {
                    self.get(*key)
                } else {
                    Facts::from_bits(entry.facts.to_bits() & u16::from(found).wrapping_neg())
                };
            }
        }
    }

    /// Adds to what is known under `key`. Facts that took more `effort` are kept longer.
    pub(super) fn record(&mut self, key: Key, facts: Facts, effort: u8) {
        if facts == Facts::NONE {
            return;
        }
        if let Some((number, known)) = self.find(key) {
            let entry = self.entry_mut(number);
            (entry.facts, entry.effort) = (known.and(facts), entry.effort.max(effort));
            return;
        }
        if 2 * self.len >= 7 * self.index.len()
            && self.index.len() < self.max_buckets
            && !self.refused
        {
            self.grow_index();
        }
        let (place, mark) = self.place(key);
        let Some(&bucket) = self.index.get(place) else { return };
        let entry = Entry { bits: key.bits, tag: key.tag, facts, effort };
        if bucket.len() < WAYS
            && let Some(number) = self.push(entry)
        {
            self.index[place].set(bucket.len(), mark, number);
        } else if let Some(way) =
            (0..bucket.len()).min_by_key(|&way| self.entry(bucket.entries[way]).effort)
        {
            *self.entry_mut(bucket.entries[way]) = entry;
            self.index[place].set(way, mark, bucket.entries[way]);
        }
    }

    /// Hands over each entry that took at least this `effort`, with the name of its game.
    pub(super) fn recall(&self, least: u8, mut each: impl FnMut(&[u8], Finding)) {
        for &Entry { bits, tag, facts, effort } in self.segments.iter().flatten() {
            if effort >= least {
                let finding =
                    Finding { bits, family: tag as u8 % 64, facts, effort, invariant: None };
                each(&self.games[usize::from(tag >> 6)], finding);
            }
        }
    }

    /// The memory that it takes now.
    pub fn bytes(&self) -> usize {
        self.index.len() * size_of::<Bucket>() + self.len * size_of::<Entry>()
    }

    /// Takes at most `bytes` from now on, which may mean forgetting everything.
    pub fn limit_to(&mut self, bytes: usize) {
        self.max_buckets = (bytes / BYTES_PER_BUCKET).clamp(1, u32::MAX as usize / WAYS);
        if self.bytes() > bytes.max(BYTES_PER_BUCKET) {
            self.clear();
        }
    }
}

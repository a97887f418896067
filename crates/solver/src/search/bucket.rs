//! A few entries of the transposition table, which several threads read and write at once.
//!
//! It is a sequence lock. A writer makes the version odd while it works, and a reader believes an
//! entry only if the version was even and has not changed. So no key is seen with another's facts.

use core::sync::atomic::fence;

use portable_atomic::AtomicU64;
use portable_atomic::Ordering::{Acquire, Relaxed, Release};

use super::Facts;
use super::key::Key;

pub(super) const WAYS: usize = 5;
const MARKS: u64 = (1 << (8 * WAYS)) - 1;
/// The lowest bit of the version.
const BUSY: u64 = MARKS + 1;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub key: Key,
    pub facts: Facts,
    /// The logarithm of the nodes that the facts took.
    pub effort: u8,
}

/// The version, above a byte of each key's hash. These marks fill from the low end, and none is 0.
pub(super) type Head = AtomicU64;
pub(super) type Body = [[AtomicU64; 3]; WAYS];

/// Heads lie apart from bodies. They answer for nearly all absent keys, and so more fit in the cache.
#[derive(Clone, Copy)]
pub(super) struct Bucket<'a> {
    pub head: &'a Head,
    pub body: &'a Body,
}

/// The top bit of each mark in `head` that equals `mark`.
#[inline(always)]
fn equal_marks(head: u64, mark: u8) -> u64 {
    const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let differences = head ^ (u64::from(mark) * 0x0101_0101_0101_0101);
    !(((differences & LOW) + LOW) | differences | LOW) & MARKS
}

fn filled(head: u64) -> usize {
    (u64::BITS - (head & MARKS).leading_zeros()).div_ceil(8) as usize
}

pub(super) fn entries_behind(head: &Head) -> usize {
    filled(head.load(Relaxed))
}

#[inline(always)]
pub(super) fn has_mark(head: &Head, mark: u8) -> bool {
    equal_marks(head.load(Relaxed), mark) != 0
}

impl Bucket<'_> {
    #[inline(always)]
    fn read(self, way: usize) -> Entry {
        let [low, high, rest] = &self.body[way];
        let bits = u128::from(high.load(Relaxed)) << 64 | u128::from(low.load(Relaxed));
        let rest = rest.load(Relaxed);
        let facts = Facts::from_bits((rest >> 16) as u16);
        Entry { key: Key { tag: rest as u16, bits }, facts, effort: (rest >> 32) as u8 }
    }

    fn write(self, way: usize, Entry { key, facts, effort }: Entry) {
        let [low, high, rest] = &self.body[way];
        low.store(key.bits as u64, Relaxed);
        high.store((key.bits >> 64) as u64, Relaxed);
        let others = u64::from(effort) << 32 | u64::from(facts.to_bits()) << 16;
        rest.store(others | u64::from(key.tag), Relaxed);
    }

    #[inline(always)]
    fn find(self, head: u64, key: Key, mark: u8) -> Option<(usize, Entry)> {
        let mut matches = equal_marks(head, mark);
        while matches != 0 {
            let way = matches.trailing_zeros() as usize / 8;
            let entry = self.read(way);
            if entry.key.bits == key.bits && entry.key.tag == key.tag {
                return Some((way, entry));
            }
            matches &= matches - 1;
        }
        None
    }

    /// The facts under `key`. It finds none while another thread writes here.
    #[inline(always)]
    pub fn get(self, key: Key, mark: u8) -> Facts {
        let head = self.head.load(Acquire);
        let Some((_, entry)) = self.find(head, key, mark) else { return Facts::NONE };
        fence(Acquire);
        if self.head.load(Relaxed) == head & !BUSY { entry.facts } else { Facts::NONE }
    }

    /// Adds to the facts under a key. In a full bucket, it replaces those that were cheapest to prove.
    #[inline(never)]
    pub fn record(self, new: Entry, mark: u8) {
        let head = loop {
            let head = self.head.load(Relaxed) & !BUSY;
            if self.head.compare_exchange_weak(head, head | BUSY, Acquire, Relaxed).is_ok() {
                break head;
            }
        };
        fence(Release);
        let (way, entry) = match self.find(head, new.key, mark) {
            Some((way, Entry { key, facts, effort })) => {
                (way, Entry { key, facts: facts.and(new.facts), effort: effort.max(new.effort) })
            }
            None if filled(head) < WAYS => (filled(head), new),
            None => (self.cheapest(), new),
        };
        self.write(way, entry);
        let marked = head & !(0xff << (8 * way)) | u64::from(mark) << (8 * way);
        self.head.store(marked.wrapping_add(2 * BUSY), Release);
    }

    #[inline(always)]
    pub fn warm(self) {
        // An atomic load is made even if nothing uses it.
        for word in [self.head, &self.body[0][0], &self.body[2][1], &self.body[WAYS - 1][2]] {
            word.load(Relaxed);
        }
    }

    fn cheapest(self) -> usize {
        let effort = |way| self.read(way).effort;
        (1..WAYS).fold(0, |best, way| if effort(way) < effort(best) { way } else { best })
    }

    pub fn entries(self) -> impl Iterator<Item = Entry> {
        (0..entries_behind(self.head)).map(move |way| self.read(way))
    }
}

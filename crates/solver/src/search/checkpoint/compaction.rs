//! Merging the facts that a checkpoint holds under one key, in bounded memory.
//!
//! A [`Tally`] reads the file once and estimates what merging would save. A [`Compaction`] then
//! reads it as often as it must. Each pass keeps the lowest keys that are still to be written.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::{FINDING_BYTES, FINDINGS_PER_RECORD, FRAME_BYTES, checksum, write_records};
use crate::search::finding::Finding;
use crate::search::sharing::Report;

/// The keys are counted from this many least hashes, which gives an error of about 2%.
const SAMPLE: usize = 2048;
/// A file that would have to be read more often than this is left as it is.
const MOST_PASSES: u64 = 16;
/// What is kept for each game, beside its name.
const BYTES_PER_GAME: usize = 128;

/// What one reading of a checkpoint shows.
pub struct Tally {
    /// The number of the last record of each game.
    games: BTreeMap<Vec<u8>, u64>,
    records: u64,
    findings: u64,
    /// The sum, over all findings, of what a record of their game takes beside its findings.
    framing: u64,
    least_hashes: BTreeSet<u64>,
    /// The memory that the games leave.
    room: usize,
}

impl Tally {
    /// It and its compaction take at most `memory` bytes.
    pub fn new(memory: usize) -> Self {
        let (games, least_hashes) = Default::default();
        Self { games, records: 0, findings: 0, framing: 0, least_hashes, room: memory }
    }

    /// Counts the next record.
    pub fn add(&mut self, Report { game, findings }: &Report) {
        self.records += 1;
        if let Some(last) = self.games.get_mut(game) {
            *last = self.records;
        } else {
            self.room = self.room.saturating_sub(game.len() + BYTES_PER_GAME);
            if self.room == 0 {
                return;
            }
            self.games.insert(game.clone(), self.records);
        }
        self.findings += findings.len() as u64;
        self.framing += findings.len() as u64 * (game.len() + FRAME_BYTES) as u64;
        let seed = checksum(game);
        for &Finding { bits, family, .. } in findings {
            let hash = mix(mix(mix(seed ^ u64::from(family)) ^ bits as u64) ^ (bits >> 64) as u64);
            if self.least_hashes.len() < SAMPLE {
                self.least_hashes.insert(hash);
            } else if Some(&hash) < self.least_hashes.last() && self.least_hashes.insert(hash) {
                self.least_hashes.pop_last();
            }
        }
    }

    /// About how many different keys there are.
    fn keys(&self) -> u64 {
        match self.least_hashes.last() {
            Some(&last) if self.least_hashes.len() == SAMPLE => {
                ((((SAMPLE - 1) as u128) << 64) / u128::from(last)).min(self.findings.into()) as u64
            }
            _ => self.least_hashes.len() as u64,
        }
    }

    /// About how long the records would be once they are merged.
    pub fn merged_bytes(&self) -> u64 {
        let frame = self.framing / self.findings.max(1);
        let last_frames = self.games.keys().map(|name| (name.len() + FRAME_BYTES) as u64);
        self.keys() * FINDING_BYTES as u64
            + self.keys() / FINDINGS_PER_RECORD as u64 * frame
            + last_frames.sum::<u64>()
    }

    /// The merging of these records, unless the memory is too small for it.
    pub fn into_compaction(self) -> Option<Compaction> {
        let most = (self.room / size_of::<Entry>()) as u64;
        if most < 4 || self.keys() > MOST_PASSES * (most / 4 * 3) {
            return None;
        }
        let mut entries = Vec::new();
        entries.try_reserve_exact(most.min(2 * self.keys() + 4) as usize).ok()?;
        Some(Compaction { games: self.games, entries, from: None, until: None })
    }
}

fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value ^ value >> 32
}

/// A finding with the number of its game's last record. Games are written in that order, because
/// a table that meets too many of them keeps the latest.
#[derive(Clone, Copy)]
struct Entry {
    game: u64,
    finding: [u8; FINDING_BYTES],
}

/// All of an entry but what is proved, and the effort.
type Place = (u64, u8, u128, Option<u32>);

impl Entry {
    fn place(&self) -> Place {
        let Finding { family, bits, invariant, .. } = Finding::from_bytes(&self.finding);
        (self.game, family, bits, invariant)
    }

    fn absorb(&mut self, other: &Self) {
        let [own, other] = [&self.finding, &other.finding].map(Finding::from_bytes);
        let (facts, effort) = (own.facts.and(other.facts), own.effort.max(other.effort));
        self.finding = Finding { facts, effort, ..own }.to_bytes();
    }
}

/// Writes the records that were tallied anew, with one finding for each key.
pub struct Compaction {
    games: BTreeMap<Vec<u8>, u64>,
    /// It never outgrows its first capacity.
    entries: Vec<Entry>,
    /// This pass is for the places from `from` up to but not including `until`.
    from: Option<Place>,
    until: Option<Place>,
}

impl Compaction {
    /// Takes the next record of this pass. Returns false if it is of a game that was not tallied.
    #[must_use]
    pub fn add(&mut self, report: &Report) -> bool {
        let Some(&game) = self.games.get(&report.game) else { return false };
        for finding in &report.findings {
            if self.entries.len() == self.entries.capacity() {
                self.make_room();
            }
            let entry = Entry { game, finding: finding.to_bytes() };
            let place = entry.place();
            if Some(place) >= self.from && self.until.is_none_or(|until| place < until) {
                self.entries.push(entry);
            }
        }
        true
    }

    fn merge(&mut self) {
        self.entries.sort_unstable_by_key(Entry::place);
        self.entries.dedup_by(|later, kept| {
            let is_repeat = later.place() == kept.place();
            if is_repeat {
                kept.absorb(later);
            }
            is_repeat
        });
    }

    /// Frees a quarter of the entries, if need be by leaving the highest to a later pass.
    fn make_room(&mut self) {
        self.merge();
        let kept = self.entries.capacity() / 4 * 3;
        if let Some(first_left) = self.entries.get(kept) {
            self.until = Some(first_left.place());
            self.entries.truncate(kept);
        }
    }

    /// Hands the records of this pass to `write`. Returns whether another pass is needed.
    pub fn end_pass<E>(
        &mut self,
        mut write: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<bool, E> {
        self.merge();
        let names: BTreeMap<u64, &[u8]> =
            self.games.iter().map(|(name, &game)| (game, &name[..])).collect();
        for of_game in self.entries.chunk_by(|one, other| one.game == other.game) {
            for entries in of_game.chunks(FINDINGS_PER_RECORD) {
                let findings: Vec<u8> = entries.iter().flat_map(|entry| entry.finding).collect();
                write(&write_records(names[&entries[0].game], &findings))?;
            }
        }
        self.entries.clear();
        self.from = self.until.take();
        Ok(self.from.is_some())
    }
}

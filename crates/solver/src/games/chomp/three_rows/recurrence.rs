//! The P-positions, one top row after another.
//!
//! For given a and b, the P-position has the least c >= b that no bite rules out:
//!
//! - a bite in the top row, if (a', b, c) is P for some a' < a: these c are b's *column*;
//! - a deep bite in the middle row, if (a', a', c) is P for some a' < a: the *diagonal*;
//! - a shallow one, if (a, b', c) is P for some b' < b: with the diagonal, these c are *used*.
//!
//! Once c = b, a bite in the bottom row wins for every longer b, and the list ends.
//!
//! Past a horizon the columns repeat, since all earlier lists have ended or become periodic. There
//! the rest of a list depends only on b modulo their period and on the used numbers as seen from
//! b. When that state repeats, the period is proved.
//!
//! Whether a c is ruled out never depends on a longer row. So a run that serves one position has
//! limits, within which its lists are exact. In place of a c past the limit it may list any other.

use alloc::vec;
use alloc::vec::Vec;

use super::ThreeRowList;
use super::bits::Bits;
use super::columns::Columns;
use crate::allowance::{Allowance, reserve};
use crate::{Fuel, Halt, Solver};

/// A pattern holds each difference plus this. The bits below are set, to rule out c < b.
const MARGIN: usize = 64;

pub(super) struct Recurrence {
    /// The next top row.
    pub(super) a: usize,
    /// The list for the top row before it.
    pub(super) list: ThreeRowList,
    /// The longest middle and bottom rows that matter.
    limits: [usize; 2],
    /// In the columns before this one, every c within the limit is ruled out.
    first_live: usize,
    diagonal: Bits,
    /// From b = a up to the horizon.
    columns: Columns,
    /// The columns past the horizon, by b modulo their period.
    patterns: Vec<Bits>,
    used: Used,
    allowance: Allowance,
}

/// The used numbers form one long run, which `full_words` lets the scan jump.
#[derive(Default)]
struct Used {
    numbers: Bits,
    full_words: Bits,
}

impl Used {
    fn reset(&mut self, diagonal: &Bits) -> Result<(), Halt> {
        self.numbers.0.clone_from(&diagonal.0);
        self.full_words.0.clear();
        let mut full = diagonal.0.iter().enumerate().filter(|&(_, &word)| word == u64::MAX);
        full.try_for_each(|(index, _)| self.full_words.insert(index).map(drop))
    }

    #[inline(always)]
    fn add_word(&mut self, index: usize, word: u64) -> Result<(), Halt> {
        if self.numbers.add_word(index, word)? == u64::MAX {
            self.full_words.insert(index)?;
        }
        Ok(())
    }

    /// Uses the least number, from the word `index` on, that is neither used nor `taken`.
    #[inline(always)]
    fn take_least(
        &mut self,
        mut index: usize,
        taken: impl Fn(usize) -> u64,
    ) -> Result<usize, Halt> {
        loop {
            let open = !(self.numbers.word(index) | taken(index));
            if open != 0 {
                let number = 64 * index + open.trailing_zeros() as usize;
                self.add_word(index, 1 << (number % 64))?;
                return Ok(number);
            }
            index = self.full_words.first_absent(index + 1);
        }
    }
}

impl Recurrence {
    pub(super) fn new(limits: [u32; 2]) -> Self {
        Self {
            a: 0,
            limits: limits.map(|limit| limit as usize),
            first_live: 0,
            list: ThreeRowList::default(),
            // The poisoned square stays, so c is never 0.
            diagonal: Bits(vec![1]),
            columns: Columns::default(),
            patterns: vec![Bits(vec![u64::MAX])],
            used: Used::default(),
            allowance: Allowance::default(),
        }
    }

    /// Roughly the nanoseconds that the top rows up to `a` still need.
    pub(super) fn work_left(&self, a: usize) -> u64 {
        (a as u64 + 1).pow(2).saturating_sub((self.a as u64).pow(2))
    }

    /// Finds the list for the next top row. After an error the recurrence must not be used again.
    pub(super) fn step(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Result<(), Halt> {
        if self.a.is_multiple_of(64) {
            let patterns: usize = self.patterns.iter().map(Bits::bytes).sum();
            self.allowance.cover(self.columns.bytes() + patterns, solver)?;
        }
        if self.columns.horizon == self.a {
            self.extend_horizon()?;
        }
        self.used.reset(&self.diagonal)?;
        self.list.differences.clear();
        self.list.cycle.clear();
        if !self.walk_columns()? {
            self.walk_patterns()?;
            self.record_past_horizon()?;
        }
        fuel.spend(1 + (self.columns.horizon - self.first_live) as u64 / 64);
        self.diagonal.insert(self.a + self.list.get(0).unwrap_or(0) as usize)?;
        self.columns.release(self.a);
        self.a += 1;
        Ok(())
    }

    /// Lists the P-positions up to the horizon. Returns whether the list has ended.
    fn walk_columns(&mut self) -> Result<bool, Halt> {
        let [middle, bottom] = self.limits;
        self.first_live = self.first_live.max(self.a);
        self.list.differences.resize(self.first_live - self.a, bottom as u32);
        let (mut b, horizon) = (self.first_live, self.columns.horizon);
        let mut differences = [0; 64];
        while b < horizon {
            let block = self.columns.block(b);
            let mut first_open = block.first_open[b % 64] as usize;
            while block.word(b, first_open) | self.diagonal.word(first_open) == u64::MAX {
                first_open += 1;
            }
            block.first_open[b % 64] = first_open as u32;
            if 64 * first_open > bottom && b == self.first_live {
                // Any c past the limit will do.
                self.list.differences.push(bottom as u32);
                (b, self.first_live) = (b + 1, b + 1);
                continue;
            }
            let c = self.used.take_least(first_open, |index| block.word(b, index))?;
            block.insert(b, c)?;
            self.list.differences.push((c - b) as u32);
            if c == b {
                return Ok(true);
            }
            let (start, end) = (b + 1, horizon.min((b / 64 + 1) * 64));
            b = start;
            // In a later word than b's own, no c ends the list.
            if start < end && first_open > start / 64 {
                let indices = [first_open, self.used.full_words.first_absent(first_open + 1)];
                let mut used = indices.map(|index| self.used.numbers.word(index));
                b = block.sprint(start..end, indices, &mut used, &mut differences);
                self.list.differences.extend_from_slice(&differences[start % 64..][..b - start]);
                self.used.add_word(indices[0], used[0])?;
                self.used.add_word(indices[1], used[1])?;
            }
        }
        Ok(horizon > middle)
    }

    /// Lists them past the horizon, until the list ends or the state repeats (Brent's method).
    fn walk_patterns(&mut self) -> Result<(), Halt> {
        let mut b = self.columns.horizon;
        let mut landmark = (b, self.used.numbers.shifted(b)?);
        let mut stride = self.patterns.len();
        loop {
            for _ in 0..self.patterns.len() {
                let pattern = &self.patterns[b % self.patterns.len()];
                let c = self
                    .used
                    .take_least(b / 64, |index| pattern.window(64 * index + MARGIN - b))?;
                self.list.differences.push((c - b) as u32);
                let [middle, bottom] = self.limits;
                if c == b || b >= middle || c > bottom && self.used.numbers.first_absent(b) > bottom
                {
                    return Ok(());
                }
                b += 1;
            }
            let state = self.used.numbers.shifted(b)?;
            if state.0 == landmark.1.0 {
                self.list.close_cycle(b - landmark.0);
                return Ok(());
            }
            if b - landmark.0 >= stride {
                landmark = (b, state);
                stride *= 2;
            }
        }
    }

    /// Moves the horizon past the irregular part of the list, and adds its cycle to the patterns.
    fn record_past_horizon(&mut self) -> Result<(), Halt> {
        for b in self.columns.horizon..self.a + self.list.differences.len() {
            self.extend_horizon()?;
            self.columns.block(b).insert(b, b + self.list.differences[b - self.a] as usize)?;
        }
        if self.list.cycle.is_empty() {
            return Ok(());
        }
        let old_period = self.patterns.len();
        while !self.patterns.len().is_multiple_of(self.list.cycle.len()) {
            reserve(&mut self.patterns, old_period)?;
            for index in 0..old_period {
                self.patterns.push(self.patterns[index].shifted(0)?);
            }
        }
        let period = self.patterns.len();
        for b in self.columns.horizon..self.columns.horizon + period {
            let difference = self.list.get(b - self.a).unwrap_or(0) as usize;
            self.patterns[b % period].insert(difference + MARGIN)?;
        }
        Ok(())
    }

    /// Gives the first b past the horizon a column of its own.
    fn extend_horizon(&mut self) -> Result<(), Halt> {
        let b = self.columns.horizon;
        self.columns.push(&self.patterns[b % self.patterns.len()].shifted(MARGIN - b % 64)?.0)
    }
}

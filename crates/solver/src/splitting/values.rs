//! The values of single heaps, from 0 upwards, and the period that they fall into.

use alloc::vec::Vec;

use super::splits::Splits;
use super::{Code, LARGEST_HEAP};
use crate::allowance::{Allowance, reserve};
use crate::sequence::heaps::HeapValues;
use crate::sequence::period::{Period, recurring};
use crate::{Fuel, Halt, Nimber, Rule, Solver, Step};

/// The steps within which a period must show for a heap past the limit: a moment's work, and half
/// as much again as 0.56 takes, the slowest of the published periods that are not listed below.
const PATIENCE: u64 = 250_000_000;
/// The codes 0.376 and 0.354, whose periods take longer and are known to come.
const WORTH_THE_WAIT: [[u32; 3]; 2] = [[0b0110, 0b1110, 0b1100], [0b0110, 0b0010, 0b1100]];

pub(super) struct Values {
    code: Code,
    /// Misère only if no move splits.
    rule: Rule,
    values: Vec<u16>,
    splits: Splits,
    period: Option<Period>,
    /// The number of values at which to look for a period and to make more room.
    milestone: usize,
    allowance: Allowance,
}

impl Values {
    pub(super) fn new(code: Code, rule: Rule) -> Self {
        Self {
            code,
            rule,
            values: Vec::new(),
            splits: Splits::new(code.takes[2], code.are_unequal),
            period: None,
            milestone: 0,
            allowance: Allowance::default(),
        }
    }

    fn extend(&mut self, solver: &mut Solver) -> Result<(), Halt> {
        let heap = self.values.len();
        if heap == self.milestone {
            self.look_for_period();
            if self.period.is_some() {
                return Ok(());
            }
            let more = heap / 16 + 64;
            self.milestone += more;
            self.allowance.cover(2 * self.milestone + self.splits.bytes(self.milestone), solver)?;
            reserve(&mut self.values, more)?;
        }
        let (mut others, mut count) = ([0; 32], 0);
        let mut takes = self.code.all_takes();
        while takes != 0 && takes.trailing_zeros() as usize <= heap {
            let take = takes.trailing_zeros();
            takes &= takes - 1;
            if self.code.leaves(take, usize::from((take as usize) < heap)) {
                others[count] = self.values[heap - take as usize];
                count += 1;
            }
        }
        let mex = self.splits.mex(&self.values, &others[..count]);
        let value = if self.rule == Rule::Misere && count == 0 { 1 } else { mex };
        let value = u16::try_from(value).map_err(|_| Halt::TooLarge)?;
        self.values.push(value);
        self.splits.record(value);
        Ok(())
    }

    /// Guy and Smith: a period p that holds from s > 0 for 2s + 2p + t values holds for ever.
    fn look_for_period(&mut self) {
        let half = self.values.len().saturating_sub(self.code.most() as usize) / 2;
        if self.has_theorem() && self.period.is_none() && half > 0 {
            let found = recurring(&self.values[1..], half - 1, |&value| value.into());
            self.period = found.map(|length| Period::least(&self.values, length));
            self.splits.work += 2 * self.values.len() as u64;
        }
    }
}

impl HeapValues for Values {
    fn reach(&mut self, heap: u32, wait: u32, solver: &mut Solver, fuel: &mut Fuel) -> Step<()> {
        /// The steps that make a unit of fuel.
        const UNIT: u64 = 1_000;
        let is_hasty = heap > wait.max(LARGEST_HEAP) && !WORTH_THE_WAIT.contains(&self.code.takes);
        while self.period.is_none() && self.values.len() <= heap as usize {
            let before = self.splits.work;
            if is_hasty && before > PATIENCE {
                return Step::Ready(Err(Halt::TooLarge));
            }
            if let Err(halt) = self.extend(solver) {
                // Its lease may be gone, so its memory must go too.
                *self = Self::new(self.code, self.rule);
                return Step::Ready(Err(halt));
            }
            let spent = self.splits.work / UNIT - before / UNIT;
            fuel.spend(spent);
            if spent > 0 && fuel.is_empty() {
                return Step::Pending;
            }
        }
        Step::Ready(Ok(()))
    }

    fn value(&self, heap: u32) -> Nimber {
        let at = self.period.map_or(heap as usize, |period| period.first_like(heap as usize));
        Nimber(self.values[at].into())
    }

    /// The proof for octal games swaps a heap for a smaller one, which may equal its neighbour.
    fn has_theorem(&self) -> bool {
        !self.code.are_unequal
    }

    fn period(&mut self, heaps: u64) -> Option<Period> {
        self.look_for_period();
        let needed = |period: &Period| 2 * (period.start.max(1) + period.length);
        self.period.filter(|period| needed(period) as u64 + u64::from(self.code.most()) <= heaps)
    }

    fn cycle_end(&self) -> Option<usize> {
        self.period.map(|period| period.start + period.length)
    }
}

//! The values of a pattern for n = 0, 1, 2 and so on, and their period.

pub(crate) mod heap_rules;
pub(crate) mod heaps;
mod line;
pub(crate) mod period;
pub(crate) mod reasons;

use alloc::vec::Vec;
use core::task::ready;

use crate::allowance::{Allowance, reserve};
use crate::{
    Fuel, Goal, Halt, LimitError, Nimber, NotationError, Pattern, Prove, Solver, Step, Task, limits,
};
use line::Line;
use period::{Period, recurring};

/// What is known about the values of a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SequenceReport {
    /// By n. `None` where the value is not proved, or where the text is no position.
    pub values: Vec<Option<Nimber>>,
    /// How they repeat.
    pub period: Option<SequencePeriod>,
}

/// From n = `start` on, each value recurs `length` places later. Both are as small as possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SequencePeriod {
    /// The first n that keeps it.
    pub start: u32,
    /// The distance between equal values.
    pub length: u32,
    /// Whether a theorem says that it goes on for ever. If not, it has only been seen so far.
    pub proved: bool,
}

/// Why a sequence is not begun.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SequenceError {
    /// The text is no pattern with one letter.
    #[error(transparent)]
    Pattern(#[from] NotationError),
    /// Too many values are asked for.
    #[error(transparent)]
    Count(#[from] LimitError),
}

/// The task that values the first positions of a [`Pattern`] in turn.
///
/// ```
/// use nimlab::{Sequence, Solver, Task};
///
/// let report = Sequence::new("kayles {n}", 200, false, true)?.finish(&mut Solver::default())?;
/// let period = report.period.unwrap();
/// assert_eq!((period.start, period.length, period.proved), (71, 12, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Sequence {
    pattern: Pattern,
    count: usize,
    period_only: bool,
    book: bool,
    line: Option<Line>,
    /// The value of what stands beside the heap of `line`.
    beside: Nimber,
    /// While only a proof of the period is sought, the next n to reach.
    scout: Option<usize>,
    values: Vec<Option<Nimber>>,
    prover: Option<Prove>,
    halt: Option<Halt>,
    allowance: Allowance,
}

impl Sequence {
    /// Asks for `count` values. With `period_only` it reports none, and ends once a period is proved.
    /// With `book` false, no stored result is used.
    pub fn new(
        text: &str,
        count: u32,
        period_only: bool,
        book: bool,
    ) -> Result<Self, SequenceError> {
        let pattern: Pattern = text.parse()?;
        pattern.expect_one_letter()?;
        let (line, count) = (Line::of(&pattern), count as usize);
        let scouts = period_only && line.as_ref().is_some_and(|line| line.game.has_theorem());
        if count > limits::SEQUENCE && !scouts {
            return Err(LimitError::new("values", limits::SEQUENCE).into());
        }
        Ok(Self {
            pattern,
            count,
            period_only,
            book,
            line,
            beside: Nimber::ZERO,
            scout: scouts.then_some(0),
            values: Vec::new(),
            prover: None,
            halt: None,
            allowance: Allowance::default(),
        })
    }

    /// Whether enough values could prove a period. Else one is at most seen so far.
    pub fn has_theorem(&self) -> bool {
        self.line.as_ref().is_some_and(|line| line.game.has_theorem())
    }

    /// How many values have been dealt with, and how many are asked for.
    pub fn progress(&self) -> (usize, usize) {
        (self.scout.unwrap_or(self.values.len()), self.count)
    }

    /// Why the value of some position stays unknown.
    pub fn halt(&self) -> Option<Halt> {
        self.halt
    }

    /// What is proved so far, with the period that those values show.
    pub fn so_far(&self) -> SequenceReport {
        let known =
            &self.values[..self.values.iter().rposition(Option::is_some).map_or(0, |at| at + 1)];
        let (end, half) = (known.len(), known.len() / 2);
        let keeping = |from: usize| {
            let length = recurring(known, from, |value| value.map_or(0, |value| value.0.into()))?;
            let period = Period::least(known, length);
            (period.start <= half && period.start + 2 * length <= end).then_some(period)
        };
        // The whole second half must keep it, and it must be seen twice.
        let is_complete = half > 1 && !known[half..].contains(&None);
        let seen = [half, end - end / 4].into_iter().filter(|_| is_complete).find_map(keeping);
        self.report(seen, false)
    }

    fn report(&self, period: Option<Period>, proved: bool) -> SequenceReport {
        let mut values = Vec::new();
        if !self.period_only {
            values.clone_from(&self.values);
            values.resize(self.count, None);
        }
        let public = |Period { start, length }| SequencePeriod {
            start: start as u32,
            length: length as u32,
            proved,
        };
        SequenceReport { values, period: period.map(public) }
    }

    /// The period that the values up to `last`, which have been reached, prove.
    fn proved(&mut self, last: usize, solver: &mut Solver) -> Option<Period> {
        let line = self.line.as_mut()?;
        let shared = line.game.values(solver);
        line.period(&mut *shared.lock(), last)
    }

    /// Reaches the heaps without keeping their values, until the period is proved or n runs out.
    fn scout(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Option<Period>> {
        let mut last = None;
        while let (Some(n), Some(line)) = (self.scout, &mut self.line) {
            let Some(end) = self.count.checked_sub(1) else { break };
            if let Some(heap) = line.heap(n) {
                let shared = line.game.values(solver);
                ready!(shared.lock().reach(heap, self.count as u32, solver, fuel))?;
                last = Some(n);
            }
            self.scout = (n < end).then(|| end.min(n.saturating_add(64 + n / 64)));
        }
        self.scout = None;
        Step::Ready(Ok(last.and_then(|last| self.proved(last, solver))))
    }

    /// Values the next position.
    fn next(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Option<Nimber>> {
        let n = self.values.len();
        if let Some(line) = &mut self.line {
            let Some(heap) = line.heap(n) else { return Step::Ready(Ok(None)) };
            if let Some(halt) = self.halt {
                return Step::Ready(Err(halt));
            }
            if line.rest.is_none() {
                let shared = line.game.values(solver);
                let mut values = shared.lock();
                ready!(values.reach(heap, self.count as u32, solver, fuel))?;
                return Step::Ready(Ok(Some(values.value(heap) ^ self.beside)));
            }
        }
        if self.prover.is_none() {
            let rest = self.line.as_ref().and_then(|line| line.rest.clone());
            let position = rest.or_else(|| self.pattern.at(n as u32, n as u32));
            fuel.spend(2 + position.as_ref().map_or(0, |it| it.longest_text() as u64 / 32));
            self.prover = position.map(|position| Prove::new(&position, Goal::Value, self.book));
        }
        let Some(prover) = &mut self.prover else { return Step::Ready(Ok(None)) };
        let proof = ready!(prover.advance(solver, fuel));
        self.prover = None;
        let value = proof?.fact.value();
        let (Some(line), Some(beside)) = (&mut self.line, value) else {
            return Step::Ready(Ok(value));
        };
        (line.rest, self.beside) = (None, beside);
        self.next(solver, fuel)
    }
}

impl Task for Sequence {
    type Output = SequenceReport;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<SequenceReport> {
        if self.scout.is_some() {
            let period = ready!(self.scout(solver, fuel))?;
            if period.is_some() || self.count > limits::SEQUENCE {
                return Step::Ready(Ok(self.report(period, true)));
            }
        }
        if self.values.capacity() < self.count {
            self.allowance.cover(self.count * size_of::<Option<Nimber>>(), solver)?;
            reserve(&mut self.values, self.count)?;
        }
        while self.values.len() < self.count {
            let value = ready!(self.next(solver, fuel));
            self.halt = self.halt.or(value.err());
            self.values.push(value.unwrap_or(None));
            fuel.spend(u64::from(self.values.len().is_multiple_of(32)));
            if fuel.is_empty() && self.values.len() < self.count {
                return Step::Pending;
            }
        }
        let last = self.values.iter().rposition(Option::is_some);
        Step::Ready(Ok(match last.and_then(|last| self.proved(last, solver)) {
            None => self.so_far(),
            period => self.report(period, true),
        }))
    }
}

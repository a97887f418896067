//! Writes the steps of a proof, each after those that it rests on.
//!
//! The solver's table forgets, and holds much that no proof needs. So the proof is walked anew,
//! with the solver as an oracle, and a reply that is proved already is always preferred.

use std::fmt::{self, Display, Formatter};
use std::io::{self, Write};

use indicatif::HumanCount;
use nimlab::search::Oracle;
use nimlab::{Fact, Goal, Halt, Nimber};
use nimlab_check::{Ledger, Move, Position, Rules};

use crate::progress::Progress;
use crate::runner::Runner;

/// An entry of the ledger, with the room that its table keeps free and needs to grow.
const BYTES_PER_STEP: usize = 160;

const OUT_OF_TIME: &str = "the time ran out";

/// Why a proof was not finished.
pub enum Stop {
    /// Time or memory ran short.
    Short(String),
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

/// The fact that a run of the solver ended with.
pub fn settled(result: Option<Result<Fact, Halt>>) -> Result<Fact, Stop> {
    result.ok_or(Stop::Short(OUT_OF_TIME.into()))?.map_err(|halt| Stop::Short(halt.to_string()))
}

fn disagreement() -> Stop {
    Stop::Failed(io::Error::other("the solver contradicts the checker, which is a bug in nimlab"))
}

/// Why a position does not have some value.
pub enum Reason {
    /// It is proved to have another.
    Valued,
    /// This move leaves that value.
    Reply(Move),
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Valued => f.write_str("="),
            Self::Reply(play) => play.fmt(f),
        }
    }
}

pub struct Walk<'a> {
    ledger: Ledger<'a>,
    oracle: Box<dyn Oracle>,
    runner: &'a mut Runner,
    out: &'a mut dyn Write,
    progress: Progress,
    steps: u64,
    most_steps: u64,
}

impl<'a> Walk<'a> {
    pub fn new(
        rules: &'a dyn Rules,
        oracle: Box<dyn Oracle>,
        runner: &'a mut Runner,
        out: &'a mut dyn Write,
        bytes: usize,
    ) -> Self {
        let (ledger, most_steps) = (Ledger::new(rules), (bytes / BYTES_PER_STEP) as u64);
        Self { ledger, oracle, runner, out, progress: Progress::start(), steps: 0, most_steps }
    }

    pub fn into_steps(self) -> u64 {
        self.steps
    }

    /// Proves the value of each part of `position`, and returns that of the whole.
    pub fn value(&mut self, position: Position) -> Result<u32, Stop> {
        let mut parts = Vec::new();
        let mut sum = self.ledger.rules.split(position, &mut parts);
        for part in parts.iter().map(|part| part.position) {
            sum ^= match self.ledger.value(part) {
                Some(value) => value,
                None => self.step(part)?,
            };
        }
        Ok(sum)
    }

    /// Proves that `position` does not have `value`.
    pub fn refute(&mut self, position: Position, value: u32) -> Result<Reason, Stop> {
        if let Some(known) = self.ledger.value(position) {
            return if known == value { Err(disagreement()) } else { Ok(Reason::Valued) };
        }
        if let Some(play) = self.recalled_move(position, value)? {
            return Ok(Reason::Reply(play));
        }
        // The search leaves its refutation in the table, unless that is a value lower down.
        let is_valued = self.ask(position, Goal::Is(Nimber(value)))?.value().is_some();
        let mut reply = self.recalled_move(position, value)?;
        reply = reply.or_else(|| self.proved_move(position, value));
        if reply.is_none() && !(is_valued && value > 0) {
            reply = self.searched_move(position, value)?;
        }
        match reply {
            Some(play) => Ok(Reason::Reply(play)),
            None if self.value(position)? != value => Ok(Reason::Valued),
            None => Err(disagreement()),
        }
    }

    /// Writes the step for one part, and returns its value.
    fn step(&mut self, part: Position) -> Result<u32, Stop> {
        let value = match self.oracle.recall(part, self.runner.solver()) {
            Some(value) => value.0,
            None => self.ask(part, Goal::Value)?.value().ok_or_else(disagreement)?.0,
        };
        let options: Vec<Position> =
            self.ledger.rules.options(part).map(|(_, left)| left).collect();
        if value > 0 && !options.is_empty() {
            let mut seen: Vec<u32> = Vec::new();
            for lower in 0..value {
                if !seen.contains(&lower) {
                    seen = options.iter().filter_map(|&option| self.ledger.value(option)).collect();
                }
                if !seen.contains(&lower) && self.recalled_move(part, lower)?.is_none() {
                    self.searched_move(part, lower)?.ok_or_else(disagreement)?;
                }
            }
        }
        let reasons = options.iter().map(|&option| self.refute(option, value));
        let reasons = reasons.collect::<Result<Vec<_>, _>>()?;
        write!(self.out, "{part:x} {value}")?;
        reasons.iter().try_for_each(|reason| write!(self.out, " {reason}"))?;
        writeln!(self.out)?;
        self.ledger.enter(part, value).map_err(Stop::Short)?;
        self.count_step()?;
        Ok(value)
    }

    fn count_step(&mut self) -> Result<(), Stop> {
        self.steps += 1;
        let steps = HumanCount(self.steps);
        self.progress.update(self.runner.nodes, || format!("{steps} steps written"));
        if self.steps > self.most_steps {
            return Err(Stop::Short(format!("after {steps} steps, it needs a larger --memory")));
        }
        if self.runner.is_late() { Err(Stop::Short(OUT_OF_TIME.into())) } else { Ok(()) }
    }

    /// A move that the steps so far prove to leave `value`.
    fn proved_move(&mut self, position: Position, value: u32) -> Option<Move> {
        let mut options = self.ledger.rules.options(position);
        options.find(|&(_, option)| self.ledger.value(option) == Some(value)).map(|(play, _)| play)
    }

    /// Proves a move to `value` that the oracle knows without a search.
    fn recalled_move(&mut self, position: Position, value: u32) -> Result<Option<Move>, Stop> {
        let mut unproved = Vec::new();
        for (play, option) in self.ledger.rules.options(position) {
            if self.oracle.recall(option, self.runner.solver()) == Some(Nimber(value)) {
                if self.ledger.value(option) == Some(value) {
                    return Ok(Some(play));
                }
                unproved.push((play, option));
            }
        }
        let cheapest = unproved.into_iter().min_by_key(|&(_, option)| self.work_left(option));
        cheapest.map(|(play, option)| self.confirm(option, value).map(|()| play)).transpose()
    }

    /// Proves a move to `value`, if there is one, by asking about the smallest options first.
    fn searched_move(&mut self, position: Position, value: u32) -> Result<Option<Move>, Stop> {
        let mut options: Vec<_> = self.ledger.rules.options(position).collect();
        options.sort_by_cached_key(|&(_, option)| self.work_left(option));
        for (play, option) in options {
            if self.ask(option, Goal::Is(Nimber(value)))? == Fact::Value(Nimber(value)) {
                return self.confirm(option, value).map(|()| Some(play));
            }
        }
        Ok(None)
    }

    fn confirm(&mut self, position: Position, value: u32) -> Result<(), Stop> {
        if self.value(position)? == value { Ok(()) } else { Err(disagreement()) }
    }

    /// A guess at the work of proving a value: the moves in the largest part that has no step yet.
    fn work_left(&mut self, position: Position) -> usize {
        let (rules, mut parts) = (self.ledger.rules, Vec::new());
        rules.split(position, &mut parts);
        let unproved = parts.iter().filter(|part| self.ledger.value(part.position).is_none());
        unproved.map(|part| rules.options(part.position).count()).max().unwrap_or(0)
    }

    fn ask(&mut self, position: Position, goal: Goal) -> Result<Fact, Stop> {
        settled(self.runner.run(&mut self.oracle.ask(position, goal), |_| "solving".into()))
    }
}

//! Choosing a move.
//!
//! Two lines of work run side by side. The [`Plan`] goes straight for a win, part by part, through
//! named strategies and a game's own search for a move. The survey asks about each move in turn: it
//! finds the wins that the plan has no way to, and keeps a guess clear of moves proved to lose.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::task::Poll;

use super::candidates::{scramble, stubborn_first};
use super::plan::{Plan, Verdict};
use super::report::Choice;
use super::subject::Subject;
use super::survey::Survey;
use crate::{Fuel, Move, Outcome, Position, Solver, Step, Task};

/// The fuel that the plan gets before the survey starts. Most moves are found within it.
const HEAD_START: u64 = 64_000;
/// From then on the two alternate, with this much fuel for the plan and an eighth for the survey.
const PLAN_TURN: u64 = 32_000;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Mostly at random, until only a few moves are left.
    Easy,
    /// Perfectly in the endgame, and on about half of its turns before that.
    Medium,
    /// Always for a proved win.
    #[default]
    Perfect,
}

/// The task that finds a move: one proved to win if there is one, else one that resists.
///
/// Its output is `None` only where no move is left. It never fails: where a proof is out of reach,
/// it ends with a guess that is marked as one.
///
/// ```
/// use nimlab::{BestMove, Solver, Task};
///
/// let choice = BestMove::new(&"chomp 50x50".parse()?, true).finish(&mut Solver::default())?;
/// let choice = choice.unwrap();
/// assert_eq!((choice.name.as_str(), choice.proved), ("b2", true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct BestMove {
    position: Position,
    /// `None` once it has nothing more to try.
    plan: Option<Plan>,
    survey: Survey,
    is_surveyed: bool,
    verdict: Option<Verdict>,
    /// The outcome as far as the plan knows it.
    outcome: Option<Outcome>,
    plan_fuel: u64,
}

impl BestMove {
    /// Perfect play. With `book` false, no stored result is used.
    pub fn new(position: &Position, book: bool) -> Self {
        Self::at_level(position, Level::Perfect, 0, book)
    }

    /// Play at `level`. The seed decides the lapses, and the choice among equally stubborn moves.
    pub fn at_level(position: &Position, level: Level, seed: u32, book: bool) -> Self {
        let count = position.move_count();
        let luck = scramble(scramble(u64::from(seed)) ^ count);
        let lapses = match level {
            Level::Easy => count > 3 && !luck.is_multiple_of(8),
            Level::Medium => count > 10 && !luck.is_multiple_of(2),
            Level::Perfect => false,
        };
        let candidates: Vec<Move> = if lapses {
            position.nth_move(scramble(luck) % count).into_iter().collect()
        } else {
            stubborn_first(position, luck)
        };
        let subject = Subject::new(position, book);
        let is_decided = lapses || count == 0;
        Self {
            position: position.clone(),
            plan: (!is_decided).then(|| Plan::new(&subject)),
            survey: Survey::new(&subject, &candidates, false),
            is_surveyed: is_decided,
            verdict: None,
            outcome: None,
            plan_fuel: HEAD_START,
        }
    }

    /// The move that [`so_far`](Self::so_far) names, and once the task has ended, its output.
    pub fn chosen_move(&self) -> Option<Move> {
        let options = self.survey.options();
        let hopeful = options.iter().find(|option| option.outcome.is_none());
        self.proved_win().or(hopeful.or(options.first())?.step)
    }

    fn proved_win(&self) -> Option<Move> {
        match self.verdict {
            Some(Verdict::Win(step)) => Some(step),
            _ => self.survey.winning_move(),
        }
    }

    /// The move to play if time runs out now.
    pub fn so_far(&self) -> Option<Choice> {
        let (win, step) = (self.proved_win(), self.chosen_move()?);
        let outcome = match (win, self.verdict) {
            (Some(_), _) => Some(Outcome::N),
            (None, Some(_)) => Some(Outcome::P),
            (None, None) => self.outcome.or(self.survey.root().outcome),
        };
        Some(Choice {
            name: self.position.move_name(step),
            position: self.position.play(step)?.to_string(),
            outcome,
            proved: win.is_some(),
        })
    }

    fn is_settled(&self) -> bool {
        self.verdict.is_some()
            || self.survey.winning_move().is_some()
            || self.survey.root().outcome == Some(Outcome::P)
            || (self.plan.is_none() && self.is_surveyed)
    }
}

impl Task for BestMove {
    type Output = Option<Choice>;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Option<Choice>> {
        while !self.is_settled() {
            if let Some(plan) = self.plan.as_mut().filter(|_| self.plan_fuel > 0) {
                let before = fuel.spent();
                let step = fuel.lend(self.plan_fuel, |fuel| plan.run(solver, fuel));
                self.plan_fuel = self.plan_fuel.saturating_sub((fuel.spent() - before).max(1));
                self.outcome = plan.outcome();
                if let Poll::Ready(verdict) = step {
                    (self.verdict, self.plan) = (verdict, None);
                }
            } else {
                let before = fuel.spent();
                let step = fuel.lend(PLAN_TURN / 8, |fuel| self.survey.run(solver, fuel));
                self.is_surveyed = step.is_ready();
                self.plan_fuel =
                    if self.is_surveyed { u64::MAX } else { 8 * (fuel.spent() - before) };
            }
            if fuel.is_empty() && !self.is_settled() {
                return Poll::Pending;
            }
        }
        Poll::Ready(Ok(self.so_far()))
    }
}

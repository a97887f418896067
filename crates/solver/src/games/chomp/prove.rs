//! The choice of a method for a Chomp position.

use alloc::boxed::Box;
use alloc::sync::Arc;

use spin::Mutex;

use super::ranking::Ranking;
use super::shape::{Shape, stands_upright};
use super::sieve::{self, Sieve};
use super::survey::{Shared, Survey, SurveyCache};
use super::theorems;
use super::three_rows::WinningBites;
use super::values::{self, ValueTable};
use crate::proof::Prover;
use crate::{Bar, Basis, Cell, Fuel, Goal, Halt, Proof, Solver, Step, Task};

/// Settles `goal` for `bar`.
pub(super) fn prove(bar: &Bar, goal: Goal) -> Prover {
    prove_option(bar, bar, goal)
}

/// Settles `goal` for an option of `parent`, by work that serves its other options too.
pub(super) fn prove_option(parent: &Bar, option: &Bar, goal: Goal) -> Prover {
    let shape = Shape::new(option.rows());
    match theorems::settle(&shape, goal) {
        Some(fact) => Box::new(Proof { fact, basis: Basis::Theorem }),
        None => Box::new(Inquiry { parent: Shape::new(parent.rows()), shape, goal, survey: None }),
    }
}

/// A bite that wins by a theorem, whatever the size of the bar.
pub(super) fn winning_bite(bar: &Bar) -> Option<Cell> {
    let (row, column) = theorems::winning_bite(&Shape::new(bar.rows()))?;
    Some(if stands_upright(bar.rows()) {
        Cell { row: column, column: row }
    } else {
        Cell { row, column }
    })
}

struct Inquiry {
    parent: Shape,
    shape: Shape,
    goal: Goal,
    survey: Option<Shared>,
}

impl Inquiry {
    /// A survey from the cache, unless a new one would get there sooner.
    fn choose(&self, solver: &mut Solver) -> Result<Shared, Halt> {
        let nearest = solver.cache::<SurveyCache>().nearest(&self.shape, self.goal);
        // Held weakly, so that it can give way to the lease of a new one.
        let nearest = nearest.map(|(work, survey)| (work, Arc::downgrade(&survey)));
        let at_most = |limit: u64| nearest.as_ref().filter(|near| near.0 <= limit)?.1.upgrade();
        if let Some(survey) = at_most(0) {
            return Ok(survey);
        }
        if self.goal == Goal::OUTCOME && self.shape.rows().len() == 3 {
            let bites = WinningBites::serving(&self.shape, &self.parent);
            return Ok(at_most(bites.whole_work()).unwrap_or_else(|| share(bites)));
        }
        let mut halt = Halt::TooLarge;
        for frame in [&self.parent, &self.shape] {
            let survey = Ranking::new(frame).and_then(|ranking| {
                let each = if self.goal == Goal::OUTCOME {
                    sieve::WORK_EACH
                } else {
                    values::work_each(frame)
                };
                match at_most((ranking.count as u64).saturating_mul(each)) {
                    Some(survey) => Ok(survey),
                    None => self.start(frame, ranking, solver),
                }
            });
            match survey {
                Ok(survey) => return Ok(survey),
                Err(reason) => halt = reason,
            }
        }
        Err(halt)
    }

    fn start(&self, frame: &Shape, ranking: Ranking, solver: &mut Solver) -> Result<Shared, Halt> {
        match frame.squares() {
            _ if self.goal == Goal::OUTCOME => Sieve::new(frame, ranking, solver).map(share),
            ..=0x100 => ValueTable::<u8>::new(frame, ranking, solver).map(share),
            0x101..=0x1_0000 => ValueTable::<u16>::new(frame, ranking, solver).map(share),
            _ => Err(Halt::TooLarge),
        }
    }
}

fn share(survey: impl Survey + 'static) -> Shared {
    Arc::new(Mutex::new(survey))
}

impl Task for Inquiry {
    type Output = Proof;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Proof> {
        fuel.spend(1);
        let survey = match self.survey.take() {
            Some(survey) => survey,
            None => self.choose(solver)?,
        };
        let step = survey.lock().reach(&self.shape, solver, fuel);
        match step {
            Step::Ready(Err(_)) => solver.cache::<SurveyCache>().remove(&survey),
            _ => solver.cache::<SurveyCache>().keep(&survey),
        }
        self.survey = step.is_pending().then_some(survey);
        step.map_ok(|fact| Proof { fact, basis: Basis::Search })
    }
}

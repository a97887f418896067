//! Computations that settle many Chomp positions at once, and the cache that keeps them.

use alloc::sync::Arc;
use alloc::vec::Vec;

use spin::Mutex;

use super::shape::Shape;
use crate::{Fact, Fuel, Goal, Nimber, Solver, Step};

/// A sweep over a family of positions that goes only as far as it is asked to.
pub(super) trait Survey: Send {
    /// Roughly the nanoseconds still needed to settle `goal`, or `None` if it never will.
    fn work_left(&self, shape: &Shape, goal: Goal) -> Option<u64>;

    /// Sweeps on until it reaches `shape`, for which [`work_left`](Self::work_left) has an answer.
    fn reach(&mut self, shape: &Shape, solver: &mut Solver, fuel: &mut Fuel) -> Step<Fact>;
}

/// A task keeps its survey alive, so it never loses its work when the cache is cleared.
pub(super) type Shared = Arc<Mutex<dyn Survey>>;

/// The surveys used last, the latest at the end.
#[derive(Default)]
pub(super) struct SurveyCache(Vec<Shared>);

impl SurveyCache {
    const CAPACITY: usize = 6;

    /// The survey nearest to settling `goal`, with the work that it has left.
    pub(super) fn nearest(&self, shape: &Shape, goal: Goal) -> Option<(u64, Shared)> {
        self.0
            .iter()
            .filter_map(|survey| Some((survey.lock().work_left(shape, goal)?, survey)))
            .min_by_key(|&(work, _)| work)
            .map(|(work, survey)| (work, Arc::clone(survey)))
    }

    pub(super) fn remove(&mut self, survey: &Shared) {
        self.0.retain(|kept| !Arc::ptr_eq(kept, survey));
    }

    pub(super) fn keep(&mut self, survey: &Shared) {
        self.remove(survey);
        if self.0.len() == Self::CAPACITY {
            self.0.remove(0);
        }
        self.0.push(Arc::clone(survey));
    }
}

/// All that a survey of outcomes can say about a value.
pub(super) fn outcome_fact(is_p: bool) -> Fact {
    if is_p { Fact::Value(Nimber::ZERO) } else { Fact::IsNot(Nimber::ZERO) }
}

//! One open question on the search's stack, and the logic of mex that settles it.

use super::Facts;
use crate::{Fact, Goal, Nimber};

/// The heights of the two stacks of options.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    pub options: usize,
    pub parts: usize,
}

/// A question about one part. It is settled by a series of hunts for an option of some value.
///
/// "Is it n?" hunts for n first. If there is such an option the answer is no. Otherwise the value
/// is at most n, and the hunts go on as for "what is it?": for 0, 1, 2 and so on until one fails.
/// They also go on like that if the hunt for n grows costly, since any value below n says no too.
pub(super) struct Frame {
    pub goal: Goal,
    /// What is proved about the part so far.
    pub facts: Facts,
    /// The value that the present hunt is for.
    pub target: Nimber,
    stage: Stage,
    /// The first hunt is given up once its cheapest option has a higher cost than this.
    pub cost_limit: i32,
    /// Where this frame's options begin; they run to the next frame's, or to the end.
    pub mark: Mark,
    /// The option being examined. Those before it do not have the target value.
    pub cursor: usize,
    /// The count of nodes when the frame was opened.
    pub opened_at: u64,
}

#[derive(Clone, Copy)]
enum Stage {
    /// The target is the value asked about.
    Refuting,
    /// Every value below the target is excluded, and no option has the value `ceiling`.
    Climbing { ceiling: Option<Nimber> },
}

impl Frame {
    /// Opens a question that `facts` do not settle.
    pub fn new(facts: Facts, goal: Goal, mark: Mark, opened_at: u64) -> Self {
        let (target, stage) = match goal {
            // A no that the table cannot store would be worked out again at every visit.
            Goal::Is(value) if value.0 < Facts::EXCLUDABLE => (value, Stage::Refuting),
            _ => (facts.least_possible(Nimber::ZERO), Stage::Climbing { ceiling: None }),
        };
        let (cost_limit, cursor) = (i32::MAX, mark.options);
        Self { goal, facts, target, stage, cost_limit, mark, cursor, opened_at }
    }

    /// A frame that is good for one hunt only.
    pub fn hunting(target: Nimber) -> Self {
        Self { target, ..Self::new(Facts::NONE, Goal::Value, Mark::default(), 0) }
    }

    /// Whether finding the target ends the question, so that no further option is needed.
    pub fn is_refuting(&self) -> bool {
        matches!(self.stage, Stage::Refuting)
    }

    /// Notes that some option has `value`, so that the part does not.
    #[inline(always)]
    pub fn saw_option(&mut self, value: Nimber) {
        self.facts = self.facts.and(Facts::excluding(value));
    }

    /// The answer no, if some option has turned out to have the value asked about.
    #[inline(always)]
    pub fn refutation(&self) -> Option<Fact> {
        self.facts.settle(self.goal)
    }

    /// Leaves the first hunt undecided, and turns to the least value that is still possible.
    pub fn give_up_refuting(&mut self) {
        self.climb(Nimber::ZERO, None);
    }

    /// Ends the present hunt. Returns the answer, or else sets the target of the next hunt.
    pub fn end_hunt(&mut self, found: bool) -> Option<Fact> {
        if found {
            self.saw_option(self.target);
        }
        let (from, ceiling) = match (self.stage, found) {
            (Stage::Refuting, true) => return Some(Fact::IsNot(self.target)),
            (Stage::Refuting, false) => (Nimber::ZERO, Some(self.target)),
            (Stage::Climbing { ceiling }, true) => (Nimber(self.target.0 + 1), ceiling),
            (Stage::Climbing { .. }, false) => return Some(self.solve(self.target)),
        };
        self.climb(from, ceiling);
        (Some(self.target) == ceiling).then(|| self.solve(self.target))
    }

    fn climb(&mut self, from: Nimber, ceiling: Option<Nimber>) {
        self.target = self.facts.least_possible(from);
        self.stage = Stage::Climbing { ceiling };
        self.cost_limit = i32::MAX;
    }

    fn solve(&mut self, value: Nimber) -> Fact {
        self.facts = Facts::solved(value);
        Fact::Value(value)
    }
}

//! The direct way to a winning move.
//!
//! In normal play a move wins if it brings its part to the XOR of the other parts. The hardest part
//! is tried first, since that needs only the values of the others. Where it has no such move, its
//! own value is needed too, and then the XOR shows a part in which there is one.

use alloc::sync::Arc;
use core::task::{Poll, ready};

use super::prove::Prove;
use super::provers;
use super::subject::Subject;
use super::sum::SumProver;
use crate::rules::MoveFinder;
use crate::{Fuel, Goal, Move, Nimber, Outcome, Play, Proof, Solver, Task};

/// The fuel for a first look at the outcome, which a theorem or the table often has.
const GLANCE: u64 = 2_000;

#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Win(Move),
    Lost,
}

enum Stage {
    Glance,
    /// Adding up all parts but the one at this index.
    Rest(usize, SumProver),
    /// Searching the part at this index for a move to the value of the rest.
    Find(usize, MoveFinder),
    /// Settling this goal for the whole position.
    Whole(Goal, Prove),
    Done(Option<Verdict>),
}

pub(super) struct Plan {
    subject: Arc<Subject>,
    stage: Stage,
    outcome: Option<Outcome>,
    /// Whether the value of the whole is known, after which there is nothing else to try.
    is_valued: bool,
}

impl Plan {
    pub(super) fn new(subject: &Arc<Subject>) -> Self {
        let win = provers::bouton_move(&subject.position).map(Verdict::Win);
        let stage = if win.is_some() { Stage::Done(win) } else { Stage::Glance };
        Self { subject: Arc::clone(subject), stage, outcome: None, is_valued: false }
    }

    /// Who wins, which may be known before any winning move is.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Works until the fuel is empty. It ends with `None` if it has nothing more to try.
    pub(super) fn run(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Poll<Option<Verdict>> {
        loop {
            self.stage = match &mut self.stage {
                Stage::Glance => self.glance(solver, fuel),
                Stage::Rest(part, rest) => {
                    let part = *part;
                    match ready!(rest.advance(solver, fuel))
                        .ok()
                        .and_then(|proof| proof.fact.value())
                    {
                        Some(wanted) => self.aim(part, wanted),
                        None => self.whole(Goal::OUTCOME),
                    }
                }
                Stage::Find(part, search) => match ready!(search.advance(solver, fuel)) {
                    Ok(Some(play)) => win(*part, play),
                    Ok(None) if self.subject.position.parts().len() == 1 => {
                        Stage::Done(Some(Verdict::Lost))
                    }
                    _ => self.whole(Goal::OUTCOME),
                },
                Stage::Whole(goal, prover) => {
                    let goal = *goal;
                    match ready!(prover.advance(solver, fuel)) {
                        Ok(proof) => self.learn(proof).unwrap_or_else(|| self.after_whole(goal)),
                        Err(_) => Stage::Done(None),
                    }
                }
                Stage::Done(verdict) => return Poll::Ready(*verdict),
            };
        }
    }

    fn glance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Stage {
        let mut allowance = Fuel::new(GLANCE + self.subject.weight);
        let step = Prove::after(&self.subject, None, Goal::OUTCOME).advance(solver, &mut allowance);
        fuel.spend(allowance.spent());
        if let Poll::Ready(Ok(proof)) = step
            && let Some(stage) = self.learn(proof)
        {
            return stage;
        }
        let mut terms = self.subject.terms(None);
        if !self.subject.adds_by_xor() || terms.is_empty() {
            return self.whole(Goal::OUTCOME);
        }
        let hardest = terms.remove(0).index;
        Stage::Rest(hardest, SumProver::new(&self.subject, terms, Goal::Value))
    }

    /// The stage that a fact about the whole position leads to, if it decides one.
    fn learn(&mut self, proof: Proof) -> Option<Stage> {
        self.outcome = proof.fact.outcome();
        let total = proof.fact.value()?;
        if total == Nimber::ZERO {
            return Some(Stage::Done(Some(Verdict::Lost)));
        }
        // By the mex rule, a part can be moved to any value below its own.
        let (part, wanted) = self.subject.terms(None).iter().rev().find_map(|term| {
            let (value, _) = self.subject.value(term)?;
            (value ^ total < value).then_some((term.index, value ^ total))
        })?;
        self.is_valued = true;
        Some(self.aim(part, wanted))
    }

    fn after_whole(&self, goal: Goal) -> Stage {
        let is_sum = self.subject.adds_by_xor() && self.subject.position.parts().len() > 1;
        if is_sum && goal != Goal::Value { self.whole(Goal::Value) } else { Stage::Done(None) }
    }

    /// Looks for a move that brings the part at index `part` to the value `wanted`.
    fn aim(&self, part: usize, wanted: Nimber) -> Stage {
        let game = self.subject.position.parts()[part].rules();
        if let Some(play) = game.strategy(wanted) {
            return win(part, play);
        }
        match game.move_finder(wanted, self.subject.book) {
            Some(finder) => Stage::Find(part, finder),
            None => self.whole(Goal::OUTCOME),
        }
    }

    fn whole(&self, goal: Goal) -> Stage {
        if self.is_valued {
            return Stage::Done(None);
        }
        Stage::Whole(goal, Prove::after(&self.subject, None, goal))
    }
}

fn win(part: usize, play: Play) -> Stage {
    Stage::Done(Some(Verdict::Win(Move { part, play })))
}

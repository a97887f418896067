//! Sums in normal play, whose parts add by XOR.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::task::{Poll, ready};

use super::subject::{Subject, Term};
use crate::proof::Prover;
use crate::{Basis, Fact, Fuel, Goal, Nimber, Proof, Solver, Step, Task};

/// Enough fuel for a theorem to answer, and too little to be missed if none does.
const GLANCE: u64 = 64;

/// Values the parts from the easiest up. The hardest is asked only what the goal leaves for it.
pub(super) struct SumProver {
    subject: Arc<Subject>,
    goal: Goal,
    /// The parts without a value yet, hardest first.
    open: Vec<Term>,
    /// How many of them have not been glanced at.
    unseen: usize,
    /// The XOR of the other parts, and what it rests on.
    known: Nimber,
    basis: Basis,
    /// At work on the last open part.
    prover: Option<Prover>,
    /// Whether a part whose value is out of reach has already been put first.
    has_deferred: bool,
}

impl SumProver {
    pub(super) fn new(subject: &Arc<Subject>, terms: Vec<Term>, goal: Goal) -> Self {
        Self {
            subject: Arc::clone(subject),
            goal,
            unseen: if terms.len() > 1 { terms.len() } else { 0 },
            open: terms,
            known: Nimber::ZERO,
            basis: Basis::Theorem,
            prover: None,
            has_deferred: false,
        }
    }

    fn close(&mut self, index: usize, value: Nimber, basis: Basis) {
        self.subject.remember(&self.open.remove(index), value, basis);
        self.known ^= value;
        self.basis = self.basis.max(basis);
    }

    /// Closes the part at `index` if a theorem values it: the largest part may be the easiest.
    fn glance_at(&mut self, index: usize, solver: &mut Solver, fuel: &mut Fuel) {
        let term = &self.open[index];
        let mut ask = |goal| {
            let mut allowance = Fuel::new(GLANCE);
            let step = self.subject.prover(term, goal).advance(solver, &mut allowance);
            fuel.spend(allowance.spent() + 1);
            let Poll::Ready(Ok(proof)) = step else { return None };
            Some((proof.fact.value()?, proof.basis))
        };
        let found =
            self.subject.value(term).or_else(|| ask(Goal::Value)).or_else(|| ask(Goal::OUTCOME));
        if let Some((value, basis)) = found {
            self.close(index, value, basis);
        }
    }

    /// The answer, if the open parts have too few moves to reach the value asked about.
    fn out_of_range(&self) -> Option<Fact> {
        let Goal::Is(wanted) = self.goal else { return None };
        let moves = || self.open.iter().map(|term| self.subject.part(term).play_count()).sum();
        let needed = u64::from((wanted ^ self.known).0);
        (needed > 0 && needed > moves()).then_some(Fact::IsNot(wanted))
    }
}

impl Task for SumProver {
    type Output = Proof;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Proof> {
        while self.unseen > 0 {
            self.unseen -= 1;
            self.glance_at(self.unseen, solver, fuel);
            if fuel.is_empty() {
                return Poll::Pending;
            }
        }
        while let Some(term) = self.open.last() {
            let last = self.open.len() - 1;
            if self.prover.is_none() {
                if let Some((value, basis)) = self.subject.value(term) {
                    self.close(last, value, basis);
                    continue;
                }
                if let Some(fact) = self.out_of_range() {
                    return Poll::Ready(Ok(Proof { fact, basis: self.basis }));
                }
            }
            let goal = if last == 0 { self.goal.beside(self.known) } else { Goal::Value };
            let prover = self.prover.get_or_insert_with(|| self.subject.prover(term, goal));
            let result = ready!(prover.advance(solver, fuel));
            self.prover = None;
            match result {
                Ok(Proof { fact: Fact::Value(value), basis }) => self.close(last, value, basis),
                Ok(Proof { fact, basis }) => {
                    let proof =
                        Proof { fact: fact.beside(self.known), basis: self.basis.max(basis) };
                    return Poll::Ready(Ok(proof));
                }
                Err(_) if last > 0 && self.goal != Goal::Value && !self.has_deferred => {
                    self.has_deferred = true;
                    let term = self.open.remove(last);
                    self.open.insert(0, term);
                }
                Err(halt) => return Poll::Ready(Err(halt)),
            }
        }
        Poll::Ready(Ok(Proof { fact: Fact::Value(self.known), basis: self.basis }))
    }
}

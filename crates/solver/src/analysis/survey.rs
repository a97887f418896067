//! Questions about a position and its options, answered side by side.
//!
//! Nobody knows beforehand which question is hard. So they take turns, in rounds whose slices
//! double: an easy answer never waits for a hard one, and a hard one is seldom interrupted.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::task::Poll;

use super::prove::Prove;
use super::subject::Subject;
use crate::{Basis, Fuel, Goal, Halt, Move, Nimber, Outcome, Proof, Solver, Step, Task};

const FIRST_SLICE: u64 = 512;
/// While any outcome is open, a value gets one part in this many of a slice.
const VALUE_SHARE: u64 = 16;
/// Searches kept between their turns. Others begin again, from what they left in the table.
const MOST_KEPT: usize = 256;

/// What is proved about the subject or about one of its options.
#[derive(Default)]
pub(super) struct Question {
    /// `None` for the subject itself.
    pub(super) step: Option<Move>,
    pub(super) outcome: Option<Outcome>,
    pub(super) value: Option<Nimber>,
    pub(super) basis: Option<Basis>,
    pub(super) halt: Option<Halt>,
    prover: Option<Prove>,
}

pub(super) struct Survey {
    subject: Arc<Subject>,
    /// The subject first, then its options.
    questions: Vec<Question>,
    wants_values: bool,
    /// Whether every legal move is among the questions.
    is_complete: bool,
    slice: u64,
    /// A round gives each question a turn for its outcome, and then each a turn for its value.
    turn: usize,
    /// The fuel left in the present turn.
    allowance: u64,
    open_outcomes: usize,
    kept: usize,
    winning_move: Option<Move>,
}

impl Survey {
    pub(super) fn new(subject: &Arc<Subject>, moves: &[Move], wants_values: bool) -> Self {
        let steps = core::iter::once(None).chain(moves.iter().copied().map(Some));
        Self {
            subject: Arc::clone(subject),
            questions: steps.map(|step| Question { step, ..Question::default() }).collect(),
            wants_values,
            is_complete: moves.len() as u64 == subject.position.move_count(),
            slice: FIRST_SLICE,
            turn: 0,
            allowance: 0,
            open_outcomes: moves.len() + 1,
            kept: 0,
            winning_move: None,
        }
    }

    pub(super) fn root(&self) -> &Question {
        &self.questions[0]
    }

    pub(super) fn options(&self) -> &[Question] {
        &self.questions[1..]
    }

    /// The first move that was proved to win.
    pub(super) fn winning_move(&self) -> Option<Move> {
        self.winning_move
    }

    /// Why something that was asked for will stay unknown.
    pub(super) fn halt(&self) -> Option<Halt> {
        self.questions.iter().find_map(|question| question.halt.filter(|_| self.lacks(question)))
    }

    fn lacks(&self, question: &Question) -> bool {
        question.outcome.is_none() || (self.wants_values && question.value.is_none())
    }

    fn goal(&self, question: &Question) -> Option<Goal> {
        let goal = if question.outcome.is_none() { Goal::OUTCOME } else { Goal::Value };
        (question.halt.is_none() && self.lacks(question)).then_some(goal)
    }

    /// Takes turns until the fuel is empty, all is settled, or a first winning move is found.
    pub(super) fn run(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Poll<()> {
        let had_winning_move = self.winning_move.is_some();
        // Solvers that share the work begin their rounds far apart: at 0, 1/2, 1/4, 3/4 and so on.
        let rank = solver.exchange.as_ref().map_or(0, |exchange| exchange.rank);
        let first = self.questions.len() * usize::from(rank.reverse_bits()) / 256;
        loop {
            if self.turn == 2 * self.questions.len() {
                self.infer_from_options();
                if self.questions.iter().all(|question| self.goal(question).is_none()) {
                    return Poll::Ready(());
                }
                (self.turn, self.slice) = (0, self.slice.saturating_mul(2));
            }
            let index = (first + self.turn) % self.questions.len();
            let goal = if self.turn < self.questions.len() { Goal::OUTCOME } else { Goal::Value };
            if self.goal(&self.questions[index]) != Some(goal) {
                (self.turn, self.allowance) = (self.turn + 1, 0);
                continue;
            }
            self.take_turn(index, goal, solver, fuel);
            let has_work = self.goal(&self.questions[index]).is_some() || self.questions.len() > 1;
            if (fuel.is_empty() && has_work) || self.winning_move.is_some() != had_winning_move {
                return Poll::Pending;
            }
        }
    }

    fn take_turn(&mut self, index: usize, goal: Goal, solver: &mut Solver, fuel: &mut Fuel) {
        if self.allowance == 0 {
            // The subject's own answer matters as much as those of all its options together.
            let weight = if index == 0 { self.questions.len() as u64 } else { 1 };
            let share = if goal == Goal::Value && self.open_outcomes > 0 { VALUE_SHARE } else { 1 };
            self.allowance = self.slice.saturating_mul(weight) / share;
        }
        let question = &mut self.questions[index];
        let prover = question.prover.get_or_insert_with(|| {
            self.kept += 1;
            fuel.spend(self.subject.weight);
            Prove::after(&self.subject, question.step, goal)
        });
        let before = fuel.spent();
        let step = fuel.lend(self.allowance, |fuel| prover.advance(solver, fuel));
        self.allowance = self.allowance.saturating_sub((fuel.spent() - before).max(1));
        if step.is_pending() && self.allowance > 0 {
            return;
        }
        (self.turn, self.allowance) = (self.turn + 1, 0);
        if step.is_ready() || (index > 0 && self.kept > MOST_KEPT) {
            self.drop_prover(index);
        }
        self.record(index, step);
    }

    fn drop_prover(&mut self, index: usize) {
        self.kept -= usize::from(self.questions[index].prover.take().is_some());
    }

    fn record(&mut self, index: usize, step: Step<Proof>) {
        match step {
            Poll::Ready(Ok(Proof { fact, basis })) => {
                self.learn(index, fact.outcome(), fact.value(), basis)
            }
            // Another search may be holding the memory, so this one tries again next round.
            Poll::Ready(Err(Halt::OutOfMemory)) if self.kept > 0 => {}
            Poll::Ready(Err(halt)) => {
                self.open_outcomes -= usize::from(self.questions[index].outcome.is_none());
                self.questions[index].halt = Some(halt);
            }
            Poll::Pending => {}
        }
    }

    /// Records an answer and what follows from it: P leads only to N, and a move to P makes N.
    fn learn(
        &mut self,
        index: usize,
        outcome: Option<Outcome>,
        value: Option<Nimber>,
        basis: Basis,
    ) {
        let question = &mut self.questions[index];
        let is_new_outcome = question.outcome.is_none() && outcome.is_some();
        let is_new_value = question.value.is_none() && value.is_some();
        if !is_new_outcome && !is_new_value {
            return;
        }
        self.open_outcomes -= usize::from(is_new_outcome && question.halt.is_none());
        question.outcome = question.outcome.or(outcome);
        question.value = question.value.or(value);
        question.basis = question.basis.max(Some(basis));
        let step = question.step;
        self.drop_prover(index);
        if outcome == Some(Outcome::P) {
            self.winning_move = self.winning_move.or(step);
            for other in if index == 0 { 1..self.questions.len() } else { 0..1 } {
                self.learn(other, Some(Outcome::N), None, basis);
            }
        }
    }

    fn infer_from_options(&mut self) {
        let options = self.options();
        let basis = options.iter().filter_map(|option| option.basis).max();
        let Some(basis) = basis.filter(|_| self.is_complete) else { return };
        let all_lose = options.iter().all(|option| option.outcome == Some(Outcome::N));
        if all_lose || options.iter().all(|option| option.value.is_some()) {
            let value = Nimber::mex(options.iter().filter_map(|option| option.value));
            self.learn(0, Some(value.outcome()), Some(value), basis);
        }
    }
}

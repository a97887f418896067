//! One question about one position.

use alloc::boxed::Box;
use alloc::sync::Arc;

use super::provers;
use super::subject::Subject;
use super::sum::SumProver;
use crate::proof::Prover;
use crate::{Fuel, Goal, Move, Position, Proof, Solver, Step, Task};

/// The task that settles one [`Goal`] for any position.
///
/// ```
/// use nimlab::{Fact, Goal, Nimber, Prove, Solver, Task};
///
/// let position = "nim 3 + chomp 2,2".parse()?;
/// let proof = Prove::new(&position, Goal::Value, true).finish(&mut Solver::default())?;
/// assert_eq!(proof.fact, Fact::Value(Nimber(3 ^ 2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Prove(Prover);

impl Prove {
    /// Asks `goal` of `position`. With `book` false, no stored result is used.
    pub fn new(position: &Position, goal: Goal, book: bool) -> Self {
        Self::after(&Subject::new(position, book), None, goal)
    }

    /// Asks `goal` of the option after `step`, or of the subject itself.
    pub(super) fn after(subject: &Arc<Subject>, step: Option<Move>, goal: Goal) -> Self {
        Self(if subject.adds_by_xor() {
            Box::new(SumProver::new(subject, subject.terms(step), goal))
        } else {
            provers::undivided(&subject.position, step, goal, subject.book)
        })
    }
}

impl Task for Prove {
    type Output = Proof;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Proof> {
        self.0.advance(solver, fuel)
    }
}

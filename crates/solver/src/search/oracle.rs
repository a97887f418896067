//! Many questions about the positions inside one, for the program that writes proofs.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::Search;
use super::memory::Memory;
use crate::{Fact, Fuel, Game, Goal, Nimber, Solver, Step, Sum, Task};

/// Knows the values of positions that are given as bits.
pub trait Oracle {
    /// The value, if it takes no search.
    fn recall(&mut self, position: u128, solver: &mut Solver) -> Option<Nimber>;

    /// A task that settles `goal`.
    fn ask(&self, position: u128, goal: Goal) -> Question;
}

/// What an [`Oracle`] has been asked.
pub struct Question(pub Box<dyn Task<Output = Fact> + Send>);

impl Task for Question {
    type Output = Fact;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Fact> {
        self.0.advance(solver, fuel)
    }
}

/// The search as an oracle. `add` adds the position that some bits stand for to an empty sum.
pub fn search_oracle<G: Game<Part: Send> + Clone + Send + 'static>(
    game: G,
    add: impl Fn(&G, u128, &mut Sum<G::Part>) + 'static,
) -> Box<dyn Oracle> {
    Box::new(Searching { name: game.name(), game, add, sum: Sum::default() })
}

struct Searching<G: Game, Add> {
    game: G,
    name: Vec<u8>,
    add: Add,
    sum: Sum<G::Part>,
}

impl<G: Game<Part: Send> + Clone + Send + 'static, Add: Fn(&G, u128, &mut Sum<G::Part>)> Oracle
    for Searching<G, Add>
{
    fn recall(&mut self, position: u128, solver: &mut Solver) -> Option<Nimber> {
        self.sum.parts.clear();
        self.sum.known = Nimber::ZERO;
        (self.add)(&self.game, position, &mut self.sum);
        let memory = Memory::open(&self.game, &self.name, solver);
        let mut parts = self.sum.parts.iter();
        parts.try_fold(self.sum.known, |sum, part| Some(sum ^ memory.facts(part).value()?))
    }

    fn ask(&self, position: u128, goal: Goal) -> Question {
        let mut sum = Sum::default();
        (self.add)(&self.game, position, &mut sum);
        Question(Box::new(Search::new(self.game.clone(), sum, goal)))
    }
}

//! The search as a value: an explicit stack that is advanced with fuel.

use alloc::vec::Vec;
use core::{fmt, mem};

use super::frame::Frame;
use super::memory::Memory;
use super::stack::Stack;
use crate::{Fact, Fuel, Game, Goal, Nimber, Solver, Step, Sum, Task};

/// The table grows only while it is closed, and other threads wait for that.
const NODES_BETWEEN_FITS: u64 = 512;

/// A search for one fact about one position.
///
/// Answers travel up the stack and not through the table, so the search ends, with the same
/// answer, however small the table is and whatever else uses it between two slices.
pub struct Search<G: Game> {
    game: G,
    name: Vec<u8>,
    stack: Stack<G>,
}

/// What the table alone says to "has the position this value?".
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Glance {
    Settled {
        holds: bool,
    },
    /// It takes a search, at this [`Game::cost`].
    Open {
        cost: i32,
    },
}

impl<G: Game> Search<G> {
    /// A search that settles `goal` for `position`.
    pub fn new(game: G, position: Sum<G::Part>, goal: Goal) -> Self {
        Self { name: game.name(), stack: Stack::new(&game, position, goal), game }
    }

    /// Looks the position up without searching. It must come before the first slice.
    pub(crate) fn glance(&mut self, wanted: Nimber, solver: &mut Solver) -> Glance {
        let memory = &mut Memory::open(&self.game, &self.name, solver);
        let options = &mut self.stack.options;
        let holds = options.begin_hunt(&mut Frame::hunting(wanted), memory);
        options.select(0).map_or(Glance::Settled { holds }, |cost| Glance::Open { cost })
    }
}

impl<G: Game> Task for Search<G> {
    type Output = Fact;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Fact> {
        let mut taken = solver.exchange.as_mut().map(|exchange| mem::take(&mut exchange.taken));
        let has_company = taken.is_some();
        let path = loop {
            solver.fit_table();
            let memory = &mut Memory::open(&self.game, &self.name, solver);
            if let Some(taken) = taken.take() {
                self.stack.give_way(&taken, memory);
            }
            let due = self.stack.nodes + NODES_BETWEEN_FITS;
            loop {
                let before = self.stack.nodes;
                let answer = self.stack.step(memory);
                fuel.spend(self.stack.nodes - before);
                if let Some(fact) = answer {
                    return Step::Ready(Ok(fact));
                }
                if fuel.is_empty() || self.stack.nodes >= due {
                    break;
                }
            }
            if fuel.is_empty() {
                break has_company.then(|| self.stack.path(memory));
            }
        };
        if let (Some(exchange), Some(path)) = (&mut solver.exchange, path) {
            exchange.path = path;
        }
        Step::Pending
    }
}

impl<G: Game> fmt::Debug for Search<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("nodes", &self.stack.nodes).finish_non_exhaustive()
    }
}

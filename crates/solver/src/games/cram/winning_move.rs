//! Finding a move to a wanted value, in normal play.

use alloc::vec::Vec;
use core::task::ready;

use super::book::Shipped;
use super::prove::Plan;
use crate::search::Glance;
use crate::{Board, Domino, Fact, Fuel, Goal, Halt, Nimber, Solver, Step, Task};

/// A task that finds a domino that leaves the wanted value, or proves that there is none.
///
/// It first tries every move against the theorems, the book and the table, and only then searches,
/// starting with the move that promises the cheapest proof.
pub struct WinningMove {
    board: Board,
    wanted: Nimber,
    book: bool,
    unseen: Vec<Domino>,
    candidates: Vec<Candidate>,
    current: Option<Candidate>,
    /// Why some move could not be judged.
    halt: Option<Halt>,
}

struct Candidate {
    domino: Domino,
    cost: i32,
    plan: Plan,
}

impl WinningMove {
    /// A task for `board`, which uses stored results if `book` allows.
    pub fn new(board: &Board, wanted: Nimber, book: bool) -> Self {
        let unseen = board.dominoes().collect();
        Self {
            board: board.clone(),
            wanted,
            book,
            unseen,
            candidates: Vec::new(),
            current: None,
            halt: None,
        }
    }

    /// Whether `domino` is known at once to win. If that takes a search, it becomes a candidate.
    fn glance(
        &mut self,
        domino: Domino,
        solver: &mut Solver,
        fuel: &mut Fuel,
    ) -> Result<bool, Halt> {
        let after = self.board.place(domino).expect("a legal move");
        let mut plan = Plan::normal(&after, Goal::Is(self.wanted), self.book, solver, fuel)?;
        let glance = match &mut plan {
            Plan::Proved(proof) => {
                Glance::Settled { holds: proof.fact == Fact::Value(self.wanted) }
            }
            Plan::Search(search, _) => search.glance(self.wanted, solver),
        };
        if let Glance::Open { cost } = glance {
            self.candidates.push(Candidate { domino, cost, plan });
        }
        Ok(glance == Glance::Settled { holds: true })
    }
}

impl Task for WinningMove {
    type Output = Option<Domino>;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Option<Domino>> {
        if self.book
            && self.wanted == Nimber::ZERO
            && let Some(domino) = solver.cache::<Shipped>().standard.winning_move(&self.board)
        {
            return Step::Ready(Ok(Some(domino)));
        }
        loop {
            if let Some(domino) = self.unseen.pop() {
                match self.glance(domino, solver, fuel) {
                    Ok(true) => return Step::Ready(Ok(Some(domino))),
                    Ok(false) => {}
                    Err(halt) => self.halt = Some(halt),
                }
            } else if let Some(current) = &mut self.current {
                if ready!(current.plan.advance(solver, fuel))?.fact == Fact::Value(self.wanted) {
                    return Step::Ready(Ok(Some(current.domino)));
                }
                self.current = None;
            } else if let Some(cheapest) =
                (0..self.candidates.len()).min_by_key(|&at| self.candidates[at].cost)
            {
                self.current = Some(self.candidates.swap_remove(cheapest));
            } else {
                return Step::Ready(self.halt.map_or(Ok(None), Err));
            }
            if fuel.is_empty() {
                return Step::Pending;
            }
        }
    }
}

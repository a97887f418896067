//! From a board to a proof: theorems for the regions that they settle, and a search for the rest.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::book::Shipped;
use super::game::Cram;
use super::parts::MAX_BOX;
use super::theorems;
use crate::proof::Prover;
use crate::search::Search;
use crate::{
    Basis, Board, Cell, Fact, Fuel, Goal, Halt, Nimber, Proof, Rule, Solver, Step, Sum, Task,
};

/// A task that settles `goal` for `board`, with stored results if `book` allows.
pub(crate) fn prove(board: &Board, rule: Rule, goal: Goal, book: bool) -> Prover {
    Box::new(Prove { board: board.clone(), rule, goal, book, plan: None })
}

struct Prove {
    board: Board,
    rule: Rule,
    goal: Goal,
    book: bool,
    plan: Option<Plan>,
}

impl Task for Prove {
    type Output = Proof;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Proof> {
        let plan = match &mut self.plan {
            Some(plan) => plan,
            None => self.plan.insert(match self.rule {
                Rule::Normal => Plan::normal(&self.board, self.goal, self.book, solver, fuel)?,
                Rule::Misere => Plan::misere(&self.board, self.goal, self.book, solver)?,
            }),
        };
        plan.advance(solver, fuel)
    }
}

/// What is left to do once everything quick has been tried.
pub(super) enum Plan {
    Proved(Proof),
    Search(Box<Search<Cram>>, Basis),
}

impl Plan {
    pub fn normal(
        board: &Board,
        goal: Goal,
        book: bool,
        solver: &mut Solver,
        fuel: &mut Fuel,
    ) -> Result<Self, Halt> {
        fuel.spend(4 + (board.rows() * board.columns()) as u64 / 8);
        if book
            && let Some(fact) = solver.cache::<Shipped>().about_standard(board)
            && (fact.value().is_some() || goal == Goal::OUTCOME)
        {
            return Ok(Self::Proved(Proof { fact, basis: Basis::Book }));
        }
        let mut known = Nimber::ZERO;
        let mut basis = Basis::Theorem;
        let mut open: Vec<(Board, Option<Fact>)> = Vec::new();
        for region in board.regions() {
            let region = region.board;
            let mut fact = theorems::about(&region, solver);
            if book
                && fact.and_then(Fact::value).is_none()
                && let Some(stored) = solver
                    .cache::<Shipped>()
                    .rectangles
                    .about(&region)
                    .filter(|&stored| Some(stored) != fact)
            {
                (fact, basis) = (Some(stored), Basis::Book);
            }
            match fact {
                Some(Fact::Value(value)) => known ^= value,
                fact => {
                    match open.iter().position(|(other, _)| theorems::are_congruent(&region, other))
                    {
                        Some(equal) => drop(open.swap_remove(equal)),
                        None => open.push((region, fact)),
                    }
                }
            }
        }
        match open[..] {
            [] => return Ok(Self::Proved(Proof { fact: Fact::Value(known), basis })),
            [(_, Some(Fact::IsNot(value)))] if goal == Goal::Is(value ^ known) => {
                return Ok(Self::Proved(Proof { fact: Fact::IsNot(value ^ known), basis }));
            }
            _ => {}
        }
        Self::search(
            Cram::new(Rule::Normal, solver),
            open.iter().map(|(region, _)| region),
            known,
            goal,
            basis,
        )
    }

    fn misere(board: &Board, goal: Goal, book: bool, solver: &mut Solver) -> Result<Self, Halt> {
        if book
            && let Some(fact) = solver.cache::<Shipped>().misere.about(board)
            && (fact.value().is_some() || goal == Goal::OUTCOME)
        {
            return Ok(Self::Proved(Proof { fact, basis: Basis::Book }));
        }
        let (mut low, mut high) =
            (Cell { row: usize::MAX, column: usize::MAX }, Cell { row: 0, column: 0 });
        for cell in board.dominoes().flat_map(|domino| domino.cells()) {
            low = Cell { row: low.row.min(cell.row), column: low.column.min(cell.column) };
            high = Cell { row: high.row.max(cell.row), column: high.column.max(cell.column) };
        }
        if low > high {
            return Ok(Self::Proved(Proof { fact: Fact::Value(Nimber(1)), basis: Basis::Theorem }));
        }
        let cropped =
            Board::from_fn(high.row + 1 - low.row, high.column + 1 - low.column, |cell| {
                board.is_free(Cell { row: low.row + cell.row, column: low.column + cell.column })
            });
        Self::search(
            Cram::new(Rule::Misere, solver),
            cropped.iter(),
            Nimber::ZERO,
            goal,
            Basis::Search,
        )
    }

    fn search<'a>(
        game: Cram,
        parts: impl Iterator<Item = &'a Board>,
        known: Nimber,
        goal: Goal,
        basis: Basis,
    ) -> Result<Self, Halt> {
        let mut sum = Sum::default();
        sum.add_value(known);
        for part in parts {
            if part.rows() * part.columns() > MAX_BOX {
                return Err(Halt::TooLarge);
            }
            game.add_board(part, &mut sum);
        }
        Ok(Self::Search(Box::new(Search::new(game, sum, goal)), basis.max(Basis::Search)))
    }
}

impl Task for Plan {
    type Output = Proof;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Proof> {
        match self {
            Self::Proved(proof) => proof.advance(solver, fuel),
            Self::Search(search, basis) => {
                search.advance(solver, fuel).map_ok(|fact| Proof { fact, basis: *basis })
            }
        }
    }
}

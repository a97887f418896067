//! The analysis of a position and, if asked, of each of its moves.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::report::{Analysis, LegalMove, MoveAnalysis, Status};
use super::subject::Subject;
use super::survey::{Question, Survey};
use crate::{Fuel, LimitError, Move, Outcome, Position, Solver, Step, Task};

/// What an [`Analyze`] task is to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Who wins is enough, which is much cheaper than a value.
    pub outcome_only: bool,
    /// Also analyse the position after each legal move.
    pub moves: bool,
    /// Use stored results. True by default.
    pub book: bool,
}

impl Options {
    /// The value of the position alone, with the help of stored results.
    pub const fn new() -> Self {
        Self { outcome_only: false, moves: false, book: true }
    }

    /// Sets whether who wins is enough.
    #[must_use]
    pub const fn outcome_only(self, outcome_only: bool) -> Self {
        Self { outcome_only, ..self }
    }

    /// Sets whether each legal move is analysed too.
    #[must_use]
    pub const fn moves(self, moves: bool) -> Self {
        Self { moves, ..self }
    }

    /// Sets whether stored results are used.
    #[must_use]
    pub const fn book(self, book: bool) -> Self {
        Self { book, ..self }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}

/// The task that proves outcomes first and then values, and can say at any time how far it is.
///
/// It always ends with an [`Analysis`]: what it cannot prove is `None`, and the status says why.
///
/// ```
/// use nimlab::{Analyze, Options, Outcome, Solver, Task};
///
/// let options = Options::new().moves(true);
/// let analysis = Analyze::new(&"nim 3,5".parse()?, options)?.finish(&mut Solver::default())?;
/// let moves = analysis.moves.unwrap();
/// let winning: Vec<_> = moves.iter().filter(|m| m.outcome == Some(Outcome::P)).collect();
/// assert_eq!(winning[0].position, "nim 3,3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Analyze {
    text: String,
    moves: Option<Vec<LegalMove>>,
    survey: Survey,
    status: Status,
}

impl Analyze {
    /// Fails only if the moves are asked for and are too many to list.
    pub fn new(position: &Position, options: Options) -> Result<Self, LimitError> {
        let moves = options.moves.then(|| position.legal_moves()).transpose()?;
        let steps: Vec<Move> = position.moves().take(moves.as_ref().map_or(0, Vec::len)).collect();
        let survey =
            Survey::new(&Subject::new(position, options.book), &steps, !options.outcome_only);
        Ok(Self { text: position.to_string(), moves, survey, status: Status::Running })
    }

    /// The moves that are proved so far to win, if the moves were asked for.
    pub fn winning_moves(&self) -> impl Iterator<Item = Move> {
        let options = self.survey.options().iter();
        options.filter(|option| option.outcome == Some(Outcome::P)).filter_map(|option| option.step)
    }

    /// What is proved so far.
    pub fn so_far(&self) -> Analysis {
        let describe = |(legal, option): (&LegalMove, &Question)| MoveAnalysis {
            name: legal.name.clone(),
            position: legal.position.clone(),
            outcome: option.outcome,
            grundy: option.value,
        };
        let root = self.survey.root();
        Analysis {
            position: self.text.clone(),
            outcome: root.outcome,
            grundy: root.value,
            basis: root.basis,
            status: self.status,
            moves: self
                .moves
                .as_ref()
                .map(|all| all.iter().zip(self.survey.options()).map(describe).collect()),
        }
    }
}

impl Task for Analyze {
    type Output = Analysis;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Analysis> {
        while self.survey.run(solver, fuel).is_pending() {
            if fuel.is_empty() {
                return Step::Pending;
            }
        }
        self.status = self.survey.halt().map_or(Status::Done, Status::from);
        Step::Ready(Ok(self.so_far()))
    }
}

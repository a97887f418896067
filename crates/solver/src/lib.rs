#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod allowance;
mod analysis;
mod game;
mod games;
mod lengths;
pub mod limits;
mod nimber;
mod notation;
mod position;
mod proof;
pub mod search;
mod solver;
mod task;

pub use analysis::{
    Analysis, Analyze, BestMove, Choice, LegalMove, Level, MoveAnalysis, Options, Prove, Status,
};
pub use game::{Game, Sum};
pub use games::cell::Cell;
pub use games::chomp::bar::Bar;
#[doc(hidden)]
pub use games::chomp::three_rows::ThreeRowCensus;
pub use games::chomp::three_rows::{ThreeRowChomp, ThreeRowList};
pub use games::cram::board::{Board, Domino, Region};
#[cfg(feature = "tools")]
#[doc(hidden)]
pub use games::cram::tools;
#[doc(hidden)]
pub use games::cram::{WinningMove, book};
#[doc(hidden)]
pub use games::nim::bouton;
pub use games::nim::heaps::Heaps;
pub use games::poset::order::Order;
#[doc(hidden)]
pub use games::poset::order::{Cycle, members};
pub use lengths::{GameLengths, ShortestGame};
pub use limits::LimitError;
pub use nimber::{Nimber, Outcome};
pub use notation::NotationError;
#[doc(hidden)]
pub use notation::split_moves;
pub use position::{Move, Part, Play, Position, Rule};
pub use proof::{Basis, Fact, Goal, Proof};
pub use solver::Solver;
pub use task::{Fuel, Halt, Step, Task};

/// Runs the examples of the manual's page on adding a game.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/adding-a-game.md")]
struct AddingAGame;

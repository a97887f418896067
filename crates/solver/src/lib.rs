#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod allowance;
mod analysis;
mod cell;
mod game;
mod games;
mod lengths;
pub mod limits;
mod map;
mod message;
mod nimber;
mod notation;
#[doc(hidden)]
pub mod picture;
mod position;
mod proof;
#[doc(hidden)]
pub mod reasons;
mod rules;
pub mod search;
mod sequence;
mod solver;
mod solving;
mod splitting;
mod task;

pub use analysis::{
    Analysis, Analyze, BestMove, Choice, LegalMove, Level, MoveAnalysis, Options, Prove, Status,
};
pub use cell::Cell;
pub use game::{Game, Sum};
pub use games::chomp::bar::Bar;
#[doc(hidden)]
pub use games::chomp::three_rows::ThreeRowCensus;
pub use games::chomp::three_rows::{ThreeRowChomp, ThreeRowList};
pub use games::cram::board::{Board, Domino, Region};
#[cfg(feature = "tools")]
#[doc(hidden)]
pub use games::cram::tools;
#[doc(hidden)]
pub use games::cram::{WinningMove, book, oracle::cram_oracle};
pub use games::nim::heaps::Heaps;
#[doc(hidden)]
pub use games::poset::order::Cycle;
pub use games::poset::order::Order;
#[doc(hidden)]
pub use games::{decks, examples};
pub use lengths::{GameLengths, ShortestGame};
pub use limits::LimitError;
#[doc(hidden)]
pub use message::{Message, Value};
pub use nimber::{Nimber, Outcome};
#[cfg(feature = "lent-letters")]
#[doc(hidden)]
pub use notation::lend_letters;
pub use notation::{NotationError, Pattern, split_moves};
pub use position::{Merge, Move, OtherGame, Part, Play, Position, Rule};
pub use proof::{Basis, Fact, Goal, Proof};
pub use sequence::{Sequence, SequenceError, SequencePeriod, SequenceReport};
pub use solver::Solver;
#[doc(hidden)]
pub use solving::tokens::members;
pub use task::{Fuel, Halt, Step, Task};

/// Runs the examples of the manual's page on adding a game.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/adding-a-game.md")]
struct AddingAGame;

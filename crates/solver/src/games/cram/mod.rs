//! Cram.

pub(crate) mod board;
pub mod book;
mod cost;
mod game;
mod graph;
mod grid;
mod half_turn;
mod kernel;
mod lengths;
pub(crate) mod no_mirror;
mod notation;
pub(crate) mod oracle;
mod parts;
mod picture;
mod prove;
mod reasons;
mod rules;
mod shape;
mod signature;
mod similar;
mod small;
mod strip;
mod table;
mod theorems;
mod tokens;
#[cfg(feature = "tools")]
pub mod tools;
pub(crate) mod view;
mod winning_move;

pub(crate) use rules::ENTRY;
pub use winning_move::WinningMove;

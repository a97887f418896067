//! Cram.

pub(crate) mod board;
pub mod book;
mod game;
mod graph;
mod grid;
mod half_turn;
mod kernel;
mod parts;
mod price;
mod prove;
mod shape;
mod signature;
mod small;
mod strip;
mod theorems;
#[cfg(feature = "tools")]
pub mod tools;
mod winning_move;

pub(crate) use half_turn::balancing_move;
pub(crate) use prove::prove;
pub use winning_move::WinningMove;

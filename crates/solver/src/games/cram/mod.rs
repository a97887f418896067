//! Cram.

pub(crate) mod board;
pub mod book;
mod cells;
mod cost;
mod game;
mod graph;
mod grid;
mod half_turn;
mod kernel;
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod lanes;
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
#[cfg(test)]
mod tests;
mod theorems;
mod tokens;
#[cfg(feature = "tools")]
pub mod tools;
pub(crate) mod view;
mod wide;
mod winning_move;

pub(crate) use rules::ENTRY;
pub use winning_move::WinningMove;

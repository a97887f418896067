//! Poset games.

mod generators;
mod key;
mod notation;
pub(crate) mod order;
mod prove;
mod rules;
mod series_parallel;
mod tokens;

pub(crate) use rules::ENTRY;

//! Poset games.

mod dot;
mod generators;
mod key;
mod notation;
pub(crate) mod order;
mod pairs;
mod picture;
mod prove;
mod reasons;
mod relations;
mod rules;
mod series_parallel;
mod symmetry;
mod tokens;

pub(crate) use rules::ENTRY;

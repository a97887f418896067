//! Nim.

pub(crate) mod heaps;
mod notation;
mod rules;

pub(crate) use rules::ENTRY;

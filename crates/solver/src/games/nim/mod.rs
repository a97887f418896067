//! Nim.

pub(crate) mod heaps;
mod notation;
mod picture;
mod rules;

pub(crate) use rules::ENTRY;

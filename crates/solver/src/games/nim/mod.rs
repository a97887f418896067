//! Nim.

pub(crate) mod heaps;
mod notation;
mod picture;
mod reasons;
mod rules;

pub(crate) use rules::ENTRY;

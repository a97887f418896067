//! Chomp.

pub(crate) mod bar;
mod notation;
mod picture;
mod prove;
mod ranking;
mod reasons;
mod rules;
mod shape;
mod sieve;
mod survey;
mod theorems;
pub(crate) mod three_rows;
mod values;

pub(crate) use rules::ENTRY;

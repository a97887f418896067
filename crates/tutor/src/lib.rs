//! What nimlab's pages show, as plain data: boards, trees, reasons and exercises.
//!
//! The pages hold no rule of any game. Whatever needs one is computed here, on top of the solver.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod atlas;
pub mod link;
pub mod order;
mod patch;
pub mod rebuild;
pub mod scene;
pub mod tree;
pub mod why;

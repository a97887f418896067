//! The tuned search, for the program that writes proofs.

use alloc::boxed::Box;

use super::game::Cram;
use super::shape::Layout;
use crate::search::{Oracle, search_oracle};
use crate::{Rule, Solver};

/// Answers for free cells in `long` lines of `short` bits, with an unused bit after each line.
///
/// Every position is laid out as the whole board is, so it meets the facts of the board's search.
pub fn cram_oracle(short: u32, long: u32, rule: Rule) -> Box<dyn Oracle> {
    let layout = Layout::of_box(short, long);
    search_oracle(Cram::new(rule, &mut Solver::new(0)), move |game, cells, sum| {
        let line = |at: u32| (cells >> (at * (short + 1))) as u16 & ((1 << short) - 1);
        let lines = (0..long).map(|at| u128::from(line(at)) << (at * layout.stride()));
        game.add_bits(lines.sum(), layout, sum);
    })
}

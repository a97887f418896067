//! The library as its users see it, in one test binary.

mod api;
mod best_move;
mod book;
mod chomp;
mod cram;
mod data;
mod differential;
mod graphs;
mod laws;
mod lengths;
mod limits;
mod manual;
mod naive;
mod notation;
mod partners;
mod posets;
mod positions;
mod progress;
mod questions;
mod reference;
mod sequence;
mod splitting;
mod subtraction;
mod three_rows;
mod unsplit;
mod wythoff_and_coins;

use nimlab::{Analysis, Analyze, Options, Position, Solver, Task};

/// Options that make the solver prove everything itself.
const NO_BOOK: Options = Options::new().book(false);

#[track_caller]
fn position(text: &str) -> Position {
    match text.parse() {
        Ok(position) => position,
        Err(error) => panic!("{text:.200}: {error}"),
    }
}

fn analyze(position: &Position, options: Options, solver: &mut Solver) -> Analysis {
    Analyze::new(position, options).unwrap().finish(solver).unwrap()
}

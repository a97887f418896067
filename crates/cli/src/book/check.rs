//! `nimlab book check`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};

use nimlab::book::{Shipped, ThirdMoves};
use nimlab::{Board, Fact, Goal, Nimber, Rule};

use super::{after, position, prove};
use crate::exit::Exit;
use crate::runner::Runner;

#[derive(clap::Args)]
pub struct Args {
    /// Check this many results, picked at random, and not all
    #[arg(long, value_name = "COUNT")]
    sample: Option<usize>,
    /// The seed of that choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Leave out positions with more free cells than this
    #[arg(long, value_name = "CELLS")]
    max_cells: Option<usize>,
}

fn stored_results() -> Vec<(Board, Rule, Fact)> {
    let (mut book, mut results) = (Shipped::default(), Vec::new());
    for (rule, boards) in [(Rule::Normal, book.rectangles), (Rule::Misere, book.misere)] {
        let result = |(short, long, fact)| Some((Board::rectangle(short, long)?, rule, fact));
        results.extend(boards.entries().filter_map(result));
    }
    let lost = Fact::Value(Nimber::ZERO);
    results.extend(book.standard.lines().iter().map(|line| (after(line), Rule::Normal, lost)));
    // Some of these are in both files.
    for board in ThirdMoves::boards() {
        let fact = book.third_moves.about(&board);
        if let Some(fact) = fact.filter(|&fact| book.standard.about(&board) != Some(fact)) {
            results.push((board, Rule::Normal, fact));
        }
    }
    results
}

pub fn run(args: &Args, runner: &mut Runner) -> io::Result<Exit> {
    let mut results = stored_results();
    let stored = results.len();
    results.retain(|(board, ..)| args.max_cells.is_none_or(|most| board.free_count() <= most));
    if let Some(count) = args.sample {
        results.sort_by_cached_key(|(board, ..)| {
            let mut hasher = DefaultHasher::new();
            (args.seed, board).hash(&mut hasher);
            hasher.finish()
        });
        results.truncate(count);
    }
    // The small ones first: their proofs are parts of the large ones'.
    results.sort_by_key(|(board, ..)| board.free_count());
    let (mut confirmed, mut wrong) = (0, 0);
    for (board, rule, fact) in &results {
        let position = position(*rule, board);
        let (Fact::Value(value) | Fact::IsNot(value)) = *fact;
        match prove(&position, Goal::Is(value), runner) {
            Some(found) if (found.value() == Some(value)) == fact.value().is_some() => {
                confirmed += 1
            }
            Some(_) => {
                wrong += 1;
                writeln!(io::stdout(), "wrong: {position}")?;
            }
            None => writeln!(io::stdout(), "out of time: {position}")?,
        }
    }
    writeln!(
        io::stdout(),
        "{confirmed} of {} confirmed, in {} nodes; {stored} are stored",
        results.len(),
        runner.nodes
    )?;
    if wrong > 0 {
        return Err(io::Error::other(format!("{wrong} stored results are wrong")));
    }
    Ok(if confirmed == results.len() { Exit::Done } else { Exit::Unsolved })
}

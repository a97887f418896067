//! `nimlab book third-moves`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use nimlab::book::ThirdMoves;
use nimlab::{Goal, Outcome, Rule};

use super::file::BookFile;
use super::{position, prove};
use crate::exit::Exit;
use crate::runner::Runner;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write, or to complete
    file: PathBuf,
}

/// The file is saved after so many positions, which fill whole bytes.
const BATCH: usize = 128;

pub fn run(args: &Args, runner: &mut Runner) -> io::Result<Exit> {
    let file = BookFile::claim(&args.file)?;
    let mut book = file.read(ThirdMoves::from_bytes)?;
    let (boards, started) = (ThirdMoves::boards(), Instant::now());
    let mut stored = boards.partition_point(|board| book.about(board).is_some());
    for batch in boards[stored..].chunks(BATCH) {
        let mut are_n = Vec::new();
        for board in batch {
            let position = position(Rule::Normal, board);
            let fact = prove(&position, Goal::OUTCOME, runner)
                .ok_or_else(|| io::Error::other(format!("out of time on {position}")))?;
            are_n.push(fact.outcome() == Some(Outcome::N));
        }
        are_n.chunks(8).for_each(|byte| book.push(byte));
        file.write(&book.to_bytes())?;
        stored += batch.len();
        let (all, nodes, seconds) = (boards.len(), runner.nodes, started.elapsed().as_secs());
        writeln!(io::stdout(), "{stored} of {all} positions, {nodes} nodes, {seconds} s")?;
    }
    Ok(Exit::Done)
}

//! `nimlab book`: the commands that build and recheck the stored results. None of them uses those.

mod check;
mod file;
mod rectangles;
mod standard;
mod third_moves;

use std::io;

use nimlab::{Board, Domino, Fact, Goal, Part, Position, Prove, Rule};

use crate::exit::Exit;
use crate::runner::{Endurance, Resources, Runner};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    endurance: Endurance,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Solve empty boards and add them to a file
    Rectangles(rectangles::Args),
    /// Work out the openings of the 7x7 board and a strategy for its first player
    Standard(standard::Args),
    /// Work out who wins after any three moves on the 7x7 board
    ThirdMoves(third_moves::Args),
    /// Prove the results that this program holds once more
    Check(check::Args),
}

pub fn run(args: &Args) -> io::Result<Exit> {
    let runner = &mut Runner::enduring(&args.resources, &args.endurance)?;
    match &args.command {
        Command::Rectangles(args) => rectangles::run(args, runner),
        Command::Standard(args) => standard::run(args, runner),
        Command::ThirdMoves(args) => third_moves::run(args, runner),
        Command::Check(args) => check::run(args, runner),
    }
}

fn position(rule: Rule, board: &Board) -> Position {
    Position::new(rule, Part::Cram(board.clone())).expect("Cram has both rules")
}

/// Settles `goal` by search, unless time runs out.
fn prove(position: &Position, goal: Goal, runner: &mut Runner) -> Option<Fact> {
    let task = || Prove::new(position, goal, false);
    Some(runner.run_with_help(&mut task(), |_| position.to_string(), task)?.ok()?.fact)
}

/// The 7x7 board after a line of play.
fn after(line: &[Domino]) -> Board {
    line.iter().fold(nimlab::book::Standard::board(), |board, &domino| {
        board.place(domino).expect("a legal line")
    })
}

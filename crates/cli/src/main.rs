//! The `nimlab` program. Each subcommand is one module with its `Args` and its `run`.

mod book;
mod census;
mod checkpoint;
mod crew;
mod exit;
#[cfg(target_os = "linux")]
mod huge_pages;
mod input;
mod lock;
mod processor;
mod progress;
mod prove;
mod report;
mod runner;
mod sequence;
mod solve;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use exit::Exit;

/// Proved values for Nim, Chomp, Cram and poset games.
#[derive(Parser)]
#[command(name = "nimlab", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Say who wins each position, and its Grundy value
    Solve(solve::Args),
    /// List the values of a pattern such as "kayles {n}", and their period
    Sequence(sequence::Args),
    /// Write a proof of a value, which nimlab-check verifies
    Prove(prove::Args),
    /// List the top rows of three-row Chomp whose P-positions end up with a period above 1
    Census(census::Args),
    /// Build or recheck the stored results for Cram
    Book(book::Args),
}

fn main() -> ExitCode {
    if processor::suits_this_build() { run() } else { processor::refuse() }
}

/// Kept out of `main`, so that none of its instructions comes before the look at the processor.
#[inline(never)]
fn run() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Solve(args) => solve::run(&args),
        Command::Sequence(args) => sequence::run(&args),
        Command::Prove(args) => prove::run(&args),
        Command::Census(args) => census::run(&args),
        Command::Book(args) => book::run(&args),
    };
    match result {
        Ok(exit) => exit.into(),
        // The reader has all that it wants, as with `| head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Exit::Done.into(),
        Err(error) => {
            exit::complain(error);
            ExitCode::FAILURE
        }
    }
}

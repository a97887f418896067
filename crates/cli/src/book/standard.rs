//! `nimlab book standard`.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use nimlab::book::Standard;
use nimlab::{Domino, Nimber, Rule, WinningMove};

use super::file::BookFile;
use super::{after, position};
use crate::exit::Exit;
use crate::runner::Runner;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    file: PathBuf,
}

/// The first player's moves that are stored against every defence.
const STORED_MOVES: usize = 3;

/// The next move is stored too where this many dominoes still fit: live search is slowest there.
const ROOMY: usize = 57;

type Line = Vec<Domino>;

/// The lines of play to the P-positions found so far, with one line for each class.
#[derive(Default)]
struct Builder {
    lines: Vec<Line>,
    numbers: HashMap<u64, usize>,
    /// Only for its symmetries.
    blank: Standard,
}

/// The time limit has passed on some position.
struct OutOfTime;

impl Builder {
    fn add(&mut self, line: Line) {
        self.numbers.entry(self.blank.class_of(&line)).or_insert_with(|| {
            self.lines.push(line);
            self.lines.len() - 1
        });
    }

    /// All ways to go on from `lines` by one move, with one for each class.
    fn successors(&self, lines: &[Line]) -> Vec<Line> {
        let mut classes = HashSet::new();
        let longer = lines.iter().flat_map(|line| options(line));
        longer.filter(|line| classes.insert(self.blank.class_of(line))).collect()
    }

    /// Makes sure that the book settles the position after `line`: it holds an option or itself.
    fn settle(&mut self, line: &[Domino], runner: &mut Runner) -> Result<(), OutOfTime> {
        if options(line)
            .iter()
            .any(|option| self.numbers.contains_key(&self.blank.class_of(option)))
        {
            return Ok(());
        }
        let board = after(line);
        let task = || WinningMove::new(&board, Nimber::ZERO, false);
        let found =
            runner.run_with_help(&mut task(), |_| position(Rule::Normal, &board).to_string(), task);
        let reply = found.and_then(Result::ok).ok_or(OutOfTime)?;
        self.add(line.iter().copied().chain(reply).collect());
        Ok(())
    }
}

fn options(line: &[Domino]) -> Vec<Line> {
    after(line).dominoes().map(|domino| [line, &[domino]].concat()).collect()
}

pub fn run(args: &Args, runner: &mut Runner) -> io::Result<Exit> {
    let file = BookFile::claim(&args.file)?;
    let (mut builder, started) = (Builder::default(), Instant::now());
    let first_moves = builder.successors(&[Line::new()]);
    let second_moves = builder.successors(&first_moves);
    // Settles positions, saves the book, and returns the new lines.
    let mut stage = |builder: &mut Builder, name: &str, lines: &[Line]| -> io::Result<Vec<Line>> {
        let before = builder.lines.len();
        for line in lines {
            let out_of_time = |OutOfTime| {
                io::Error::other(format!("out of time on {}", position(Rule::Normal, &after(line))))
            };
            builder.settle(line, runner).map_err(out_of_time)?;
        }
        file.write(&Standard::from_lines(&builder.lines).map_err(io::Error::other)?.to_bytes())?;
        let (count, stored, seconds) =
            (lines.len(), builder.lines.len(), started.elapsed().as_secs());
        writeln!(
            io::stdout(),
            "{name}: {count} positions; so far {stored} lines, {} nodes, {seconds} s",
            runner.nodes
        )?;
        Ok(builder.lines[before..].to_vec())
    };
    // The strategy comes first, since the earliest line is the one that is played.
    let mut to_answer = vec![Line::new()];
    for number in 1..=STORED_MOVES {
        let answered =
            stage(&mut builder, &format!("the first player's move {number}"), &to_answer)?;
        to_answer = builder.successors(&answered);
    }
    to_answer.retain(|line| options(line).len() >= ROOMY);
    stage(&mut builder, "the next move on roomy boards", &to_answer)?;
    stage(&mut builder, "after one move", &first_moves)?;
    for (part, lines) in second_moves.chunks(50).enumerate() {
        stage(&mut builder, &format!("after two moves, part {}", part + 1), lines)?;
    }
    Ok(Exit::Done)
}

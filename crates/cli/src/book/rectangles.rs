//! `nimlab book rectangles`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use nimlab::book::Rectangles;
use nimlab::{Board, Fact, Goal, Rule};

use super::file::BookFile;
use super::{position, prove};
use crate::exit::Exit;
use crate::runner::Runner;

#[derive(clap::Args)]
pub struct Args {
    /// The file to add to
    file: PathBuf,
    /// Sizes, such as 5x9
    #[arg(value_name = "SIZE", required = true, value_parser = sides)]
    sizes: Vec<(u8, u8)>,
    /// Solve them in misère play. The file does not say which rule it is for
    #[arg(long)]
    misere: bool,
}

fn sides(text: &str) -> Result<(u8, u8), &'static str> {
    let sides = text
        .split_once('x')
        .and_then(|(rows, columns)| rows.parse::<u8>().ok().zip(columns.parse().ok()));
    let fits =
        |&(rows, columns): &(u8, u8)| (1..=128).contains(&(u32::from(rows) * u32::from(columns)));
    let (rows, columns) =
        sides.filter(fits).ok_or("expected a size of up to 128 cells, such as 5x9")?;
    Ok((rows.min(columns), rows.max(columns)))
}

/// Settles each board's outcome and then its value, storing each as it comes.
pub fn run(args: &Args, runner: &mut Runner) -> io::Result<Exit> {
    let file = BookFile::claim(&args.file)?;
    let mut book = file.read(Rectangles::from_bytes)?;
    let rule = if args.misere { Rule::Misere } else { Rule::Normal };
    let mut exit = Exit::Done;
    for &(short, long) in &args.sizes {
        let board = Board::rectangle(short.into(), long.into()).expect("a small board");
        let (started, nodes_before) = (Instant::now(), runner.nodes);
        for goal in [Goal::OUTCOME, Goal::Value] {
            let Some(fact) = prove(&position(rule, &board), goal, runner) else {
                writeln!(io::stdout(), "{short}x{long}\tout of time")?;
                exit = Exit::Unsolved;
                break;
            };
            if fact.value().is_some() || book.about(&board).is_none() {
                book.set(short, long, fact.value().map(|value| value.0 as u8));
                file.write(&book.to_bytes())?;
            }
            let found = fact.value().map_or("N".into(), |value| format!("value {value}"));
            let (nodes, seconds) = (runner.nodes - nodes_before, started.elapsed().as_secs_f64());
            writeln!(io::stdout(), "{short}x{long}\t{found}\t{nodes} nodes\t{seconds:.1} s")?;
            if matches!(fact, Fact::Value(_)) {
                break;
            }
        }
    }
    Ok(exit)
}

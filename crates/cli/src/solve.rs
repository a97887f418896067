//! `nimlab solve`.

use std::io::{self, BufWriter, StdoutLock, Write};
use std::num::NonZeroU16;
use std::time::Instant;

use nimlab::{Analysis, Analyze, Options, Position, Status};
use serde::Serialize;

use crate::exit::{Exit, complain};
use crate::input::{Entry, Fault, PositionFile};
use crate::report::{self, Stats};
use crate::runner::{Endurance, Resources, Runner};

const AFTER_HELP: &str = "\
Examples:
  nimlab solve \"nim 1,3,5,7\" \"chomp 4x7\" \"poset a<b, a<c\"
  nimlab solve --moves \"cram #../.../...\"
  nimlab solve --json - < positions.txt
  nimlab solve --json --errors --column 2 - < table.csv

Exit status: 0 if all is solved, 2 after bad input, else 3 if a position was left unsolved.";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// A position in quotes, such as "cram 3x5", or - for one a line from standard input
    #[arg(value_name = "POSITION", required = true)]
    positions: Vec<String>,
    /// Only find out who wins, which is much cheaper than the value
    #[arg(long)]
    outcome_only: bool,
    /// Also analyse the position after each legal move
    #[arg(long)]
    moves: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Print an object for each bad position too, so that every position has its line
    #[arg(long, requires = "json")]
    errors: bool,
    /// Add the program's version, the nodes searched and the seconds taken to each result
    #[arg(long)]
    stats: bool,
    /// Read standard input as a table, and take the positions from this column, counted from 1
    #[arg(long, value_name = "N")]
    column: Option<NonZeroU16>,
    /// Use no stored results
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    endurance: Endurance,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    analysis: &'a Analysis,
    #[serde(flatten)]
    stats: Option<Stats>,
}

#[derive(Serialize)]
struct Refusal<'a> {
    line: usize,
    input: &'a str,
    error: Fault,
}

pub fn run(args: &Args) -> io::Result<Exit> {
    if args.column.is_some() && !args.positions.iter().any(|text| text == "-") {
        complain("--column is for a table on standard input: nimlab solve --column N - < FILE");
        return Ok(Exit::BadInput);
    }
    let mut runner = Runner::enduring(&args.resources, &args.endurance)?;
    let mut exit = Exit::Done;
    for (index, text) in rejoined(&args.positions).into_iter().enumerate() {
        if text == "-" {
            let column = args.column.map(|number| usize::from(number.get()) - 1);
            let mut entries = PositionFile::new(io::stdin(), column).peekable();
            if entries.peek().is_none() {
                complain("notice: standard input holds no position");
            }
            for entry in entries {
                exit = exit.max(answer(args, &mut runner, "line", entry?)?);
            }
        } else {
            let position = text.parse().map_err(Fault::from);
            let entry = Entry { number: index + 1, text, position };
            exit = exit.max(answer(args, &mut runner, "position", entry)?);
        }
    }
    Ok(exit)
}

/// The arguments, or the one position that the shell split up for want of quotes.
fn rejoined(arguments: &[String]) -> Vec<String> {
    let is_position = |text: &String| text.parse::<Position>().is_ok();
    let joined = arguments.join(" ");
    if !is_position(&arguments[0]) && is_position(&joined) {
        vec![joined]
    } else {
        arguments.to_vec()
    }
}

/// Prints the result or the fault. `unit` is what the entry's number counts.
fn answer(args: &Args, runner: &mut Runner, unit: &str, entry: Entry) -> io::Result<Exit> {
    let (started, nodes_before) = (Instant::now(), runner.nodes);
    let analysis = match entry.position.and_then(|position| analyse(args, runner, &position)) {
        Ok(analysis) => analysis,
        Err(error) => {
            complain(format_args!("{unit} {}: {}", entry.number, error.message));
            if args.errors {
                print_json(&Refusal { line: entry.number, input: &entry.text, error })?;
            }
            return Ok(Exit::BadInput);
        }
    };
    let stats = args.stats.then(|| Stats {
        version: env!("CARGO_PKG_VERSION"),
        nodes: runner.nodes - nodes_before,
        seconds: started.elapsed().as_secs_f64(),
    });
    if args.json {
        print_json(&Answer { analysis: &analysis, stats })?;
    } else {
        print(|out| report::write(out, &analysis, stats))?;
    }
    Ok(if analysis.status == Status::Done { Exit::Done } else { Exit::Unsolved })
}

fn analyse(args: &Args, runner: &mut Runner, position: &Position) -> Result<Analysis, Fault> {
    let options =
        Options::new().outcome_only(args.outcome_only).moves(args.moves).book(!args.no_book);
    let mut task =
        Analyze::new(position, options).map_err(|error| Fault::new("list-too-long", error))?;
    let describe = |task: &Analyze| report::so_far(&task.so_far());
    if position.gains_from_threads() {
        runner.run_with_help(&mut task, describe, || {
            Analyze::new(position, options).expect("accepted once")
        });
    } else {
        runner.run(&mut task, describe);
    }
    let mut analysis = task.so_far();
    if analysis.status == Status::Running {
        analysis.status = Status::OutOfTime;
    }
    Ok(analysis)
}

fn print_json(value: &impl Serialize) -> io::Result<()> {
    print(|out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

fn print(write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out)?;
    out.flush()
}

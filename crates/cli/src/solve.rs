//! `nimlab solve`.

use std::io::{self, BufWriter, Write};

use nimlab::{Analyze, Options, Position, Status};

use crate::exit::{Exit, complain};
use crate::input::PositionFile;
use crate::report;
use crate::runner::{Endurance, Resources, Runner};

const AFTER_HELP: &str = "\
Examples:
  nimlab solve \"nim 1,3,5,7\" \"chomp 4x7\" \"poset a<b, a<c\"
  nimlab solve --moves \"cram #../.../...\"
  nimlab solve --json - < positions.txt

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
    /// Use no stored results
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    endurance: Endurance,
}

pub fn run(args: &Args) -> io::Result<Exit> {
    let mut runner = Runner::enduring(&args.resources, &args.endurance)?;
    let mut exit = Exit::Done;
    let mut answer = |place: String, position| {
        exit = exit.max(solve(args, &mut runner, &place, position)?);
        io::Result::Ok(())
    };
    for (index, text) in rejoined(&args.positions).iter().enumerate() {
        if text == "-" {
            for line in PositionFile::new(io::stdin()) {
                let (number, position) = line?;
                answer(format!("line {number}"), position)?;
            }
        } else {
            let position = text.parse::<Position>().map_err(|error| error.to_string());
            answer(format!("position {}", index + 1), position)?;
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

fn solve(
    args: &Args,
    runner: &mut Runner,
    place: &str,
    position: Result<Position, String>,
) -> io::Result<Exit> {
    let options =
        Options::new().outcome_only(args.outcome_only).moves(args.moves).book(!args.no_book);
    let task = position.and_then(|position| {
        Ok((Analyze::new(&position, options).map_err(|error| error.to_string())?, position))
    });
    let (mut task, position) = match task {
        Ok(started) => started,
        Err(message) => {
            complain(format_args!("{place}: {message}"));
            return Ok(Exit::BadInput);
        }
    };
    let describe = |task: &Analyze| report::so_far(&task.so_far());
    if position.gains_from_threads() {
        runner.run_with_help(&mut task, describe, || {
            Analyze::new(&position, options).expect("accepted once")
        });
    } else {
        runner.run(&mut task, describe);
    }
    let mut analysis = task.so_far();
    if analysis.status == Status::Running {
        analysis.status = Status::OutOfTime;
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        serde_json::to_writer(&mut out, &analysis)?;
        writeln!(out)?;
    } else {
        report::write(&mut out, &analysis)?;
    }
    out.flush()?;
    Ok(if analysis.status == Status::Done { Exit::Done } else { Exit::Unsolved })
}

//! `nimlab prove`.

mod oracles;
mod walk;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use indicatif::{HumanBytes, HumanCount};
use nimlab::{Goal, Position};
use nimlab_check::{HEADER, Start};

use crate::exit::{Exit, complain};
use crate::lock;
use crate::runner::{Endurance, Resources, Runner};
use oracles::oracle;
use walk::{Stop, Walk, settled};

const AFTER_HELP: &str = "\
Examples:
  nimlab prove \"cram 5x7\" --out 5x7.proof
  nimlab prove \"cram 7x7\" --outcome-only --out 7x7.proof
  nimlab-check 7x7.proof

The index of the proof may take as much memory again as --memory gives the solver's tables.
Exit status: 0 if the proof is written, 2 after bad input, 3 if time or memory ran out.";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// One position of Cram, Chomp or a poset, such as "cram 3x5"
    #[arg(value_name = "POSITION", required = true)]
    position: Vec<String>,
    /// The file to write. It is replaced only by a complete proof
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Only prove who wins, which is much cheaper than the value
    #[arg(long)]
    outcome_only: bool,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    endurance: Endurance,
}

pub fn run(args: &Args) -> io::Result<Exit> {
    let (position, start) = match read(&args.position.join(" ")) {
        Ok(both) => both,
        Err(cause) => {
            complain(cause);
            return Ok(Exit::BadInput);
        }
    };
    let about = |error: io::Error| io::Error::other(format!("{}: {error}", args.out.display()));
    let draft = Draft::open(&args.out).map_err(about)?;
    let mut runner = Runner::enduring(&args.resources, &args.endurance)?;
    match write(args, &position, &start, &mut runner, &draft.file) {
        Ok((claim, steps)) => {
            let size = HumanBytes(draft.publish(&args.out).map_err(about)?);
            writeln!(io::stdout(), "{claim}\nSteps: {}. Size: {size}.", HumanCount(steps))?;
            Ok(Exit::Done)
        }
        Err(Stop::Failed(error)) => Err(about(error)),
        Err(Stop::Short(cause)) => {
            complain(format_args!("no proof was written: {cause}"));
            Ok(Exit::Unsolved)
        }
    }
}

/// The position as the solver and as the checker read it.
fn read(text: &str) -> Result<(Position, Start), String> {
    let position = text.parse::<Position>().map_err(|error| error.to_string())?;
    if position.parts().len() > 1 {
        return Err("a proof is about one position of Cram, Chomp or a poset, and not a sum".into());
    }
    Start::read(&position.to_string()).map(|start| (position, start))
}

/// Returns the claim and the number of steps.
fn write(
    args: &Args,
    position: &Position,
    start: &Start,
    runner: &mut Runner,
    file: &File,
) -> Result<(String, u64), Stop> {
    let goal = if args.outcome_only { Goal::OUTCOME } else { Goal::Value };
    let question = || oracle(position).ask(start.position, goal);
    runner.share_time_limit();
    let fact = settled(if position.gains_from_threads() {
        runner.run_with_help(&mut question(), |_| "solving".into(), question)
    } else {
        runner.run(&mut question(), |_| "solving".into())
    })?;
    let value = fact.value().map(|value| value.0);
    let claim = match value {
        Some(value) if !args.outcome_only => format!("{position} = {value}"),
        Some(0) => format!("{position} is P"),
        _ => format!("{position} is N"),
    };

    let mut out = BufWriter::new(file);
    writeln!(out, "{HEADER}\n{claim}")?;
    let bytes = args.resources.bytes();
    let mut walk = Walk::new(&*start.rules, oracle(position), runner, &mut out, bytes);
    let end = if args.outcome_only && value != Some(0) {
        format!("end {}", walk.refute(start.position, 0)?)
    } else {
        walk.value(start.position)?;
        "end".into()
    };
    let steps = walk.into_steps();
    writeln!(out, "{end}")?;
    out.flush()?;
    Ok((claim, steps))
}

/// The file beside the one asked for, in which the proof grows. It goes unless it is published.
struct Draft {
    path: PathBuf,
    file: File,
}

impl Draft {
    fn open(out: &Path) -> io::Result<Self> {
        // Renaming the draft would replace a device such as /dev/null, and fail on a folder.
        if out.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::other("it is not a file"));
        }
        let mut path = out.as_os_str().to_owned();
        path.push(".part");
        let file = File::options().write(true).create(true).truncate(false).open(&path)?;
        lock::claim(&file)?;
        file.set_len(0)?;
        Ok(Self { path: path.into(), file })
    }

    /// Returns its size.
    fn publish(self, out: &Path) -> io::Result<u64> {
        fs::rename(&self.path, out)?;
        Ok(self.file.metadata()?.len())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

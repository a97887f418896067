//! `nimlab sequence`: the values of a pattern, and their period.

use std::io::{self, BufWriter, Write};

use nimlab::{Sequence, SequenceReport};

use crate::exit::{self, Exit};
use crate::runner::{Resources, Runner};

#[derive(clap::Args)]
pub struct Args {
    /// Notation with holes such as {n}, {n+2} or {2n+1}
    pattern: String,
    /// How many values, from n = 0 on
    count: u32,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print no values, and stop once the period is proved
    #[arg(long)]
    period_only: bool,
    /// Use no stored results
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    resources: Resources,
}

pub fn run(args: &Args) -> io::Result<Exit> {
    let mut task = match Sequence::new(&args.pattern, args.count, args.period_only, !args.no_book) {
        Ok(task) => task,
        Err(error) => {
            exit::complain(error);
            return Ok(Exit::BadInput);
        }
    };
    let describe = |task: &Sequence| format!("n = {} of {}", task.progress().0, args.count);
    let (report, reason) = match Runner::new(&args.resources).run(&mut task, describe) {
        Some(Ok(report)) => (report, task.halt().map(|halt| halt.to_string())),
        Some(Err(halt)) => (task.so_far(), Some(halt.to_string())),
        None => (task.so_far(), Some(format!("time ran out at n = {}", task.progress().0))),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    match (args.json, args.period_only) {
        (true, true) => writeln!(out, "{{\"period\":{}}}", serde_json::to_string(&report.period)?)?,
        (true, false) => writeln!(out, "{}", serde_json::to_string(&report)?)?,
        (false, _) => write_table(&mut out, &report, args.period_only)?,
    }
    out.flush()?;
    Ok(reason.map_or(Exit::Done, |reason| {
        exit::complain(format!("the sequence is incomplete: {reason}"));
        Exit::Unsolved
    }))
}

fn write_table(out: &mut impl Write, report: &SequenceReport, period_only: bool) -> io::Result<()> {
    if !period_only {
        writeln!(out, "n\tgrundy")?;
        for (n, value) in report.values.iter().enumerate() {
            match value {
                Some(value) => writeln!(out, "{n}\t{}", value.0)?,
                None => writeln!(out, "{n}\t?")?,
            }
        }
        write!(out, "# ")?;
    }
    let Some(period) = report.period else { return writeln!(out, "No period so far.") };
    let standing = if period.proved { "proved" } else { "so far" };
    writeln!(out, "Period {} from n = {}: {standing}.", period.length, period.start)
}

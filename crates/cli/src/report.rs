//! An analysis in words.

use std::io::{self, Write};

use nimlab::{Analysis, Basis, MoveAnalysis, Outcome, Status};

/// What one result cost, and what made it.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Stats {
    pub version: &'static str,
    pub nodes: u64,
    pub seconds: f64,
}

/// A longer name of a move does not widen the column for the others.
const WIDEST_NAME: usize = 80;

/// The position and its verdict on one line, then one line for each move.
pub fn write(out: &mut impl Write, analysis: &Analysis, stats: Option<Stats>) -> io::Result<()> {
    write!(out, "{}: {}", analysis.position, verdict(analysis))?;
    if let Some(Stats { version, nodes, seconds }) = stats {
        write!(out, " [{nodes} nodes, {seconds:.3} s, nimlab {version}]")?;
    }
    writeln!(out)?;
    let moves = analysis.moves.as_deref().unwrap_or_default();
    let value = |option: &MoveAnalysis| option.grundy.map_or("?".into(), |value| value.to_string());
    let name_widths = moves.iter().map(|option| option.name.chars().count());
    let name_width = name_widths.filter(|&width| width <= WIDEST_NAME).max().unwrap_or(0);
    let value_width = moves.iter().map(|option| value(option).len()).max().unwrap_or(0);
    for option in moves {
        let result = match option.outcome {
            Some(Outcome::P) => "wins",
            Some(Outcome::N) => "loses",
            None => "?",
        };
        let (name, value, after) = (&option.name, value(option), &option.position);
        writeln!(out, "  {name:name_width$}  {result:5}  {value:>value_width$}  {after}")?;
    }
    Ok(())
}

/// What is proved so far, short enough for the progress line.
pub fn so_far(analysis: &Analysis) -> String {
    let moves = analysis.moves.as_ref().map_or(String::new(), |moves| {
        let decided = moves.iter().filter(|option| option.outcome.is_some()).count();
        format!(", {decided} of {} moves decided", moves.len())
    });
    format!("{}{moves}  {}", verdict(analysis), analysis.position)
}

fn verdict(analysis: &Analysis) -> String {
    let mut text = String::from(match analysis.outcome {
        Some(Outcome::N) => "N, the player to move wins",
        Some(Outcome::P) => "P, the player to move loses",
        None => "not known",
    });
    if let Some(value) = analysis.grundy {
        text += &format!("; value {value}");
    }
    text += match analysis.basis {
        Some(Basis::Theorem) => " (theorem)",
        Some(Basis::Book) => " (book)",
        Some(_) => " (search)",
        None => "",
    };
    text + match analysis.status {
        Status::OutOfTime => "; out of time",
        Status::OutOfMemory => "; out of memory",
        Status::TooLarge => "; too large to search",
        _ => "",
    }
}

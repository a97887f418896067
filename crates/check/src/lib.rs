//! Checks a proof of the value of a position of Cram, Chomp or a poset game.
//!
//! It shares nothing with the solver, and searches nothing: each step names the moves that prove it.
//! The manual's page on proofs gives the format, and proves each rule that is used here.

#![forbid(unsafe_code)]

mod chomp;
mod claim;
mod cram;
mod ledger;
mod no_mirror;
mod poset;
mod rules;

use std::io::{BufRead, Read};

pub use claim::{Start, Verdict};
pub use ledger::Ledger;
pub use rules::{Move, Part, Position, Rules};

/// The first line of every proof.
pub const HEADER: &str = "nimlab-proof 1";

/// No claim and no step needs a longer line.
const LONGEST_LINE: u64 = 1 << 20;

/// A failure is a sentence for the reader.
pub type Checked<T> = Result<T, String>;

/// The claim, if `proof` proves it. Otherwise the first line that fails, and why.
pub fn check(proof: impl BufRead) -> Checked<String> {
    let mut lines = Lines { source: proof, text: String::new(), number: 0 };
    check_lines(&mut lines).map_err(|cause| format!("line {}: {cause}", lines.number))
}

fn check_lines(lines: &mut Lines<impl BufRead>) -> Checked<String> {
    if lines.next()?.map(|line| line.trim_start_matches('\u{feff}')) != Some(HEADER) {
        return Err(format!("a proof that this program can check begins with \"{HEADER}\""));
    }
    let claim = lines.next()?.ok_or("the claim is missing")?.to_owned();
    let (position, verdict) = Verdict::split_off(&claim)?;
    let start = Start::read(position)?;
    let mut ledger = Ledger::new(&*start.rules);
    loop {
        let line = lines.next()?.ok_or("the file stops before the line \"end\"")?;
        let mut words = line.split_ascii_whitespace();
        match words.next() {
            Some("end") => break conclude(&mut ledger, start.position, verdict, words)?,
            first => check_step(&mut ledger, first.unwrap_or_default(), words)?,
        }
    }
    if lines.next()?.is_some() { Err("there is text after the end".into()) } else { Ok(claim) }
}

/// A step says that a position has a value, which is the least that none of its options has.
fn check_step<'a>(
    ledger: &mut Ledger,
    position: &str,
    mut words: impl Iterator<Item = &'a str>,
) -> Checked<()> {
    let rules = ledger.rules;
    let position = Position::from_str_radix(position, 16)
        .ok()
        .filter(|&position| rules.is_position(position))
        .ok_or("the step does not begin with a position of this game")?;
    let value = claim::number(words.next().ok_or("the step has no value")?)?;
    let (mut seen, mut has_move) = (Vec::new(), false);
    for (play, option) in rules.options(position) {
        let reason = words.next().ok_or_else(|| format!("the move {play} has no reason"))?;
        let known = refute(ledger, option, value, reason);
        seen.extend(known.map_err(|cause| format!("after the move {play}, {cause}"))?);
        has_move = true;
    }
    if words.next().is_some() {
        return Err("the step has more reasons than moves".into());
    }
    seen.sort_unstable();
    if has_move {
        if let Some(missing) = (0..value).find(|lower| seen.binary_search(lower).is_err()) {
            return Err(format!("no option is shown to have the value {missing}"));
        }
    } else if value != u32::from(rules.is_misere()) {
        return Err(format!("a position without moves does not have the value {value}"));
    }
    ledger.enter(position, value)
}

/// Checks a reason why `position` does not have `value`. Returns its value, if that is the reason.
fn refute(ledger: &mut Ledger, position: Position, value: u32, why: &str) -> Checked<Option<u32>> {
    if why == "=" {
        return match ledger.value(position) {
            Some(known) if known != value => Ok(Some(known)),
            Some(_) => Err(format!("the position has the value {value}")),
            None => Err("no earlier step gives the value of the position".into()),
        };
    }
    let reply = claim::number(why)?;
    let left = ledger.rules.play(position, reply);
    match ledger.value(left.ok_or_else(|| format!("the reply {reply} is not legal"))?) {
        Some(known) if known == value => Ok(None),
        _ => Err(format!("no earlier step shows that the reply {reply} leaves the value {value}")),
    }
}

/// Checks the claim by the steps, and for an N-position by the one reason after `end`.
fn conclude<'a>(
    ledger: &mut Ledger,
    position: Position,
    verdict: Verdict,
    reasons: impl Iterator<Item = &'a str>,
) -> Checked<()> {
    match (verdict, &reasons.collect::<Vec<_>>()[..]) {
        (Verdict::IsN, [reason]) => refute(ledger, position, 0, reason).map(drop),
        (Verdict::IsN, _) => Err("the claim of an N-position needs one reason".into()),
        (Verdict::Value(_), [_, ..]) => Err("the claim of a value takes no reason".into()),
        (Verdict::Value(value), []) => match ledger.value(position) {
            Some(known) if known == value => Ok(()),
            Some(known) => Err(format!("the steps prove the value {known}, and not the claim")),
            None => Err("no step gives the value of the claim's position".into()),
        },
    }
}

struct Lines<Source> {
    source: Source,
    text: String,
    number: u64,
}

impl<Source: BufRead> Lines<Source> {
    /// The next line that is not blank, without the space around it.
    fn next(&mut self) -> Checked<Option<&str>> {
        loop {
            self.text.clear();
            self.number += 1;
            let read = self.source.by_ref().take(LONGEST_LINE).read_line(&mut self.text);
            match read.map_err(|error| error.to_string())? as u64 {
                0 => return Ok(None),
                LONGEST_LINE => return Err(format!("it has {LONGEST_LINE} bytes or more")),
                _ if self.text.trim().is_empty() => {}
                _ => return Ok(Some(self.text.trim())),
            }
        }
    }
}

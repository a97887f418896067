//! The claim. Only the spelling that nimlab prints is read, so that it cannot mean two things.

use crate::{Checked, Position, Rules, chomp, cram, no_mirror, poset};

/// What a claim says of its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has this value. A P-position has the value 0.
    Value(u32),
    /// The player to move wins.
    IsN,
}

impl Verdict {
    /// The text of a claim's position, and what is said of it.
    pub(crate) fn split_off(claim: &str) -> Checked<(&str, Self)> {
        match (claim.rsplit_once(" = "), claim.rsplit_once(" is ")) {
            (Some((position, value)), _) => Ok((position, Self::Value(number(value)?))),
            (_, Some((position, "P"))) => Ok((position, Self::Value(0))),
            (_, Some((position, "N"))) => Ok((position, Self::IsN)),
            _ => Err("a claim ends with \"= VALUE\", \"is P\" or \"is N\"".into()),
        }
    }
}

/// The position of a claim, with the rules of its game.
pub struct Start {
    /// The rules.
    pub rules: Box<dyn Rules>,
    /// The position.
    pub position: Position,
}

impl Start {
    /// Reads a position in canonical notation.
    pub fn read(text: &str) -> Checked<Self> {
        let unruled = text.strip_prefix("misere ");
        let is_misere = unruled.is_some();
        match unruled.unwrap_or(text).split_once(' ') {
            Some(("chomp", rows)) if !is_misere => chomp::read(rows),
            Some(("poset", relations)) => poset::read(relations, is_misere),
            Some(("cram", board)) => match board.split_once(" no-mirror") {
                Some((board, ban)) => no_mirror::read(board, ban, is_misere),
                None => cram::read(board, is_misere),
            },
            _ => Err("a proof is about one position of Cram, Chomp or a poset".into()),
        }
    }
}

/// A number in plain decimal digits.
pub(crate) fn number(text: &str) -> Checked<u32> {
    let is_plain = text == "0" || !text.starts_with(['0', '+']);
    let number = text.parse().ok().filter(|_| is_plain);
    number.ok_or_else(|| format!("{:?} is not a number", text.chars().take(40).collect::<String>()))
}

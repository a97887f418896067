//! Poset games. A position has a bit for each element, in the order in which the claim names them.

use crate::rules::{low_bits, members, pieces};
use crate::{Checked, Move, Part, Position, Rules, Start};

struct Poset {
    /// For each element, itself and those above it.
    above: Vec<u128>,
    /// For each element, those that it is above or below.
    related: Vec<u128>,
    is_misere: bool,
}

/// Reads `a<b, a<c, d` or `empty`.
pub(crate) fn read(text: &str, is_misere: bool) -> Checked<Start> {
    let (mut names, mut above) = (Vec::new(), [0u128; 128]);
    for entry in text.split(", ").filter(|_| text != "empty") {
        let (low, high) = entry.split_once('<').unwrap_or((entry, entry));
        let (low, high) = (element(low, &mut names)?, element(high, &mut names)?);
        above[low] |= u128::from(entry.contains('<')) << high;
    }
    let all = 0..names.len();
    for middle in all.clone() {
        let beyond = above[middle];
        above.iter_mut().filter(|set| **set >> middle & 1 == 1).for_each(|set| *set |= beyond);
    }
    if all.clone().any(|one| above[one] >> one & 1 == 1) {
        return Err("the relations hold a cycle".into());
    }
    let below = |one| all.clone().fold(0, |set, other| set | (above[other] >> one & 1) << other);
    let related = all.clone().map(|one| above[one] | below(one)).collect();
    let above = all.map(|one| above[one] | 1 << one).collect();
    let position = low_bits(names.len() as u32);
    Ok(Start { rules: Box::new(Poset { above, related, is_misere }), position })
}

/// The number of an element, which is added if it is new.
fn element<'a>(name: &'a str, names: &mut Vec<&'a str>) -> Checked<usize> {
    if let Some(known) = names.iter().position(|&other| other == name) {
        return Ok(known);
    }
    if names.len() == 128 {
        return Err("a proof takes a poset of at most 128 elements".into());
    }
    let inside = |open, close| name.strip_prefix(open)?.strip_suffix(close);
    let is_word = |word: &str| word.chars().all(|sign| sign.is_alphanumeric() || sign == '_');
    let is_name = match inside('{', '}').or(inside('(', ')')) {
        Some(list) => list.split(',').all(is_word),
        None => is_word(name) && !["", "below", "empty"].contains(&name),
    };
    if !is_name {
        return Err(
            "in a proof, an element is named by a word or by a list of words in brackets".into()
        );
    }
    names.push(name);
    Ok(names.len() - 1)
}

impl Rules for Poset {
    fn is_misere(&self) -> bool {
        self.is_misere
    }

    fn is_position(&self, set: Position) -> bool {
        set & !low_bits(self.move_limit()) == 0
    }

    fn move_limit(&self) -> Move {
        self.above.len() as Move
    }

    fn play(&self, set: Position, play: Move) -> Option<Position> {
        let taken = self.above.get(play as usize)?;
        (set >> play & 1 == 1).then_some(set & !taken)
    }

    fn split(&self, set: Position, parts: &mut Vec<Part>) -> u32 {
        let part = |position| Part { position, key: [position, 0] };
        let around = |some| members(some).fold(0, |all, one| all | self.related[one as usize]);
        if self.is_misere {
            parts.push(part(set));
        } else {
            parts.extend(pieces(set, around).map(part));
        }
        0
    }
}

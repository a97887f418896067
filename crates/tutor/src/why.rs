//! The reasons for a whole position: its game's own, or those of a sum.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use nimlab::reasons::{Advice, Reasons, Term, advice_on, reasons_of};
use nimlab::{Message, Part, Position, Rule};

/// The arguments that apply to `position`.
pub fn reasons(position: &Position) -> Reasons {
    let (key, terms) = match position.parts() {
        [part] if !position.no_mirror() => return reasons_of(part, position.rule()),
        parts if adds(position) => ("why.parts", parts.iter().enumerate().map(term).collect()),
        _ => ("why.entangled", Vec::new()),
    };
    Reasons { sentences: vec![Message::new(key)], terms, ..Reasons::default() }
}

/// What each named strategy that decides the game says.
pub fn advice(position: &Position) -> Vec<Advice> {
    match position.parts() {
        [part] if adds(position) => advice_on(part),
        _ => Vec::new(),
    }
}

fn adds(position: &Position) -> bool {
    position.rule() == Rule::Normal && !position.no_mirror()
}

fn term((index, part): (usize, &Part)) -> Term {
    let name = Message::new("why.part").with("part", index + 1);
    Term { name, position: part.to_string(), spots: Vec::new(), kind: index, value: None }
}

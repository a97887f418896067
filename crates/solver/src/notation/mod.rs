//! Positions and moves as text.
//!
//! [`clean`] gives each symbol one spelling. This file then reads the rule and the sum, and hands
//! each game's text to its entry in the registry. The other files are what games read with.

mod clean;
mod error;
pub(crate) mod grid;
pub(crate) mod heaps;
mod keywords;
mod letters;
pub(crate) mod links;
mod moves;
pub(crate) mod names;
pub(crate) mod numbers;
mod pattern;
mod print;
mod span;
mod spelling;

use alloc::vec::Vec;
use core::str::FromStr;

use clean::Cleaned;
pub use error::NotationError;
pub(crate) use error::Parsed;
pub(crate) use keywords::begins_names;
#[cfg(feature = "lent-letters")]
pub use letters::lend_letters;
pub use moves::split_moves;
pub(crate) use moves::{cell, letters};
pub use pattern::Pattern;
pub(crate) use print::{numbers_length, text_length, write_numbers};
pub(crate) use span::{Span, is_name_char, is_space};
pub(crate) use spelling::closest;

use crate::position::restriction::{read_variant, split_at_variant};
use crate::{Part, Position, Rule, limits};

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Parsed<Self> {
        let cleaned = Cleaned::new(text)?;
        let mut text = cleaned.span().unbracketed();
        if text.is_empty() {
            return text.fail("empty", "No position was given. An example is \"nim 1,3,5,7\"");
        }
        let rule = if eat_misere(&mut text) { Rule::Misere } else { Rule::Normal };
        let (games, variant) = split_at_variant(text);
        let mut sum = Terms { rule, parts: Vec::new(), length: 0 };
        sum.read(games.unbracketed(), 0)?;
        let position = Self::unchecked(rule, sum.parts);
        if variant.is_empty() { Ok(position) } else { read_variant(position, variant) }
    }
}

fn eat_misere(text: &mut Span) -> bool {
    let found = ["misere", "misère", "misÈre", "misére"].iter().any(|word| text.eat_word(word));
    if found {
        text.take_while(|char| is_space(char) || matches!(char, ':' | '-' | ','));
    }
    found
}

/// Reads up to a `+` that no bracket encloses.
fn term<'a>(text: &mut Span<'a>) -> Span<'a> {
    let mut depth = 0usize;
    let goes_on = |char: &char| {
        match char {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > 0 || *char != '+'
    };
    text.take(text.chars().take_while(goes_on).count())
}

/// The parts of a sum that have been read.
struct Terms {
    rule: Rule,
    parts: Vec<Part>,
    /// A bound on their text.
    length: usize,
}

impl Terms {
    /// Reads all of `text`, which `depth` pairs of brackets enclose.
    fn read(&mut self, mut text: Span, depth: usize) -> Parsed<()> {
        const DEEPEST: usize = 16;
        loop {
            let game = term(&mut text).unbracketed();
            if game.is_empty() {
                return match (self.parts.is_empty(), text.is_empty()) {
                    (true, true) => keywords::missing(game),
                    (true, false) => game.fail("missing-game-before", "A game is missing before +"),
                    (false, _) => game.fail("missing-game-after", "A game is missing after +"),
                };
            }
            if term(&mut { game }).len() == game.len() {
                self.add(game)?;
            } else if depth < DEEPEST {
                self.read(game, depth + 1)?;
            } else {
                let cause = "These brackets are past the limit of {limit} within each other";
                return game.past_limit("too-deep", cause, DEEPEST);
            }
            if !text.eat("+") {
                return Ok(());
            }
        }
    }

    fn add(&mut self, game: Span) -> Parsed<()> {
        if self.parts.len() == limits::PARTS {
            let cause = "This sum is past the limit of {limit} parts";
            return game.past_limit("too-many-parts", cause, limits::PARTS);
        }
        let part = part(game, self.rule)?;
        self.length += part.longest_text();
        if self.length > limits::TEXT {
            let cause = "Written out, this is past the limit of {limit} characters";
            return game.past_limit("too-long-written-out", cause, limits::TEXT);
        }
        self.parts.push(part);
        Ok(())
    }
}

fn part(game: Span, rule: Rule) -> Parsed<Part> {
    let mut text = game;
    let found = keywords::read(&mut text);
    let has_names = found.is_some_and(|(entry, _)| entry.has_names);
    if let Some(place) = misplaced_misere(game).filter(|_| !has_names) {
        return place.fail(
            "misplaced-misere",
            "\"misere\" covers the whole position: write it once, at the very start",
        );
    }
    let Some((entry, keyword)) = found else { return keywords::unknown(game) };
    match entry.misere_refusal {
        Some([kind, cause]) if rule == Rule::Misere => game.fail(kind, cause),
        _ => (entry.read)(keyword, text.trim()),
    }
}

fn misplaced_misere(mut text: Span<'_>) -> Option<Span<'_>> {
    while !text.is_empty() {
        if eat_misere(&mut { text }) {
            return Some(text);
        }
        text.take(1);
    }
    None
}

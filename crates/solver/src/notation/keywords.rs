//! Which game of the registry a text begins with.

use alloc::string::String;
use alloc::vec::Vec;

use super::error::Parsed;
use super::span::{Span, is_name_char};
use super::spelling::closest;
use crate::games::GAMES;
use crate::rules::Entry;

/// A number may follow a keyword with no space, as in `chomp4x7`.
fn word<'a>(text: &mut Span<'a>) -> Span<'a> {
    text.take_while(|char| is_name_char(char) && !char.is_ascii_digit())
}

/// Reads a keyword or a shorthand.
pub(super) fn read(text: &mut Span) -> Option<(&'static Entry, &'static str)> {
    GAMES.iter().find_map(|&entry| {
        let mut rest = *text;
        let word = word(&mut rest);
        if let Some(keyword) = entry.keywords.iter().find(|keyword| { word }.eat_word(keyword)) {
            rest.skip_spaces();
            rest.eat(":");
            *text = rest;
            return Some((entry, *keyword));
        }
        Some((entry, *entry.shorthands.iter().find(|shorthand| text.eat(shorthand))?))
    })
}

/// Whether `text` begins with the keyword of a game in which the author chooses names.
pub(crate) fn begins_names(text: Span) -> bool {
    let begins = |entry: &&Entry| entry.has_names && { text }.eat_any(entry.keywords);
    GAMES.iter().any(begins)
}

fn all() -> Vec<&'static str> {
    GAMES.iter().flat_map(|entry| entry.keywords).copied().collect()
}

/// Every keyword but the last, with commas, and the last: a language joins them its own way.
fn listed() -> (String, &'static str) {
    let mut keywords = all();
    let last = keywords.pop().unwrap_or_default();
    let mut list = keywords.iter().fold(String::new(), |list, keyword| list + keyword + ", ");
    list.truncate(list.len().saturating_sub(2));
    (list, last)
}

pub(super) fn missing<T>(place: Span) -> Parsed<T> {
    let (games, last) = listed();
    let cause = "A game is missing: {games} or {last}";
    place.fail_with("missing-game", cause, &[("games", &games), ("last", &last)])
}

/// The error for a text that begins with no keyword.
pub(super) fn unknown<T>(game: Span) -> Parsed<T> {
    let word = word(&mut { game });
    let (games, last) = listed();
    if word.is_empty() {
        let wanted = "a game: {games} or {last}";
        return game.expected_with("expected-game", wanted, &[("games", &games), ("last", &last)]);
    }
    let written = word.excerpt();
    match closest(word, &all()).or(closest(word, &["misere"])) {
        Some(meant) => game.fail_with(
            "misspelt-game",
            "Unknown game \"{word}\". Did you mean \"{meant}\"?",
            &[("word", &written), ("meant", &meant)],
        ),
        None => game.fail_with(
            "unknown-game",
            "Unknown game \"{word}\". The games are {games} and {last}",
            &[("word", &written), ("games", &games), ("last", &last)],
        ),
    }
}

//! The games. Each is a folder that implements [`Rules`](crate::rules::Rules), and a line here.

pub(crate) mod chomp;
mod coins;
pub(crate) mod cram;
mod digraph;
mod grundy;
mod hackenbush;
pub(crate) mod nim;
mod octal;
pub(crate) mod poset;
mod subtraction;
mod wythoff;

use crate::rules::{Deck, Entry};

/// Each game that has examples, with those.
pub fn examples() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    let games = GAMES.iter().filter(|entry| !entry.examples.is_empty());
    games.map(|entry| (entry.keywords[0], entry.examples))
}

/// The decks of all games.
pub fn decks() -> impl Iterator<Item = &'static Deck> {
    GAMES.iter().flat_map(|entry| entry.decks)
}

/// The registry, in the order in which messages list the games.
#[rustfmt::skip]
pub(crate) static GAMES: &[&Entry] = &[
    &nim::ENTRY,
    &chomp::ENTRY,
    &cram::ENTRY,
    &poset::ENTRY,
    &subtraction::ENTRY,
    &octal::ENTRY,
    &octal::KAYLES,
    &grundy::ENTRY,
    &wythoff::ENTRY,
    &coins::ENTRY,
    &hackenbush::ENTRY,
    &digraph::ENTRY,
];

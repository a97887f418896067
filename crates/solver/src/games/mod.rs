//! The games. Each is a folder that implements [`Rules`](crate::rules::Rules), and a line here.

pub(crate) mod chomp;
pub(crate) mod cram;
pub(crate) mod nim;
pub(crate) mod poset;

use crate::rules::{Deck, Entry};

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
];

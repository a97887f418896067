//! Kayles, the octal game 0.77: a ball knocks down one skittle, or two that stand side by side.

use crate::picture::rows::Token;
use crate::rules::{Deck, Entry};
use crate::splitting::{Code, Kind, Splitting};

const CODE: Code = Code { takes: [0b110; 3], are_unequal: false };

const DECK: Deck =
    ("kayles", ["kayles [2-7],[1-5]", "kayles [5-9],[3-7]", "kayles [8-13],[5-9],[2-6]"]);

pub(crate) static ENTRY: Entry = Entry {
    examples: &["kayles 1,11", "kayles 7", "kayles 13", "kayles 3,5,8", "kayles 1000"],
    decks: &[DECK],
    ..Entry::new(&["kayles"], |_, text| Splitting::read(&KIND, CODE, u32::MAX, text))
};

const SKITTLE: Token = Token {
    layers: &[
        ("skittle", "c8 0 6 9 4 14s7 12 7 22q0 8-5 16h-12q-5-8-5-16c0-10 9-17 7-22s-4-14 4-14z"),
        ("match-head", "m-3.8 14h7.6l.4 3h-8.4zm-1.2 5h10l1.3 2.5h-12.6z"),
    ],
    small: &[("skittle", "c5 0 3 5 2 8s4 6 4 11q0 5-3 9h-6q-3-4-3-9c0-5 5-8 4-11s-3-8 2-8z")],
};

static KIND: Kind = Kind {
    entry: &ENTRY,
    write: |_, f| f.write_str("kayles"),
    caption: |_| None,
    token: &SKITTLE,
    // A skittle on its side, which has rolled away a little.
    trace: "m15 45c0 5-5 4-8 2s-7 5-13 5q-5 0-9-3v-8q4-3 9-3c6 0 10 7 13 5s8-3 8 2z",
    words: ["kayles.row", "kayles.take", "kayles.amount", "kayles.from"],
};

//! Octal games. The digit in place k says what taking k may leave: 1 nothing, 2 one heap, 4 two.

mod kayles;
mod notation;

pub(crate) use kayles::ENTRY as KAYLES;

use crate::Message;
use crate::picture::rows;
use crate::rules::{Deck, Entry};
use crate::splitting::Kind;

const DECK: Deck = (
    "octal",
    [
        "octal 0.[07|37|75|137|17] [4-10],[2-5]",
        "octal 0.[07|137|37|6] [6-12],[4-9]",
        "octal [0.137|0.07|0.16|4.3] [9-16],[6-12],[3-8]",
    ],
);

pub(crate) static ENTRY: Entry = Entry {
    shorthands: notation::BEGINNINGS,
    examples: &[
        "octal 0.07 12",
        "octal 0.137 11",
        "octal 0.6 7,10",
        "octal 4.3 5,8",
        "octal 0.16 1000000",
    ],
    decks: &[DECK],
    ..Entry::new(&["octal"], notation::read)
};

static KIND: Kind = Kind {
    entry: &ENTRY,
    write: |code, f| write!(f, "octal {}", notation::text(code)),
    caption: |code| Some(Message::new("octal.code").with("code", notation::text(code))),
    token: &rows::MATCH,
    trace: "m-3 2h6v50h-6z",
    words: ["nim.heap", "octal.take", "nim.amount", "octal.from"],
};

//! Grundy's game: a move splits a heap into two unequal heaps.

use crate::Part;
use crate::notation::{Parsed, Span};
use crate::picture::rows;
use crate::rules::{Deck, Entry};
use crate::splitting::{Code, Kind, LARGEST_HEAP, Splitting};

const DECK: Deck =
    ("grundy", ["grundy [5-11],[3-7]", "grundy [8-14],[5-10]", "grundy [9-16],[6-12],[3-8]"]);

pub(crate) static ENTRY: Entry = Entry {
    examples: &["grundy 11", "grundy 7", "grundy 8,13", "grundy 5,9,14", "grundy 1000"],
    decks: &[DECK],
    ..Entry::new(&["grundy"], read)
};

static KIND: Kind = Kind {
    entry: &ENTRY,
    write: |_, f| f.write_str("grundy"),
    caption: |_| None,
    token: &rows::MATCH,
    trace: "",
    words: ["nim.heap", "split.part", "nim.amount", "split.left"],
};

/// No period is known, so no heap is past the reach of the recurrence.
fn read(_: &str, mut text: Span) -> Parsed<Part> {
    // Cleaning has made the apostrophe of "Grundy's game" a quotation mark.
    text.eat("\"s");
    Splitting::read(&KIND, Code { takes: [0, 0, 1], are_unequal: true }, LARGEST_HEAP, text)
}

//! Pictures made of ones and zeros, which a list of numbers must not be mistaken for.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::error::Parsed;
use super::numbers::without_final_stop;
use super::span::Span;

/// Two or more rows of ones and zeros.
pub(crate) struct Grid<'a> {
    pub(crate) rows: Vec<Span<'a>>,
    /// Whether each row is written as one word, which can be read as a number too.
    pub(crate) is_packed: bool,
}

fn is_bit(char: char) -> bool {
    matches!(char, '0' | '1')
}

/// The cells of a row.
pub(crate) fn bits(row: Span) -> Vec<bool> {
    row.chars().filter(|&char| is_bit(char)).map(|char| char == '1').collect()
}

fn split(mut text: Span<'_>, ends_row: fn(char) -> bool) -> Vec<Span<'_>> {
    let mut rows = Vec::new();
    while !text.is_empty() {
        let row = text.take(text.chars().take_while(|&char| !ends_row(char)).count());
        rows.extend(row.chars().any(is_bit).then_some(row.trim()));
        text.take(1);
    }
    rows
}

impl<'a> Grid<'a> {
    /// The grid that all of `text` looks like, if any.
    pub(crate) fn find(text: Span<'a>) -> Option<Self> {
        let text = without_final_stop(text).unbracketed();
        if !text
            .chars()
            .all(|char| is_bit(char) || matches!(char, ' ' | '\n' | ',' | ';' | '/' | '[' | ']'))
        {
            return None;
        }
        let holds = |sign: char| text.chars().any(|char| char == sign);
        let words = split(text, |char| !is_bit(char));
        let width = words.iter().map(|word| word.len()).max()?;
        if width > 1 {
            // Commas on one line are how we print numbers, and `11 10` is far likelier two of them.
            let is_stacked = holds('\n') || holds('/') || (width > 2 && !holds(','));
            let is_full = |word: &Span| word.len() == width && word.chars().all(|bit| bit == '1');
            let is_grid = is_stacked && words.len() > 1 && words.iter().any(is_full);
            return is_grid.then_some(Self { rows: words, is_packed: true });
        }
        let rows = split(text, |char| matches!(char, '\n' | ';' | '/' | ']'));
        // A line that ends in a comma goes on in the next.
        let is_wrapped_list = rows.first()?.chars().next_back() == Some(',');
        let is_grid = (2..words.len()).contains(&rows.len()) && !is_wrapped_list;
        is_grid.then_some(Self { rows, is_packed: false })
    }

    /// The error that gives both readings, as lists of numbers.
    pub(crate) fn ambiguous<T>(&self) -> Parsed<T> {
        let counts = self.rows.iter().map(|&row| bits(row).into_iter().filter(|&bit| bit).count());
        let words = self.rows.iter().flat_map(|&row| split(row, |char| !is_bit(char)));
        self.rows[0].fail_with(
            "grid-or-numbers",
            "These ones and zeros are ambiguous: are they a picture, or numbers? Write {picture} or {numbers}",
            &[
                ("picture", &listed(&mut counts.map(|count| count.to_string()))),
                ("numbers", &listed(&mut words.map(Span::excerpt))),
            ],
        )
    }
}

/// The first items, with commas between them.
fn listed(items: &mut dyn Iterator<Item = String>) -> String {
    let list = items.take(12).reduce(|list, item| list + "," + &item).unwrap_or_default();
    list + if items.next().is_some() { ",…" } else { "" }
}

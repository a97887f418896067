//! Lists of heaps and moves such as `h2-3`, for every game that is played on heaps.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::Parsed;
use super::grid::Grid;
use super::moves::expect_sign;
use super::numbers::{self, Number, number};
use super::span::{Span, is_space};
use crate::{Play, limits};

pub(crate) fn size(number: Number) -> Parsed<u32> {
    bounded_size(number, u32::MAX)
}

fn bounded_size(number: Number, largest: u32) -> Parsed<u32> {
    if number.value > largest.into() {
        let cause = "This heap is past the limit of {limit} matches";
        return number.place.past_limit("heap-too-large", cause, largest as usize);
    }
    Ok(number.clamped())
}

/// Skips what a sentence puts between the parts of a game: any of `words` in their order, and
/// punctuation.
pub(crate) fn skip_words(text: &mut Span, words: &[&str]) {
    let is_filler = |char| is_space(char) || matches!(char, ',' | ';' | ':' | '=');
    for word in words {
        text.take_while(is_filler);
        text.eat_word(word);
    }
    text.take_while(is_filler);
}

/// What follows words such as "on heaps of".
pub(crate) fn after_lead_in(mut text: Span<'_>) -> Span<'_> {
    let words =
        ["game", "on", "with", "a", "heaps", "heap", "piles", "pile", "rows", "row", "of", "n"];
    skip_words(&mut text, &words);
    text
}

/// Reads all of `text` as the sizes of one to [`limits::HEAPS`] heaps.
pub(crate) fn sizes(text: Span) -> Parsed<Vec<u32>> {
    bounded_sizes(text, limits::HEAPS, u32::MAX)
}

/// The same for up to `most` heaps, none above `largest`.
pub(crate) fn bounded_sizes(text: Span, most: usize, largest: u32) -> Parsed<Vec<u32>> {
    // Lines of ones may be a drawing of matches.
    if let Some(grid) = Grid::find(text).filter(|_| text.chars().any(|char| char == '\n')) {
        return grid.ambiguous();
    }
    let numbers = numbers::list(text, "heap")?;
    let mut sizes = Vec::new();
    for &number in &numbers {
        sizes.push(bounded_size(number, largest)?);
    }
    let cause = "This game is past the limit of {limit} heaps";
    match numbers.get(most) {
        Some(extra) => extra.place.past_limit("too-many-heaps", cause, most),
        None => Ok(sizes),
    }
}

/// The name of a [`Play::Take`].
pub(crate) fn take_name(play: Play) -> Option<String> {
    let Play::Take { heap, count } = play else { return None };
    Some(format!("h{}-{count}", heap.saturating_add(1)))
}

/// Reads `h2-3` as the index of a heap that is not empty, and a number that the game has to check.
pub(crate) fn take<'a>(text: &mut Span<'a>, sizes: &[u32]) -> Parsed<(usize, Number<'a>)> {
    const EXAMPLE: &str = "a move such as h2-3, which takes 3 from heap 2";
    expect_sign(text, "h", "expected-take", EXAMPLE)?;
    let heap = number(text, "heap")?;
    expect_sign(text, "-", "expected-take", EXAMPLE)?;
    let count = number(text, "take")?;
    Ok((index(heap, sizes)?, count))
}

/// The index of the heap with this number, which is not empty.
pub(crate) fn index(heap: Number, sizes: &[u32]) -> Parsed<usize> {
    let index = heap.size().wrapping_sub(1);
    match sizes.get(index) {
        None => heap.place.fail_with(
            "no-such-heap",
            "The heaps are numbered from 1 to {last}",
            &[("last", &sizes.len())],
        ),
        Some(0) => heap.place.fail("empty-heap", "This heap is empty"),
        Some(_) => Ok(index),
    }
}

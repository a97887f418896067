//! What follows `wythoff`, and its moves.

use super::Wythoff;
use crate::notation::numbers::number;
use crate::notation::{Parsed, Span, heaps};
use crate::{Part, Play};

pub(super) fn read(_: &str, mut text: Span) -> Parsed<Part> {
    // Cleaning has made the apostrophe a quotation mark.
    text.eat("\"s");
    for word in ["", "game", "nim"] {
        text.eat_word(word);
        text.skip_spaces();
    }
    text.eat(":");
    match heaps::sizes(text)?[..] {
        [first, second] => Ok(Part::other(Wythoff([first, second]))),
        _ => text.trim().fail("not-two-heaps", "Wythoff's game has exactly two heaps, as in 3,5"),
    }
}

/// Reads `h1-2`, `h2-2` or `both-2`.
pub(super) fn take(text: &mut Span, game: Wythoff) -> Parsed<Play> {
    let (line, count) = if text.eat("both") {
        text.eat("-");
        (2, number(text, "take")?)
    } else {
        heaps::take(text, &game.0)?
    };
    let most = game.reach()[line];
    if (1..=most.into()).contains(&count.value) {
        return Ok(Play::Other([line as u32, count.clamped(), 0]));
    }
    let cause = "This move takes at least 1, and at most {most}";
    count.place.fail_with("count-out-of-reach", cause, &[("most", &most)])
}

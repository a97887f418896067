//! The words `no-mirror` and `no-mirror ban c4-d4`, after a position's games.

use core::fmt;

use super::Restriction;
use crate::games::cram::notation::domino;
use crate::notation::{Parsed, Span, begins_names, is_space, numbers};
use crate::{Part, Position};

fn eat_no_mirror(text: &mut Span) -> bool {
    ["no-mirror", "no mirror", "no\nmirror", "no-\nmirror", "no--mirror"]
        .iter()
        .any(|word| text.eat_word(word))
}

/// The text before `no-mirror`, and the text from there on.
pub(crate) fn split_at_variant(mut text: Span<'_>) -> (Span<'_>, Span<'_>) {
    let mut rest = text;
    let mut is_among_names = false;
    while !rest.is_empty() {
        let mut ahead = rest;
        ahead.eat("(");
        // `no` and `mirror` may be names.
        if (!is_among_names || { ahead }.eat("no-")) && eat_no_mirror(&mut ahead) {
            break;
        }
        is_among_names = begins_names(rest) || (is_among_names && rest.peek() != Some('+'));
        rest.take(1);
    }
    (text.take(text.len() - rest.len()), rest)
}

/// Applies `no-mirror` or `no-mirror ban c4-d4`.
pub(crate) fn read_variant(position: Position, variant: Span) -> Parsed<Position> {
    if position.parts().len() > 1 || variant.chars().any(|char| char == '+') {
        return variant.fail(
            "no-mirror-in-sum",
            "The no-mirror rule is refused inside a sum: it needs one whole board",
        );
    }
    let mut text = numbers::without_final_stop(variant).unbracketed();
    eat_no_mirror(&mut text);
    text.take_while(|char| is_space(char) || char == ',');
    let mut ban = None;
    if let [Part::Cram(board)] = position.parts()
        && text.eat_word("ban")
    {
        text.take_while(|char| is_space(char) || char == ':');
        ban = Some(domino(&mut text, board)?);
    }
    let Some(position) = position.with_no_mirror(ban) else {
        return variant.fail("no-mirror-not-cram", "The no-mirror rule is for Cram alone");
    };
    text.expect_end("expected-ban", "at most a ban, as in \"no-mirror ban c4-d4\"")?;
    Ok(position)
}

impl Restriction {
    /// The error for the banned move, whose name was written at `place`.
    pub(crate) fn refuse<T>(place: Span) -> Parsed<T> {
        place.fail(
            "banned-move",
            "The no-mirror rule bans this move: it mirrors the one just played",
        )
    }
}

impl fmt::Display for Restriction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.applies {
            f.write_str(" no-mirror")?;
        }
        self.ban.map_or(Ok(()), |ban| write!(f, " ban {ban}"))
    }
}

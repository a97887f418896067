//! The names of moves: `h2-3`, `c2`, `c4-d4` or an element's name, after `2:` in a sum.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::clean::Cleaned;
use super::error::{NotationError, Parsed};
use super::numbers::number;
use super::span::Span;
use crate::position::restriction::Restriction;
use crate::{Cell, Move, Position};

impl Position {
    /// The name of a legal move. It holds no space and no comma.
    ///
    /// | Game | Name | Meaning |
    /// |---|---|---|
    /// | Nim | `h2-3` | take 3 from the second heap |
    /// | Chomp | `c2` | bite the third square of the second row |
    /// | Cram | `c4-d4` | cover these two cells |
    /// | Poset | `b`, `{1;2}` | take this element; its commas are written as semicolons |
    /// | Sum | `2:c4-d4` | move in the second part |
    pub fn move_name(&self, step: Move) -> String {
        let name = self.parts().get(step.part).and_then(|part| part.rules().play_name(step.play));
        self.in_part(step.part, name.unwrap_or_else(|| String::from("?")))
    }

    /// The name in this position of the move that the part at index `part` calls `name`.
    pub(crate) fn in_part(&self, part: usize, name: String) -> String {
        if self.parts().len() == 1 { name } else { format!("{}:{name}", part.saturating_add(1)) }
    }

    /// The legal move of this name. The error's offset counts within `name`.
    pub fn parse_move(&self, name: &str) -> Result<Move, NotationError> {
        let cleaned = Cleaned::new(name)?;
        let mut text = cleaned.span();
        let part = part_prefix(&mut text, self.parts().len())?;
        let place = text;
        let play = self.parts()[part].rules().read_play(&mut text)?;
        text.expect_end("expected-one-move", "one move and no more")?;
        if self.restriction().banned() == Some(play) {
            return Restriction::refuse(place);
        }
        Ok(Move { part, play })
    }
}

/// The names in a list of moves, which spaces, commas or semicolons separate outside brackets.
///
/// ```
/// assert_eq!(nimlab::split_moves("a1-a2, b1-b2 {1, 2}"), ["a1-a2", "b1-b2", "{1, 2}"]);
/// ```
pub fn split_moves(list: &str) -> Vec<&str> {
    let mut depth = 0usize;
    let is_separator = |char: char| {
        match char {
            '{' | '(' => depth += 1,
            '}' | ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && (char.is_whitespace() || char == ',' || char == ';')
    };
    list.split(is_separator).filter(|name| !name.is_empty()).collect()
}

fn part_prefix(text: &mut Span, parts: usize) -> Parsed<usize> {
    if !text.chars().any(|char| char == ':') {
        let cause = "A move in a sum begins with the number of its part, as in 2:c4-d4";
        return if parts == 1 { Ok(0) } else { text.fail("missing-part", cause) };
    }
    let part = number(text, "part")?;
    expect_sign(text, ":", "expected-colon", "a colon after the part")?;
    if !(1..=parts).contains(&part.size()) {
        let cause = "The parts are numbered from 1 to {last}";
        return part.place.fail_with("no-such-part", cause, &[("last", &parts)]);
    }
    Ok(part.size() - 1)
}

/// Reads `sign` and the spaces around it, or fails as [`Span::expected`] does.
pub(super) fn expect_sign(
    text: &mut Span,
    sign: &str,
    kind: &'static str,
    wanted: &str,
) -> Parsed<()> {
    text.skip_spaces();
    if !text.eat(sign) {
        return text.expected(kind, wanted);
    }
    // Two hyphens are how TeX and Markdown write a dash.
    text.eat("-");
    text.skip_spaces();
    Ok(())
}

pub(crate) fn letters<'a>(text: &mut Span<'a>) -> Span<'a> {
    text.take_while(|char| char.is_ascii_alphabetic())
}

/// The cell in the column of these letters and the row of these digits.
pub(crate) fn cell(letters: Span, digits: Span) -> Option<Cell> {
    // Nothing within the limits has longer coordinates, and these cannot overflow.
    if letters.len() > 6 || digits.len() > 9 || digits.peek() == Some('0') {
        return None;
    }
    let column = letters.chars().fold(0, |sum, letter| 26 * sum + (letter as usize & 31));
    let row = digits.chars().fold(0, |sum, digit| 10 * sum + (digit as usize & 15));
    Some(Cell { row: row.checked_sub(1)?, column: column.checked_sub(1)? })
}

//! Canonical text. Whatever is printed here parses back to the same position.

use core::fmt::{self, Display, Formatter, Write};

use crate::rules::Rules;
use crate::{Part, Position, Rule, limits};

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut before = if self.rule() == Rule::Misere { "misere " } else { "" };
        for part in self.parts() {
            write!(f, "{before}{part}")?;
            before = " + ";
        }
        self.restriction().fmt(f)
    }
}

impl Position {
    /// A bound, in UTF-16 units, on the text of this position and of all that follow it.
    pub(crate) fn longest_text(&self) -> usize {
        self.parts().iter().map(Part::longest_text).fold(0, usize::saturating_add)
    }
}

impl Display for Part {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.rules().write(f)
    }
}

impl Display for dyn Rules {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write(f)
    }
}

impl Part {
    /// A bound, in UTF-16 units, on its text now and after any moves.
    pub(crate) fn longest_text(&self) -> usize {
        /// Enough for the keywords around a part, a ban, and a size such as `1x30000`.
        const WORDS: usize = 48;
        WORDS + self.rules().longest_text()
    }
}

/// Writes `before`, then the numbers with commas between them.
pub(crate) fn write_numbers(
    f: &mut Formatter<'_>,
    mut before: &str,
    numbers: &[u32],
) -> fmt::Result {
    for number in numbers {
        write!(f, "{before}{number}")?;
        before = ",";
    }
    Ok(())
}

/// The length of such a list.
pub(crate) fn numbers_length(numbers: &[u32]) -> usize {
    numbers.iter().map(|number| number.checked_ilog10().unwrap_or(0) as usize + 2).sum()
}

/// The length of the canonical text of `game` in UTF-16 units, or some length past the limit.
pub(crate) fn text_length(game: &dyn Rules) -> usize {
    let mut length = Utf16Length(0);
    write!(length, "{game}").map_or(usize::MAX / 4, |()| length.0)
}

/// Counts what is written to it, and gives up once that is past the limit.
struct Utf16Length(usize);

impl Write for Utf16Length {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.chars().map(char::len_utf16).sum::<usize>();
        if self.0 > limits::TEXT { Err(fmt::Error) } else { Ok(()) }
    }
}

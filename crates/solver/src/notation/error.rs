//! What is wrong with a text, and where.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

/// Text that names no position or no legal move, or that is past the [`limits`](crate::limits).
///
/// ```
/// let error = "cram ..?/...".parse::<nimlab::Position>().unwrap_err();
/// assert_eq!((error.kind(), error.offset()), ("expected-cell", 7));
/// assert!(error.values().any(|value| value == ("found", "?")));
/// assert!(error.message().contains('?'));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct NotationError(Box<Fault>);

/// It is boxed so that every step of the reader passes on one word and not eight.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    kind: &'static str,
    values: Vec<(&'static str, String)>,
    message: String,
    offset: usize,
}

/// What fills the holes of a message, by the holes' names.
pub(crate) type Values<'a> = &'a [(&'static str, &'a dyn Display)];

impl NotationError {
    /// The cause and the place, as an English sentence for whoever wrote the text.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Where the fault begins, in UTF-16 units of the text as it was given.
    pub fn offset(&self) -> usize {
        self.0.offset
    }

    /// A word for the cause, such as `"unknown-game"`, that later releases keep.
    pub fn kind(&self) -> &'static str {
        self.0.kind
    }

    /// The names and values that, with the kind, say all that the message does.
    pub fn values(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.values.iter().map(|(name, value)| (*name, value.as_str()))
    }

    /// The same fault, at its place in another text.
    pub(super) fn moved_to(mut self, offset: usize) -> Self {
        let cause =
            self.0.message.trim_end_matches(|char: char| char == ')' || char.is_ascii_digit());
        (self.0.message, self.0.offset) = (format!("{cause}{})", offset + 1), offset);
        self
    }

    /// `cause` has a `{name}` where a value goes. Other braces are text.
    pub(super) fn new(offset: usize, kind: &'static str, cause: &str, values: Values) -> Self {
        let values: Vec<_> =
            values.iter().map(|(name, value)| (*name, value.to_string())).collect();
        let (mut filled, mut rest) = (String::new(), cause);
        while let Some(char) = rest.chars().next() {
            let hole = values.iter().find_map(|(name, value)| {
                Some((value, rest.strip_prefix('{')?.strip_prefix(name)?.strip_prefix('}')?))
            });
            match hole {
                Some((value, after)) => (filled, rest) = (filled + value, after),
                None => {
                    filled.push(char);
                    rest = &rest[char.len_utf8()..];
                }
            }
        }
        let message = format!("{filled} (at character {})", offset + 1);
        Self(Box::new(Fault { kind, values, message, offset }))
    }
}

pub(crate) type Parsed<T> = Result<T, NotationError>;

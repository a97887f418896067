//! One position as it was given, or what is wrong with it.

use std::fmt::Display;

use nimlab::{NotationError, Position, limits};
use serde::Serialize;

use crate::exit::complain;

pub struct Entry {
    /// The number of its first line, or of its argument.
    pub number: usize,
    pub text: String,
    pub position: Result<Position, Fault>,
}

#[derive(Serialize)]
pub struct Fault {
    /// A stable word for the cause.
    pub kind: &'static str,
    pub message: String,
    /// In UTF-16 units of the entry's text.
    pub offset: Option<usize>,
}

impl Fault {
    pub fn new(kind: &'static str, message: impl Display) -> Self {
        Self { kind, message: message.to_string(), offset: None }
    }
}

impl From<NotationError> for Fault {
    fn from(error: NotationError) -> Self {
        Self { offset: Some(error.offset()), ..Self::new(error.kind(), error) }
    }
}

/// Refuses text of which something was lost in reading.
pub fn check_length(text: &str) -> Result<(), Fault> {
    if text.encode_utf16().count() > limits::TEXT {
        let message = format!("The text is past the limit of {} characters", limits::TEXT);
        return Err(Fault::new("too-long", message));
    }
    Ok(())
}

pub fn check_encoding(text: &str) -> Result<(), Fault> {
    if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        let message = "This is neither UTF-8 nor UTF-16 with a byte-order mark. Save it as UTF-8";
        return Err(Fault::new("encoding", message));
    }
    Ok(())
}

/// Says how a line was read, where its writer may have meant something else.
pub fn notice(line: usize, message: impl Display) {
    complain(format_args!("line {line}: notice: {message}"));
}

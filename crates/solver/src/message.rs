//! Words as data: the key of a sentence in the pages' catalogue, and the values for its holes.

use alloc::string::String;
use alloc::vec::Vec;

/// A sentence that the pages put in the reader's language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Message {
    /// The section and the entry, as in `nim.take`.
    pub key: &'static str,
    /// What fills each hole. The one named `count` chooses the plural form.
    pub values: Vec<(&'static str, Value)>,
}

/// What fills a hole, or stands alone in a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
pub enum Value {
    /// It is written as the language writes numbers.
    Number(u32),
    /// Notation, which is never translated.
    Text(String),
    /// They are written as the language writes a list.
    Numbers(Vec<u32>),
}

impl Message {
    /// The sentence `key`, with no hole filled yet.
    pub fn new(key: &'static str) -> Self {
        Self { key, values: Vec::new() }
    }

    /// Fills one hole.
    #[must_use]
    pub fn with(mut self, hole: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((hole, value.into()));
        self
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(u32::MAX))
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Vec<u32>> for Value {
    fn from(numbers: Vec<u32>) -> Self {
        Self::Numbers(numbers)
    }
}

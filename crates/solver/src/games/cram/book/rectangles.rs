//! What has been proved about empty boards.
//!
//! After the version, each board is three bytes: its short side, its long side, and its value, or
//! 255 if all that is known is that the first player wins.

use alloc::vec::Vec;

use super::{BookError, VERSION, contents};
use crate::{Board, Fact, Nimber};

const NOT_ZERO: u8 = u8::MAX;

/// Facts about empty boards under one rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rectangles(Vec<[u8; 3]>);

impl Rectangles {
    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        let (entries, rest) = contents(bytes)?.as_chunks();
        let sound =
            entries.iter().take_while(|[short, long, _]| (1..=*long).contains(short)).count();
        if sound < entries.len() || !rest.is_empty() {
            return Err(BookError { offset: 1 + 3 * sound });
        }
        Ok(Self(entries.to_vec()))
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        [&[VERSION], self.0.as_flattened()].concat()
    }

    /// The short side, the long side and the fact for each board.
    pub fn entries(&self) -> impl Iterator<Item = (usize, usize, Fact)> {
        self.0.iter().map(|&[short, long, value]| {
            let fact = if value == NOT_ZERO {
                Fact::IsNot(Nimber::ZERO)
            } else {
                Fact::Value(Nimber(value.into()))
            };
            (short.into(), long.into(), fact)
        })
    }

    /// The stored fact about `board`.
    pub fn about(&self, board: &Board) -> Option<Fact> {
        let sides = (board.rows().min(board.columns()), board.rows().max(board.columns()));
        let (.., fact) = self.entries().find(|&(short, long, _)| (short, long) == sides)?;
        board.is_rectangle().then_some(fact)
    }

    /// Stores the value of a board or, with `None`, that it is not 0.
    pub fn set(&mut self, short: u8, long: u8, value: Option<u8>) {
        self.0.retain(|entry| entry[..2] != [short, long]);
        self.0.push([short, long, value.unwrap_or(NOT_ZERO)]);
        self.0.sort_unstable();
    }
}

//! Places on a board, and what pointing at one means.

use super::Point;
use crate::{Message, Play};

/// One piece, or a run of pieces along a row. Each game says what its rows and columns are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Spot {
    /// Which part of a sum. A game leaves it at 0.
    pub part: usize,
    /// From 0.
    pub row: usize,
    /// From 0.
    pub column: usize,
    /// How many pieces the run has.
    pub length: usize,
}

impl Spot {
    /// A single piece.
    pub fn new(row: usize, column: usize) -> Self {
        Self::run(row, column, 1)
    }

    /// `length` pieces of a row, from `column` on.
    pub fn run(row: usize, column: usize, length: usize) -> Self {
        Self { part: 0, row, column, length }
    }
}

/// One thing that pointing at a piece can mean.
#[derive(Debug)]
pub struct Target {
    /// Of several on one piece, a pointer takes the one towards whose side it lies: a step of -1,
    /// 0 or 1 each way on the screen. The space bar goes through them in order.
    pub side: Point,
    /// What choosing it does.
    pub meaning: Meaning,
}

/// What choosing a [`Target`] does.
#[derive(Debug)]
pub enum Meaning {
    /// Plays this move, unless a rule of the whole position bars it.
    Play(Play),
    /// Picks the piece, and asks for another. Picking it again puts it back.
    Pick {
        /// What to do next.
        prompt: Message,
        /// The move that the picks already make, if the reader may stop here.
        play: Option<Play>,
    },
    /// Picks the piece, and asks for a number. That comes as the next pick, in its `column`.
    Amount {
        /// The label of the field.
        prompt: Message,
        /// The largest number to accept. The least is 1.
        most: u32,
    },
    /// Nothing, for this reason.
    Refusal(Message),
}

impl From<Meaning> for Target {
    fn from(meaning: Meaning) -> Self {
        Self { side: Point::default(), meaning }
    }
}

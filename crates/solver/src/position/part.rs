//! One game of a sum, and the moves in it.

use alloc::boxed::Box;

use super::OtherGame;
use crate::rules::Rules;
use crate::{Bar, Board, Cell, Domino, Heaps, Order};

/// One of the games that are played side by side in a [`Position`](crate::Position).
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Part {
    /// Heaps of matches.
    Nim(Heaps),
    /// A chocolate bar.
    Chomp(Bar),
    /// A board for dominoes.
    Cram(Board),
    /// A partial order.
    Poset(Order),
    /// Any other game that the notation knows. [`Part::game`] says which.
    Other(OtherGame),
}

/// A move within one [`Part`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Play {
    /// Nim, and games like it: take matches from one heap.
    Take {
        /// The index of the heap.
        heap: usize,
        /// How many matches are taken.
        count: u32,
    },
    /// Chomp: eat this square, with everything above it and to its right.
    Bite(Cell),
    /// Cram: lay this domino.
    Place(Domino),
    /// A poset: take the element at this index, with everything above it.
    Remove(usize),
    /// Any other move, in numbers whose meaning is its game's own and may change in any release.
    Other([u32; 3]),
}

impl Part {
    /// The one place that tells the variants apart.
    pub(crate) fn rules(&self) -> &dyn Rules {
        match self {
            Self::Nim(heaps) => heaps,
            Self::Chomp(bar) => bar,
            Self::Cram(board) => board,
            Self::Poset(order) => order,
            Self::Other(game) => game.rules(),
        }
    }

    /// The name of its game, such as `"nim"`, which is also a keyword of the notation.
    pub fn game(&self) -> &'static str {
        self.rules().entry().keywords[0]
    }

    /// Every legal move, in ascending order. They are made as they are asked for.
    pub fn plays(&self) -> Box<dyn Iterator<Item = Play> + '_> {
        Box::new(self.rules().plays())
    }

    /// The number of legal moves.
    pub fn play_count(&self) -> u64 {
        self.rules().play_count()
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.rules().plays().next().is_none()
    }

    /// What is left after `play`, if it is legal.
    pub fn play(&self, play: Play) -> Option<Self> {
        self.rules().play(play)
    }
}

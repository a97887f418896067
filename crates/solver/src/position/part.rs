//! One game of a sum, and the moves in it.

use alloc::boxed::Box;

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
}

/// A move within one [`Part`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Play {
    /// Nim: take matches from one heap.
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
}

impl Part {
    /// Every legal move, in ascending order. They are made as they are asked for.
    pub fn plays(&self) -> Box<dyn Iterator<Item = Play> + '_> {
        match self {
            Self::Nim(heaps) => {
                Box::new(heaps.sizes().iter().enumerate().flat_map(|(heap, &size)| {
                    (0..size).map(move |less| Play::Take { heap, count: less + 1 })
                }))
            }
            Self::Chomp(bar) => Box::new(bar.bites().map(Play::Bite)),
            Self::Cram(board) => Box::new(board.dominoes().map(Play::Place)),
            Self::Poset(order) => Box::new((0..order.len()).map(Play::Remove)),
        }
    }

    /// The number of legal moves.
    pub fn play_count(&self) -> u64 {
        match self {
            Self::Nim(heaps) => heaps.total(),
            Self::Chomp(bar) => bar.square_count() as u64 - 1,
            Self::Cram(_) | Self::Poset(_) => self.plays().count() as u64,
        }
    }

    /// The move at `index` of [`plays`](Self::plays), found without counting through a heap.
    pub(crate) fn nth_play(&self, mut index: u64) -> Option<Play> {
        let Self::Nim(heaps) = self else {
            return self.plays().nth(usize::try_from(index).ok()?);
        };
        for (heap, &size) in heaps.sizes().iter().enumerate() {
            match index.checked_sub(u64::from(size)) {
                Some(rest) => index = rest,
                None => return Some(Play::Take { heap, count: index as u32 + 1 }),
            }
        }
        None
    }

    pub(crate) fn allows(&self, play: Play) -> bool {
        match (self, play) {
            (Self::Nim(heaps), Play::Take { heap, count }) => heaps.allows(heap, count),
            (Self::Chomp(bar), Play::Bite(square)) => bar.allows(square),
            (Self::Cram(board), Play::Place(domino)) => board.allows(domino),
            (Self::Poset(order), Play::Remove(element)) => element < order.len(),
            _ => false,
        }
    }

    /// What is left after `play`, if it is legal.
    pub fn play(&self, play: Play) -> Option<Self> {
        match (self, play) {
            (Self::Nim(heaps), Play::Take { heap, count }) => {
                heaps.take(heap, count).map(Self::Nim)
            }
            (Self::Chomp(bar), Play::Bite(square)) => bar.bite(square).map(Self::Chomp),
            (Self::Cram(board), Play::Place(domino)) => board.place(domino).map(Self::Cram),
            (Self::Poset(order), Play::Remove(element)) => order.remove(element).map(Self::Poset),
            _ => None,
        }
    }
}

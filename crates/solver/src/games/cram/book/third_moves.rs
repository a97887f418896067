//! Who wins after any three moves on the standard 7x7 board, which labels every third move.
//!
//! Up to symmetry, a position is the least image of its covered cells. After the version, the file
//! has a bit for each in ascending order, lowest bit first, which is set if the position is N.
//! A file that is cut short says nothing about the rest.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;

use super::standard::{SIDE, bit, bits, covered, least_image};
use super::{BookError, Standard, VERSION, contents};
use crate::games::cram::grid::Grid;
use crate::{Board, Fact, Nimber};

/// The outcomes of the positions with three dominoes.
#[derive(Default)]
pub struct ThirdMoves {
    /// The file, without its version.
    outcomes: Vec<u8>,
    /// Listed when first needed, which takes some milliseconds.
    classes: Vec<u64>,
}

impl ThirdMoves {
    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        Ok(Self { outcomes: contents(bytes)?.to_vec(), classes: Vec::new() })
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        [&[VERSION], &self.outcomes[..]].concat()
    }

    /// One board for each position, in the order of the file.
    pub fn boards() -> Vec<Board> {
        let board = |cells: u64| Board::from_fn(SIDE, SIDE, |cell| cells & bit(cell) == 0);
        classes().into_iter().filter_map(board).collect()
    }

    /// Adds the outcomes of the next eight boards, or of the last few.
    pub fn push(&mut self, are_n: &[bool]) {
        self.outcomes.push(are_n.iter().rev().fold(0, |byte, &is_n| byte << 1 | u8::from(is_n)));
    }

    /// The stored fact about `board`.
    pub fn about(&mut self, board: &Board) -> Option<Fact> {
        let cells = covered(board).filter(|cells| cells.count_ones() == 6)?;
        if self.classes.is_empty() {
            self.classes = classes();
        }
        let number = self.classes.binary_search(&least_image(cells, &Grid::new(8))).ok()?;
        let is_n = self.outcomes.get(number / 8)? >> (number % 8) & 1 == 1;
        Some(if is_n { Fact::IsNot(Nimber::ZERO) } else { Fact::Value(Nimber::ZERO) })
    }
}

fn classes() -> Vec<u64> {
    let dominoes: Vec<u64> = Standard::board().dominoes().map(bits).collect();
    let (grid, mut found) = (Grid::new(8), BinaryHeap::new());
    for (second, &one) in dominoes.iter().enumerate() {
        for (third, &other) in dominoes[..second].iter().enumerate() {
            for &last in &dominoes[..third] {
                let cells = one | other | last;
                if cells.count_ones() == 6 && least_image(cells, &grid) == cells {
                    found.push(cells);
                }
            }
        }
    }
    let mut classes = found.into_sorted_vec();
    // Dominoes that lie side by side cover the same cells in more than one way.
    classes.dedup();
    classes
}

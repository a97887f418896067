//! A board's cells as the tokens of a packed search.

use alloc::vec::Vec;

use crate::solving::misere::Pieces;
use crate::solving::tokens::{Token, Tokens, first_bits};
use crate::{Board, Cell};

impl Tokens {
    /// Adds these cells of one board, if there is room.
    pub(super) fn add_cells(&mut self, cells: &[Cell]) -> Option<()> {
        let first = self.room_for(cells.len())?;
        for (token, cell) in (first..).zip(cells) {
            let touches = |other: &Cell| {
                cell.row.abs_diff(other.row) + cell.column.abs_diff(other.column) == 1
            };
            let links =
                cells.iter().rev().fold(0, |set, other| set << 1 | u128::from(touches(other)))
                    << first;
            let partners = links & !first_bits(token);
            self.push(Token { links, above: 1 << token, partners, later_equals: 0 });
        }
        Some(())
    }
}

/// Adds each region of `board` to a misère sum.
pub(super) fn add_pieces(board: &Board, pieces: &mut Pieces) {
    for region in board.regions() {
        let cells: Vec<Cell> = region.board.free_cells().collect();
        pieces.add_tokens(cells.len(), &|tokens| tokens.add_cells(&cells));
    }
}

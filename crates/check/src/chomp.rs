//! Chomp. A position is the outline of its rows, from the one furthest from the poison to the
//! poison's own, lowest bit first: a 0 for each square by which a row is longer, and then a 1.

use crate::claim::number;
use crate::rules::low_bits;
use crate::{Checked, Move, Part, Position, Rules, Start};

struct Chomp {
    /// The rows and columns of the claim's bar together.
    length: u32,
}

/// Reads `4x7` or `5,3,2`.
pub(crate) fn read(text: &str) -> Checked<Start> {
    let rows: Vec<u32> = match text.split_once('x') {
        Some((rows, columns)) => vec![number(columns)?; number(rows)?.min(128) as usize],
        None => text.split(',').map(number).collect::<Checked<_>>()?,
    };
    if !rows.is_sorted_by(|low, high| low >= high) || rows.last().is_none_or(|&top| top == 0) {
        return Err("the rows must be listed longest first, and none may be empty".into());
    }
    let length = rows[0].saturating_add(rows.len() as u32);
    if length > 128 {
        return Err("a proof takes a bar of at most 128 rows and columns together".into());
    }
    let position = rows.iter().rev().zip(0..).map(|(row, above)| 1 << (row + above)).sum();
    Ok(Start { rules: Box::new(Chomp { length }), position })
}

impl Rules for Chomp {
    /// The poisoned square is not a move, so whoever is left with it has none.
    fn is_misere(&self) -> bool {
        false
    }

    fn is_position(&self, outline: Position) -> bool {
        outline != 0 && outline & 1 == 0 && outline.ilog2() < self.length
    }

    fn move_limit(&self) -> Move {
        self.length * self.length
    }

    /// A square is where a column, which is a 0, meets a row, which is a later 1.
    fn play(&self, outline: Position, play: Move) -> Option<Position> {
        let (column, row) = (play / self.length, play % self.length);
        let is_square = column < row && outline >> column & 1 == 0 && outline >> row & 1 == 1;
        if !is_square || (column, row) == (0, outline.ilog2()) {
            return None;
        }
        let bitten = low_bits(row + 1) & !low_bits(column);
        let left = outline & !bitten | low_bits((outline & bitten).count_ones()) << column;
        Some(left >> left.trailing_ones())
    }

    fn split(&self, outline: Position, parts: &mut Vec<Part>) -> u32 {
        let transposed = (!outline).reverse_bits() >> outline.leading_zeros();
        parts.push(Part { position: outline, key: [outline.min(transposed), 0] });
        0
    }
}

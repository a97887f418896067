//! Coordinates on a bar or a board.

use core::fmt::{self, Write};

/// A square of a Chomp bar or a cell of a Cram board, counted from 0 at the bottom left.
///
/// It prints as column letters and a row number: `a1` is the corner, and `aa1` follows `z1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The number of rows below it.
    pub row: usize,
    /// The number of columns to its left.
    pub column: usize,
}

impl Cell {
    /// The four cells that share an edge with it. Those past an edge wrap round, far off any board.
    pub(crate) fn neighbours(self) -> [Self; 4] {
        [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(up, right)| Self {
            row: self.row.wrapping_add_signed(up),
            column: self.column.wrapping_add_signed(right),
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_column(f, self.column)?;
        write!(f, "{}", self.row.saturating_add(1))
    }
}

fn write_column(f: &mut fmt::Formatter<'_>, column: usize) -> fmt::Result {
    if column >= 26 {
        write_column(f, column / 26 - 1)?;
    }
    f.write_char(char::from(b'a' + (column % 26) as u8))
}

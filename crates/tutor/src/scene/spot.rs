//! Places on a drawn board, and their relation to moves.

use alloc::vec;
use alloc::vec::Vec;

use nimlab::{Board, Cell, Domino, Move, Part, Play, Position};
use serde::Serialize;
use tsify::Tsify;

/// One piece of a position, or a run of pieces along a row. All counts start at 0.
///
/// | Game | `row` | `column` |
/// |---|---|---|
/// | Nim | heap | match |
/// | Chomp | from the poison | from the poison |
/// | Cram | from the top | from the left |
/// | Poset | 0 | element |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Spot {
    /// Which part of a sum.
    pub part: usize,
    /// See the table.
    pub row: usize,
    /// See the table.
    pub column: usize,
    /// How many pieces the run has. The pages may leave out a 1.
    #[tsify(optional)]
    pub length: usize,
}

impl Spot {
    /// A single piece.
    pub fn new(part: usize, row: usize, column: usize) -> Self {
        Self { part, row, column, length: 1 }
    }

    /// A cell of a Cram board, whose own rows count from the bottom.
    pub fn of_cell(part: usize, board: &Board, cell: Cell) -> Self {
        Self::new(part, board.rows() - 1 - cell.row, cell.column)
    }

    fn cell_on(self, board: &Board) -> Option<Cell> {
        Some(Cell { row: (board.rows() - 1).checked_sub(self.row)?, column: self.column })
    }
}

/// What a legal move takes or covers, beginning with the piece at which it is made.
pub fn footprint(position: &Position, Move { part, play }: Move) -> Vec<Spot> {
    let run = |row, column, end: u32| Spot { part, row, column, length: end as usize - column };
    match (&position.parts()[part], play) {
        (Part::Nim(heaps), Play::Take { heap, count }) => {
            let size = heaps.sizes()[heap];
            vec![run(heap, (size - count) as usize, size)]
        }
        (Part::Chomp(bar), Play::Bite(Cell { row, column })) => (row..)
            .zip(&bar.rows()[row..])
            .take_while(|&(_, &end)| end as usize > column)
            .map(|(row, &end)| run(row, column, end))
            .collect(),
        (Part::Cram(board), Play::Place(domino)) => {
            domino.cells().map(|cell| Spot::of_cell(part, board, cell)).into()
        }
        (Part::Poset(order), Play::Remove(element)) => {
            let above = order.up_sets()[element];
            let others = (0..order.len()).filter(|&i| i != element && above >> i & 1 == 1);
            [element].into_iter().chain(others).map(|i| Spot::new(part, 0, i)).collect()
        }
        _ => Vec::new(),
    }
}

/// The legal move made at `spot`, if any. Only Cram looks at `other`, the domino's second cell.
pub fn move_at(position: &Position, spot: Spot, other: Spot) -> Option<Move> {
    let Spot { part, row, column, .. } = spot;
    let play = match position.parts().get(part)? {
        Part::Nim(heaps) => {
            let count = heaps.sizes().get(row)?.checked_sub(column.try_into().ok()?)?;
            Play::Take { heap: row, count }
        }
        Part::Chomp(_) => Play::Bite(Cell { row, column }),
        Part::Cram(board) => {
            Play::Place(Domino::joining(spot.cell_on(board)?, other.cell_on(board)?)?)
        }
        Part::Poset(_) => Play::Remove(column),
        _ => return None,
    };
    Some(Move { part, play }).filter(|&found| position.is_legal(found))
}

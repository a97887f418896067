//! The move of the half-turn strategy, at any size and from any symmetric mid-game.
//!
//! Call free cells *balanced* if a half turn about their centre maps them to themselves and no
//! domino overlaps its own image. Then every move can be answered by its image, so in normal play
//! the value is 0.

use alloc::vec::Vec;

use crate::{Board, Cell, Domino};

/// A move that leaves the board balanced: the central domino, or the image of the last move.
pub(crate) fn balancing_move(board: &Board) -> Option<Domino> {
    let cells: Vec<Cell> = board.free_cells().collect();
    let all = total(&cells);
    board.dominoes().find(|domino| {
        let covered = domino.cells();
        let (count, less) = (cells.len() - 2, total(&covered));
        // The centre can only be the mean of the cells. Twice that is a cell plus its image.
        let twice = [2 * (all[0] - less[0]), 2 * (all[1] - less[1])];
        let is_free = |cell: Cell| board.is_free(cell) && !covered.contains(&cell);
        let has_image = |&cell: &Cell| {
            let image = Cell {
                row: (twice[0] / count).wrapping_sub(cell.row),
                column: (twice[1] / count).wrapping_sub(cell.column),
            };
            let overlaps = |next: Cell| is_free(next) && (image == next || image == cell);
            is_free(image) && !cell.neighbours().into_iter().any(overlaps)
        };
        twice.iter().all(|sum| sum.is_multiple_of(count))
            && cells.iter().filter(|cell| !covered.contains(cell)).all(has_image)
    })
}

/// The sums of the rows and of the columns.
fn total(cells: &[Cell]) -> [usize; 2] {
    cells.iter().fold([0, 0], |[rows, columns], cell| [rows + cell.row, columns + cell.column])
}

//! The search's shortcuts against one another, on regions too large for a naive solver.

use alloc::vec::Vec;

use super::game::Cram;
use super::grid::Grid;
use super::kernel::Kernel;
use super::signature::census;
use crate::search::Search;
use crate::{Board, Fact, Goal, Rule, Solver, Sum, Task};

/// A board with each cell free by a chance of `eighths` in 8.
fn seeded_board(seed: u64, rows: usize, columns: usize, eighths: u64) -> Board {
    let die = |cell: usize| {
        let mixed = (seed << 8 | cell as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 61
    };
    Board::from_fn(rows, columns, |cell| die(cell.row * columns + cell.column) < eighths).unwrap()
}

fn value(board: &Board, adjust: fn(&mut Cram)) -> Fact {
    let (solver, mut sum) = (&mut Solver::default(), Sum::default());
    let mut game = Cram::new(Rule::Normal, solver);
    adjust(&mut game);
    game.add_board(board, &mut sum);
    Search::new(game, sum, Goal::Value).finish(solver).unwrap()
}

/// Without vectors, as in a browser. A processor that has them takes this path in no other test.
fn plainly(_game: &mut Cram) {
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    (_game.vectors = None);
}

#[test]
fn vectors_layouts_and_boxes_change_no_value() {
    let sizes = [(5, 7, 7), (6, 6, 7), (4, 10, 6), (3, 14, 6), (8, 8, 5), (7, 9, 5), (2, 24, 7)];
    for (seed, (rows, columns, eighths)) in (0..70).zip(sizes.into_iter().cycle()) {
        let board = seeded_board(seed, rows, columns, eighths);
        if board.regions().iter().any(|region| region.board.free_count() > 36) {
            continue;
        }
        let expected = value(&board, plainly);
        assert_eq!(value(&board, |_| {}), expected, "{board:?}");
        let padded = Board::from_fn(rows + 2, columns + 2, |cell| board.is_free(cell)).unwrap();
        assert_eq!(value(&padded, |_| {}), expected, "{board:?}");
    }
}

/// The table of small regions holds kernels in pieces on the strength of this.
#[test]
fn the_census_of_a_kernel_is_the_sum_of_its_pieces() {
    let (grid, mut split) = (&Grid::EIGHT, 0);
    for seed in 0..500 {
        let cells: Vec<_> = seeded_board(seed, 8, 8, 5).free_cells().collect();
        let cells = cells.iter().map(|cell| 1u64 << (8 * cell.row + cell.column)).sum();
        let kernel = Kernel { cells, marked: 0 }.reduced(grid).0;
        let piece = grid.piece(kernel.cells, kernel.cells & kernel.cells.wrapping_neg());
        let [one, rest] = [piece, !piece].map(|part| census(kernel.map(|all| all & part), grid));
        assert_eq!(census(kernel, grid), one + rest);
        split += u32::from(piece != kernel.cells);
    }
    assert!(split > 100);
}

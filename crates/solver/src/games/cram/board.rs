//! The rules of Cram.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use crate::{Cell, limits};

/// Two cells that share an edge. It prints as `c4-d4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Domino {
    first: Cell,
    upright: bool,
}

impl Domino {
    /// The domino on `left` and the cell to its right.
    pub fn across(left: Cell) -> Self {
        Self { first: left, upright: false }
    }

    /// The domino on `bottom` and the cell above it.
    pub fn upright(bottom: Cell) -> Self {
        Self { first: bottom, upright: true }
    }

    /// The domino on two cells, given in either order, if they share an edge.
    pub fn joining(one: Cell, other: Cell) -> Option<Self> {
        match (one.row.abs_diff(other.row), one.column.abs_diff(other.column)) {
            (0, 1) => Some(Self::across(one.min(other))),
            (1, 0) => Some(Self::upright(one.min(other))),
            _ => None,
        }
    }

    /// Its cells, the left or lower one first.
    pub fn cells(self) -> [Cell; 2] {
        let mut second = self.first;
        let along = if self.upright { &mut second.row } else { &mut second.column };
        *along = along.saturating_add(1);
        [self.first, second]
    }

    /// The same domino on a board where this one's bottom left cell lies at `offset`.
    #[doc(hidden)]
    pub fn shifted(self, offset: Cell) -> Self {
        let Cell { row, column } = self.first;
        Self { first: Cell { row: row + offset.row, column: column + offset.column }, ..self }
    }
}

impl fmt::Display for Domino {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.cells();
        write!(f, "{first}-{second}")
    }
}

/// A rectangle of free and covered cells. A move covers two free cells that share an edge.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    rows: usize,
    columns: usize,
    /// Bit `row * columns + column` is set where that cell is free.
    free: Vec<u64>,
}

/// A connected group of free cells. No move touches two regions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Region {
    /// Its cells alone, cropped to their bounding box.
    pub board: Board,
    /// Where the bottom left cell of that box lies on the whole board.
    pub offset: Cell,
}

impl Board {
    /// An empty board, unless it has no cells or more than [`limits::BOARD_CELLS`].
    pub fn rectangle(rows: usize, columns: usize) -> Option<Self> {
        Self::from_fn(rows, columns, |_| true)
    }

    /// A board with the free cells that `is_free` names, under the same limits as a rectangle.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut is_free: impl FnMut(Cell) -> bool,
    ) -> Option<Self> {
        Self::fill(rows, columns, &mut is_free)
    }

    // Not generic, so that the wasm holds one copy of it.
    fn fill(rows: usize, columns: usize, is_free: &mut dyn FnMut(Cell) -> bool) -> Option<Self> {
        if !(1..=limits::BOARD_CELLS).contains(&rows.checked_mul(columns)?) {
            return None;
        }
        let mut board = Self::covered(rows, columns);
        for row in 0..rows {
            for column in 0..columns {
                if is_free(Cell { row, column }) {
                    board.toggle(Cell { row, column });
                }
            }
        }
        Some(board)
    }

    fn covered(rows: usize, columns: usize) -> Self {
        Self { rows, columns, free: vec![0; (rows * columns).div_ceil(64)] }
    }

    fn toggle(&mut self, cell: Cell) {
        let index = cell.row * self.columns + cell.column;
        self.free[index / 64] ^= 1 << (index % 64);
    }

    /// Its height, covered borders included.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Its width, covered borders included.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Whether `cell` lies on the board, free or covered.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// Whether `cell` lies on the board and is free.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.contains(cell) && {
            let index = cell.row * self.columns + cell.column;
            (self.free[index / 64] >> (index % 64)) & 1 == 1
        }
    }

    /// The free cells, row by row from the bottom.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows * self.columns)
            .map(|index| Cell { row: index / self.columns, column: index % self.columns })
            .filter(|&cell| self.is_free(cell))
    }

    /// The number of free cells.
    pub fn free_count(&self) -> usize {
        self.free.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether every cell is free.
    pub fn is_rectangle(&self) -> bool {
        self.free_count() == self.rows * self.columns
    }

    /// Whether both cells of `domino` are free.
    pub fn allows(&self, domino: Domino) -> bool {
        domino.cells().iter().all(|&cell| self.is_free(cell))
    }

    /// Every domino that fits, in ascending order.
    pub fn dominoes(&self) -> impl Iterator<Item = Domino> {
        self.free_cells()
            .flat_map(|cell| [Domino::across(cell), Domino::upright(cell)])
            .filter(|&domino| self.allows(domino))
    }

    /// The board with `domino` on it, if it fits.
    pub fn place(&self, domino: Domino) -> Option<Self> {
        self.allows(domino).then(|| {
            let mut after = self.clone();
            domino.cells().into_iter().for_each(|cell| after.toggle(cell));
            after
        })
    }

    /// The image of `domino` under a half turn of the whole board.
    ///
    /// # Panics
    /// If `domino` does not lie on the board.
    pub fn half_turn(&self, domino: Domino) -> Domino {
        let [_, last] = domino.cells();
        assert!(self.contains(last));
        let first = Cell { row: self.rows - 1 - last.row, column: self.columns - 1 - last.column };
        Domino { first, ..domino }
    }

    /// The regions, lone cells included, in the order of their first free cells.
    pub fn regions(&self) -> Vec<Region> {
        let mut unvisited = self.clone();
        let mut regions = Vec::new();
        for seed in self.free_cells() {
            if unvisited.is_free(seed) {
                regions.push(Region::of(&unvisited.cover_region(seed)));
            }
        }
        regions
    }

    /// Covers the region around `seed` and lists its cells.
    fn cover_region(&mut self, seed: Cell) -> Vec<Cell> {
        self.toggle(seed);
        let mut cells = vec![seed];
        let mut visited = 0;
        while let Some(&cell) = cells.get(visited) {
            visited += 1;
            for neighbour in cell.neighbours() {
                if self.is_free(neighbour) {
                    self.toggle(neighbour);
                    cells.push(neighbour);
                }
            }
        }
        cells
    }
}

impl Region {
    fn of(cells: &[Cell]) -> Self {
        let (mut low, mut high) = (cells[0], cells[0]);
        for cell in cells {
            low = Cell { row: low.row.min(cell.row), column: low.column.min(cell.column) };
            high = Cell { row: high.row.max(cell.row), column: high.column.max(cell.column) };
        }
        let mut board = Board::covered(high.row - low.row + 1, high.column - low.column + 1);
        for cell in cells {
            board.toggle(Cell { row: cell.row - low.row, column: cell.column - low.column });
        }
        Self { board, offset: low }
    }
}

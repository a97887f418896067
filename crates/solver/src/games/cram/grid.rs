//! The geometry of sets of cells whose bits lie row after row.

use super::cells::{Cells, Word};

/// Exchanges the cells of `mask` with those `distance` above them.
#[inline(always)]
fn exchange<W: Word>(cells: W, mask: W, distance: u32) -> W {
    let differing = (cells ^ cells >> distance) & mask;
    cells ^ differing ^ differing << distance
}

/// The image with rows and columns exchanged, for a stride of 8.
#[inline(always)]
pub(super) fn transpose(cells: u64) -> u64 {
    let steps =
        [(0x0000_0000_f0f0_f0f0, 28), (0x0000_cccc_0000_cccc, 14), (0x00aa_00aa_00aa_00aa, 7)];
    steps.into_iter().fold(cells, |cells, (mask, distance)| exchange(cells, mask, distance))
}

/// A layout in which the cell in row r and column c is bit `r * stride + c`.
#[derive(Clone, Copy)]
#[cfg_attr(test, derive(Debug, PartialEq))]
pub(super) struct Grid<W> {
    pub stride: u32,
    reciprocal: u32,
    /// A set may move by multiples of this many bits, and its reciprocal.
    shift: (u32, u32),
    pub first_row: W,
    pub first_column: W,
    last_column: W,
    /// Every other cell, as on a chessboard.
    pub dark: W,
    /// Three exchanges that together reverse every row.
    mirror_steps: [(W, u32); 3],
}

impl<W: Word> Grid<W> {
    /// The layout with rows of `stride` bits. The narrow side of a box of 128 cells is at most 11.
    pub fn new(stride: u32) -> Self {
        let rows = 0..W::BITS / stride;
        let first_column = rows.fold(W::EMPTY, |cells, row| cells | W::ONE << (row * stride));
        let rows_apart = (0..W::BITS / stride)
            .step_by(2)
            .fold(W::EMPTY, |cells, row| cells | W::ONE << (row * stride));
        let dark = (0..stride).fold(W::EMPTY, |dark, column| {
            dark | (if column % 2 == 0 { rows_apart } else { first_column ^ rows_apart }) << column
        });
        // Each step swaps the halves of every run of columns, and the halves are the next runs.
        let (mut run_starts, mut run) = (first_column, stride);
        let mirror_steps = [(); 3].map(|()| {
            let (half, distance) = (run / 2, run - run / 2);
            let mask = (0..half).fold(W::EMPTY, |mask, column| mask | run_starts << column);
            (run_starts, run) = (run_starts | run_starts << distance, half);
            (mask, distance)
        });
        let reciprocal = (1u32 << 16).div_ceil(stride);
        Self {
            stride,
            reciprocal,
            shift: (stride, reciprocal),
            first_row: (W::ONE << stride) - W::ONE,
            first_column,
            last_column: first_column << (stride - 1),
            dark,
            mirror_steps,
        }
    }

    /// The same layout for sets that leave the last column empty. Their bits tell which cells are
    /// neighbours wherever they lie, so they may move sideways too.
    pub fn with_margin(self) -> Self {
        Self { shift: (1, 1 << 16), ..self }
    }

    /// How far a set can move towards bit 0 while its bits stand for the same graph. For the empty
    /// set, it is some valid shift.
    #[inline(always)]
    pub fn slack(&self, cells: W) -> u32 {
        ((cells.first() * self.shift.1) >> 16) * self.shift.0 % W::BITS
    }

    /// Divides a bit's index by the stride, by a multiplication that is exact below 128.
    #[inline(always)]
    pub fn row_of(&self, index: u32) -> u32 {
        (index * self.reciprocal) >> 16
    }

    /// The smallest box around a set that is not empty.
    #[inline(always)]
    pub fn bounds(&self, cells: W) -> Bounds {
        let row = self.row_of(cells.first());
        let height = self.row_of(cells.end() - 1) + 1 - row;
        let mut columns = cells >> (row * self.stride);
        for step in 0..W::BITS.ilog2() - 1 {
            let distance = self.stride << step;
            if distance < W::BITS {
                columns = columns | columns >> distance;
            }
        }
        let columns = columns & self.first_row;
        Bounds {
            corner: row * self.stride + columns.first(),
            height,
            width: columns.end() - columns.first(),
        }
    }

    /// The image under a half turn of the box, for a set whose box has its corner at bit 0.
    #[inline(always)]
    pub fn half_turn(&self, cells: W, bounds: Bounds) -> W {
        cells.reversed() >> (W::BITS - (bounds.height - 1) * self.stride - bounds.width)
    }

    /// The image with left and right exchanged, for a set whose box has its corner at bit 0.
    #[inline(always)]
    pub fn mirror(&self, cells: W, bounds: Bounds) -> W {
        let steps = self.mirror_steps.iter();
        steps.fold(cells, |cells, &(mask, distance)| exchange(cells, mask, distance))
            >> (self.stride - bounds.width)
    }

    /// Whether a set at bit 0 that is its own half-turn image is won by answering each domino with
    /// its image. It is, unless a domino can overlap its image, which takes the centre of the box.
    pub fn copying_wins(&self, cells: W, bounds: Bounds) -> bool {
        let centre = W::ONE << (bounds.height / 2 * self.stride + bounds.width / 2);
        (bounds.height | bounds.width).is_multiple_of(2) || cells & centre == W::EMPTY
    }
}

impl<W: Cells> Grid<W> {
    /// For each of the four directions, the places whose neighbour on that side is in `cells`.
    #[inline(always)]
    pub fn beside(&self, cells: W) -> [W; 4] {
        [
            (cells & !self.last_column) << 1,
            (cells & !self.first_column) >> 1,
            cells << self.stride,
            cells >> self.stride,
        ]
    }

    /// The places with a neighbour in `cells`.
    #[inline(always)]
    pub fn around(&self, cells: W) -> W {
        let [west, east, south, north] = self.beside(cells);
        west | east | south | north
    }

    /// The places with two or more neighbours in `cells`.
    #[inline(always)]
    pub fn amid(&self, cells: W) -> W {
        let [west, east, south, north] = self.beside(cells);
        (west & east) | (south & north) | ((west | east) & (south | north))
    }

    /// The connected piece of `cells` that holds `seed`.
    #[inline(always)]
    pub fn piece(&self, cells: W, seed: W) -> W {
        let mut piece = seed;
        loop {
            let grown = (piece | self.around(piece)) & cells;
            if grown.same(piece) {
                return piece;
            }
            piece = grown;
        }
    }

    /// The places at the low corner of a 2x2 block within `cells`.
    #[inline(always)]
    pub fn blocks(&self, cells: W) -> W {
        let pairs = cells & self.beside(cells)[1];
        pairs & pairs >> self.stride
    }

    /// The number of pieces less the number of holes. A move that splits a region raises it.
    #[inline(always)]
    pub fn euler(&self, cells: W) -> W::Count {
        // Cells - edges + blocks, with each upright edge taken off its lower cell or pair.
        let pairs = cells & self.beside(cells)[1];
        (cells & !(cells >> self.stride)).count() - (pairs & !(pairs >> self.stride)).count()
    }
}

impl Grid<u64> {
    /// The same grid for another kind of set.
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    #[inline(always)]
    pub fn map<W>(&self, change: impl Fn(u64) -> W) -> Grid<W> {
        let [a, b, c] = self.mirror_steps;
        Grid {
            stride: self.stride,
            reciprocal: self.reciprocal,
            shift: self.shift,
            first_row: change(self.first_row),
            first_column: change(self.first_column),
            last_column: change(self.last_column),
            dark: change(self.dark),
            mirror_steps: [(change(a.0), a.1), (change(b.0), b.1), (change(c.0), c.1)],
        }
    }

    /// `Grid::new(8)` as a constant, so that its masks and shifts are compiled in.
    pub const EIGHT: Self = Self {
        stride: 8,
        reciprocal: 1 << 13,
        shift: (8, 1 << 13),
        first_row: 0xff,
        first_column: 0x0101_0101_0101_0101,
        last_column: 0x8080_8080_8080_8080,
        dark: 0xaa55_aa55_aa55_aa55,
        mirror_steps: [
            (0x0f0f_0f0f_0f0f_0f0f, 4),
            (0x3333_3333_3333_3333, 2),
            (0x5555_5555_5555_5555, 1),
        ],
    };
}

/// The box around a set of cells.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// The bit of its lowest corner.
    pub corner: u32,
    pub height: u32,
    pub width: u32,
}

#[test]
fn the_constant_grid_is_the_computed_one() {
    assert_eq!(Grid::EIGHT, Grid::new(8));
}

//! The kernel of a position: its free cells, with leaves folded into the cells that carry them.
//!
//! A leaf is a free cell with one free neighbour. All it does is let that neighbour be covered on
//! its own, whichever side it is on and however many leaves there are. So the kernel drops leaves and
//! marks their carriers:
//!
//! ```text
//!  . # # #
//!  . . . .        * * *        A move covers two neighbouring cells of the kernel,
//!  # . . #   =>     . .        or one marked cell. The game tree is the same.
//!  # . . #          . .
//! ```

use super::cells::{Cells, Count};
use super::grid::{Bounds, Grid, transpose};

/// Cells of some [`Grid`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Kernel<W = u64> {
    pub cells: W,
    /// The cells that carry a leaf.
    pub marked: W,
}

impl<W: Cells> Kernel<W> {
    #[inline(always)]
    pub fn map<Other>(self, change: impl Fn(W) -> Other) -> Kernel<Other> {
        Kernel { cells: change(self.cells), marked: change(self.marked) }
    }

    /// Folds leaves in and drops idle cells. Also counts the pieces dropped that allow one move each.
    #[inline(always)]
    pub fn reduced(self, grid: &Grid<W>) -> (Self, W::Count) {
        let leaves = self.cells & !self.marked & !grid.amid(self.cells);
        let carriers = self.cells & grid.around(leaves);
        let lone_dominoes = leaves & carriers;
        let marked = (self.marked | carriers) & !lone_dominoes;
        // A cell whose neighbours are all marked offers them nothing that their leaves do not.
        let plain = self.cells & !marked & !lone_dominoes;
        let cells = marked | (plain & grid.around(plain));
        let joined = cells & grid.around(cells);
        let single_moves = lone_dominoes.count().halved(1) + (cells ^ joined).count();
        (Self { cells: joined, marked: marked & joined }, single_moves)
    }

    /// The number of free cells, counting one leaf for each marked cell.
    #[inline(always)]
    pub fn weight(self) -> W::Count {
        self.cells.count() + self.marked.count()
    }
}

impl Kernel {
    #[inline(always)]
    pub fn bits(self) -> u128 {
        u128::from(self.cells) << 64 | u128::from(self.marked)
    }

    /// The [`weight`](Self::weight) of one kernel.
    #[inline(always)]
    pub fn size(self) -> u32 {
        self.weight().0 as u32
    }

    /// The lower cells of the moves: those across, those upright, and marked cells alone.
    #[inline(always)]
    pub fn starts(self, grid: &Grid<u64>) -> [u64; 3] {
        let [_, east, _, north] = grid.beside(self.cells);
        [self.cells & east, self.cells & north, self.marked]
    }

    /// The same graph, as near to bit 0 as `grid` lets it move.
    #[inline(always)]
    pub fn lowered(self, grid: &Grid<u64>) -> Self {
        let slack = grid.slack(self.cells);
        self.map(|cells| cells >> slack)
    }

    /// The other three images that keep rows as rows, for a kernel whose box is at bit 0.
    pub fn flips(self, grid: &Grid<u64>, bounds: Bounds) -> [Self; 3] {
        let mirrored = |kernel: Self| kernel.map(|cells| grid.mirror(cells, bounds));
        let turned = self.map(|cells| grid.half_turn(cells, bounds));
        [turned, mirrored(self), mirrored(turned)]
    }

    /// The image with rows and columns exchanged, for a stride of 8.
    pub fn transposed(self) -> Self {
        self.map(transpose)
    }
}

//! A hash of a kernel as a graph, the same however the kernel lies or bends.
//!
//! Two colourings of the cells are refined in rounds, from the colours of each cell's neighbours,
//! and the cells of each colour are counted. All cells are done at once, a bit each.
//!
//! Different graphs may share a signature, so it proves nothing by itself. Any change to it calls
//! for a new build of the [table of small regions](super::small).

use super::cells::{Cells, Count};
use super::grid::Grid;
use super::kernel::Kernel;

const ROUNDS: usize = 4;

pub(super) const GOLDEN: i64 = 0x9e37_79b9_7f4a_7c15_u64 as i64;

/// For each round, two sets of cells that depend on the graph alone.
#[inline(always)]
pub(super) fn colourings<W: Cells>(kernel: Kernel<W>, grid: &Grid<W>) -> [[W; 2]; ROUNDS] {
    let Kernel { cells, marked } = kernel;
    // Neighbours alone cannot tell a block from a longer cycle.
    let corners = grid.blocks(cells);
    let sides = corners ^ corners << 1;
    let in_odd_blocks = sides ^ sides << grid.stride;
    let (mut red, mut blue) = (cells ^ marked, in_odd_blocks);
    let mut rounds = [[red, blue]; ROUNDS];
    for round in &mut rounds {
        let [west, east, south, north] = grid.beside(red);
        let odd = (west ^ east ^ south ^ north) & cells;
        let several = grid.amid(red) & cells;
        (red, blue) = (odd ^ blue ^ in_odd_blocks, red ^ several);
        *round = [red, blue];
    }
    rounds
}

/// A weighted sum of the counts. That of a kernel in pieces is the sum of theirs.
#[inline(always)]
pub(super) fn census<W: Cells>(kernel: Kernel<W>, grid: &Grid<W>) -> W::Count {
    let mut sum = counts([kernel.cells, kernel.marked, grid.blocks(kernel.cells)]);
    for [red, blue] in colourings(kernel, grid) {
        sum = sum.times(GOLDEN) + counts([red, blue, red & blue]);
    }
    sum
}

#[inline(always)]
fn counts<W: Cells>([a, b, c]: [W; 3]) -> W::Count {
    a.count().times(1 << 16) + b.count().times(1 << 8) + c.count()
}

#[inline(always)]
pub(super) fn mixed<C: Count>(census: C) -> C {
    (census ^ census.halved(32)).times(0xd6e8_feb8_6659_fd93_u64 as i64)
}

#[inline(always)]
pub(super) fn signature<W: Cells>(kernel: Kernel<W>, grid: &Grid<W>) -> W::Count {
    mixed(census(kernel, grid))
}

/// The one copy of [`signature`] that all plain code shares.
#[inline(never)]
pub(super) fn signature_of_one(kernel: Kernel, grid: &Grid<u64>) -> u64 {
    signature(kernel, grid).0
}

//! A hash of a kernel as a graph, the same however the kernel lies or bends.
//!
//! Two colourings of the cells are refined in rounds, from the colours of each cell's neighbours,
//! and the cells of each colour are counted. All cells are done at once, a bit each.
//!
//! Different graphs may share a signature, so it proves nothing by itself. Any change to it calls
//! for a new build of the [table of small regions](super::small).

use super::grid::Grid;
use super::kernel::Kernel;

const ROUNDS: usize = 4;

/// For each round, two sets of cells that depend on the graph alone.
#[inline(always)]
pub(super) fn colourings(Kernel { cells, marked }: Kernel, grid: &Grid<u64>) -> [[u64; 2]; ROUNDS] {
    // Neighbours alone cannot tell a block from a longer cycle.
    let corners = grid.blocks(cells);
    let sides = corners ^ corners << 1;
    let in_odd_blocks = sides ^ sides << grid.stride;
    let (mut red, mut blue) = (cells ^ marked, in_odd_blocks);
    let mut rounds = [[0; 2]; ROUNDS];
    for round in &mut rounds {
        let [west, east, south, north] = grid.beside(red);
        let odd = (west ^ east ^ south ^ north) & cells;
        let several = grid.amid(red) & cells;
        (red, blue) = (odd ^ blue ^ in_odd_blocks, red ^ several);
        *round = [red, blue];
    }
    rounds
}

#[inline(never)]
pub(super) fn signature(kernel: Kernel, grid: &Grid<u64>) -> u64 {
    let count = |cells: u64| u64::from(cells.count_ones());
    let blocks = count(grid.blocks(kernel.cells));
    let mut hash = count(kernel.cells) << 16 | count(kernel.marked) << 8 | blocks;
    for [red, blue] in colourings(kernel, grid) {
        let counts = count(red) << 16 | count(blue) << 8 | count(red & blue);
        hash = hash.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(counts);
    }
    (hash ^ hash >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

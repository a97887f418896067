//! Regions whose kernels need a box of more than 64 cells.
//!
//! Kernel and marks together would not fit a key, so such a region is held as plain cells: those
//! of its kernel, and one leaf for each mark.

use super::cells::indices;
use super::grid::{Bounds, Grid};
use super::kernel::Kernel;
use super::shape::Layout;

/// The kernel of some free cells, and the number of pieces dropped that allow one move each.
#[inline(never)]
pub(super) fn wide_kernel(cells: u128, grid: &Grid<u128>) -> (Kernel<u128>, u32) {
    let (kernel, single_moves) = Kernel { cells, marked: 0 }.reduced(grid);
    (kernel, single_moves.0 as u32)
}

#[inline(never)]
pub(super) fn box_of(cells: u128, grid: &Grid<u128>) -> Bounds {
    grid.bounds(cells)
}

/// A kernel whose box has at most 64 cells, in the narrow layout for that box.
pub(super) fn narrowed(
    kernel: Kernel<u128>,
    grid: &Grid<u128>,
    bounds: Bounds,
) -> (Kernel, Layout) {
    let Bounds { corner, height, width } = bounds;
    let layout = Layout::narrow(height.min(width), height.max(width));
    let (down, across) = if width > height { (1, layout.stride()) } else { (layout.stride(), 1) };
    let pack = |cells: u128| {
        indices(cells >> corner).fold(0, |packed, at| {
            let row = grid.row_of(at);
            packed | 1 << (row * down + (at - row * grid.stride) * across)
        })
    };
    (kernel.map(pack), layout)
}

/// The cells of a kernel, with one of the leaves in `free` beside each mark.
pub(super) fn with_leaves(kernel: Kernel<u128>, free: u128, grid: &Grid<u128>) -> u128 {
    let leaves = free & !grid.amid(free);
    let (mut cells, mut bare) = (kernel.cells, kernel.marked);
    for (side, has_leaf) in grid.beside(leaves).into_iter().enumerate() {
        cells |= grid.beside(bare & has_leaf)[side ^ 1];
        bare &= !has_leaf;
    }
    cells
}

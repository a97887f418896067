//! Regions whose kernels need a box of more than 64 cells.
//!
//! Kernel and marks together would not fit a key, so such a region is held as plain cells: those
//! of its kernel, and one leaf for each mark.

use super::cells::{Word, indices};
use super::game::Cram;
use super::grid::{Bounds, Grid};
use super::kernel::Kernel;
use super::shape::{Layout, Shape};
use crate::{Game, Nimber, Rule, Sum};

impl Cram {
    /// Adds free cells that lie in a wide `layout`.
    #[inline(never)]
    pub fn add_wide(&self, free: u128, layout: Layout, sum: &mut Sum<Shape>) {
        let grid = self.wide_grid(layout);
        let (kernel, single_moves) = wide_kernel(free, grid);
        sum.add_value(Nimber(single_moves % 2));
        let mut rest = kernel.cells;
        if rest == 0 {
            sum.add_value(self.terminal_value());
        }
        while rest != 0 {
            let cells =
                if self.rule == Rule::Normal { grid.piece(rest, 1 << rest.first()) } else { rest };
            rest ^= cells;
            let (piece, bounds) = (kernel.map(|all| all & cells), box_of(cells, grid));
            if bounds.height * bounds.width <= 64 {
                let (kernel, layout) = narrowed(piece, grid, bounds);
                self.add_pieces(kernel, layout, 0, sum);
            } else {
                self.add_least_image(with_leaves(piece, free, grid), layout, sum);
            }
        }
    }

    /// Adds the least image of a region, unless copying proves that its value is 0.
    fn add_least_image(&self, cells: u128, layout: Layout, sum: &mut Sum<Shape>) {
        let grid = self.wide_grid(layout);
        let bounds = box_of(cells, grid);
        let cells = cells >> bounds.corner;
        let turned = grid.half_turn(cells, bounds);
        if !(turned == cells && self.rule == Rule::Normal && grid.copying_wins(cells, bounds)) {
            let mirrored = [cells, turned].map(|cells| grid.mirror(cells, bounds));
            sum.add_part(Shape::wide(cells.min(turned).min(mirrored[0]).min(mirrored[1]), layout));
        }
    }
}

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
fn with_leaves(kernel: Kernel<u128>, free: u128, grid: &Grid<u128>) -> u128 {
    let leaves = free & !grid.amid(free);
    let (mut cells, mut bare) = (kernel.cells, kernel.marked);
    for (side, has_leaf) in grid.beside(leaves).into_iter().enumerate() {
        cells |= grid.beside(bare & has_leaf)[side ^ 1];
        bare &= !has_leaf;
    }
    cells
}

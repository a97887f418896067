//! Every small kernel, with a value that does not come from the table.
//!
//! The values do rest on kernels and their graph keys, which the tests hold against plain sets of cells.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::super::cells::indices;
use super::super::graph;
use super::super::grid::Grid;
use super::super::kernel::Kernel;
use super::super::shape::Layout;
use super::super::wide::{box_of, narrowed, wide_kernel};
use crate::Nimber;

/// Polyominoes grow in rows this long, from a first cell in the middle of the lowest.
const ROW: usize = 64;
const FIRST: usize = ROW / 2;

type Visit<'a> = &'a mut dyn FnMut(Kernel, &Grid<u64>, Nimber);

/// Visits one or more images of every connected kernel of up to `size` that fits a word.
///
/// A kernel with one leaf for each mark is a polyomino of as many cells as its size, and folds to
/// that kernel again.
pub(super) fn for_each_region(size: u32, visit: Visit) {
    let mut reached = alloc::vec![false; ROW * (size as usize + 1)];
    reached[..=FIRST].fill(true);
    let mut walk = Walk {
        size,
        rows: alloc::vec![0; size as usize],
        reached,
        frontier: Vec::from([FIRST]),
        grids: (1..=8).map(Grid::new).collect(),
        wide_grids: (1..=Layout::WIDEST as u32).map(Grid::new).collect(),
        values: HashMap::new(),
        visit,
    };
    walk.grow(0, 1, 0, 0);
}

struct Walk<'a> {
    size: u32,
    /// The present polyomino.
    rows: Vec<u64>,
    reached: Vec<bool>,
    frontier: Vec<usize>,
    grids: Vec<Grid<u64>>,
    wide_grids: Vec<Grid<u128>>,
    values: HashMap<u128, Nimber>,
    visit: Visit<'a>,
}

impl Walk<'_> {
    /// Redelmeier's method: reports once each polyomino that adds cells from the frontier's `from` on.
    fn grow(&mut self, from: usize, cells: u32, height: usize, columns: u64) {
        let end = self.frontier.len();
        for index in from..end {
            let place = self.frontier[index];
            let (row, bit) = (place / ROW, 1 << (place % ROW));
            let (height, columns) = (height.max(row + 1), columns | bit);
            self.rows[row] ^= bit;
            self.report(cells, height, columns);
            if cells < self.size {
                for side in [place + 1, place - 1, place + ROW, place.saturating_sub(ROW)] {
                    if !core::mem::replace(&mut self.reached[side], true) {
                        self.frontier.push(side);
                    }
                }
                self.grow(index + 1, cells + 1, height, columns);
                self.frontier.drain(end..).for_each(|side| self.reached[side] = false);
            }
            self.rows[row] ^= bit;
        }
    }

    #[inline(always)]
    fn report(&mut self, size: u32, height: usize, columns: u64) {
        let (left, width) = (columns.trailing_zeros(), columns.count_ones());
        // Of each polyomino, some image is upright, heavier below and heavier on the left.
        if width as usize > height || self.rows[0].count_ones() < self.rows[height - 1].count_ones()
        {
            return;
        }
        let rows = self.rows[..height].iter();
        let cells = rows.fold(0, |cells, row| cells << width | u128::from(row >> left));
        let wide = &self.wide_grids[width as usize - 1];
        let in_column = |column: u32| (cells & wide.first_column << column).count_ones();
        if in_column(0) < in_column(width - 1) {
            return;
        }
        // The others fold to less, and what is left of them is met as smaller polyominoes.
        let kernel = wide_kernel(cells, wide).0;
        if kernel.weight().0 != size.into() {
            return;
        }
        let (kernel, stride) = if width * height as u32 <= 64 {
            (kernel.map(|cells| cells as u64), width)
        } else {
            let bounds = box_of(kernel.cells, wide);
            if bounds.height * bounds.width > 64 {
                return;
            }
            let (kernel, layout) = narrowed(kernel, wide, bounds);
            (kernel, layout.stride())
        };
        let grid = &self.grids[stride as usize - 1];
        (self.visit)(kernel, grid, value(kernel, grid, &mut self.values));
    }
}

/// The plain mex of a reduced kernel, remembered under its exact graph.
fn value(kernel: Kernel, grid: &Grid<u64>, values: &mut HashMap<u128, Nimber>) -> Nimber {
    let key = graph::encode(kernel, grid);
    if let Some(&value) = key.and_then(|key| values.get(&key)) {
        return value;
    }
    let [_, east, _, north] = grid.beside(kernel.cells);
    let lanes = [(kernel.marked, 0), (kernel.cells & east, 1), (kernel.cells & north, grid.stride)];
    let covers = lanes
        .into_iter()
        .flat_map(|(starts, step)| indices(starts).map(move |at| 1 << at | 1 << (at + step)));
    let value = Nimber::mex(covers.map(|cover: u64| {
        let (rest, single_moves) = kernel.map(|cells| cells & !cover).reduced(grid);
        value(rest, grid, values) ^ Nimber(single_moves.0 as u32 % 2)
    }));
    values.extend(key.map(|key| (key, value)));
    value
}

//! A guess at the work of proving a value for a part. It orders moves and never decides a value.
//!
//! The cost is a weighted sum, and stands for the logarithm of that work. Holes and open space
//! keep a region in one piece for long, while corridors and necks soon let it fall apart.

use super::cells::{Cells, Count};
use super::grid::Grid;
use super::kernel::Kernel;
use crate::Nimber;

/// The cost of a cell, which sets the scale.
const CELL: i32 = 640;

/// A smaller part soon falls into the table of small regions, neck or no neck.
const LEAST_WITH_NECK: u64 = 21;

/// The weights of the cost, as the example `tune_costs` prints them.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// For each mark, hole, cell with one neighbour, cell with four, plain cell with two, and
    /// such cell in a block.
    pub counts: [i32; 6],
    /// By the edges across a neck, from 1: what is saved for each cell on its smaller side.
    pub necks: [i32; 2],
    /// By size modulo 4 and the value wanted: rare values are unlikely and costly to prove.
    pub values: [[i32; 8]; 4],
    /// How much cheaper than its part an option must be to go before the lower values.
    pub margin: i32,
}

impl Weights {
    /// The weights that the search uses.
    pub const SHIPPED: Self = Self {
        counts: [350, 1851, 238, 455, -148, -114],
        necks: [64, 17],
        values: [
            [237, -196, 624, -250, 1269, 1652, 1158, 1105],
            [202, 250, 232, 418, 1211, 1027, 2047, 1650],
            [-157, 313, -370, 655, 1518, 1075, 1509, 1138],
            [293, 310, 142, 530, 1324, 1464, 1414, 1364],
        ],
        margin: 2328,
    };

    /// The share of the cost that is the same whatever value is wanted.
    #[inline(always)]
    pub(super) fn shape_cost<W: Cells>(&self, kernel: Kernel<W>, grid: &Grid<W>) -> W::Count {
        let Kernel { cells, marked } = kernel;
        let [west, east, south, north] = grid.beside(cells);
        let inner = cells & west & east & south & north;
        let passages = cells & !marked & !inner & !(west ^ east ^ south ^ north);
        let sides = grid.blocks(cells) | grid.blocks(cells) << 1;
        let in_blocks = sides | sides << grid.stride;
        let [mark, hole, tip, inside, passage, corner] = self.counts;
        let size = kernel.weight();
        let cost = cells.count().times(CELL.into())
            + marked.count().times(mark.into())
            + (size.constant(1) - grid.euler(cells)).times(hole.into())
            + (cells & !grid.amid(cells)).count().times(tip.into())
            + inner.count().times(inside.into())
            + passages.count().times(passage.into())
            + (passages & in_blocks).count().times(corner.into());
        let size = size.where_less(size.constant(LEAST_WITH_NECK - 1), size);
        let rows = self.relief(kernel, size, grid.first_row, grid.stride, cells & north);
        // On a narrow board, a cut between two columns runs its whole length.
        if grid.stride <= 5 {
            return cost - rows;
        }
        cost - rows.most(self.relief(kernel, size, grid.first_column, 1, cells & east))
    }

    /// The rest of the cost.
    #[inline(always)]
    pub(super) fn value_cost(&self, size: u32, wanted: Nimber) -> i32 {
        self.values[size as usize % 4][wanted.0.min(7) as usize]
    }

    /// What the best straight cut saves, after `line` or a later one. It saves 0 if `size` is 0.
    #[inline(always)]
    fn relief<W: Cells>(
        &self,
        kernel: Kernel<W>,
        size: W::Count,
        mut line: W,
        step: u32,
        joined: W,
    ) -> W::Count {
        let (one, two) = (size.constant(1), size.constant(2));
        let (narrowest, narrow) =
            (one.times(self.necks[0].into()), one.times(self.necks[1].into()));
        let (mut passed, mut best) = (size.constant(0), size.constant(0));
        loop {
            let to_go = size.where_less(passed + passed + passed, size + size);
            if to_go.is_zero() {
                return best;
            }
            passed = passed + (kernel.cells & line).count() + (kernel.marked & line).count();
            let spare_edges = (joined & line).count() - one;
            let saving =
                narrow.where_less(spare_edges, two).most(narrowest.where_less(spare_edges, one));
            best = best.most(passed.least(to_go - passed.least(to_go)) * saving);
            line = line << step;
        }
    }
}

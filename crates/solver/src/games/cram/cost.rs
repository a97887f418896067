//! A guess at the work of proving a value for a part. It orders moves and never decides a value.
//!
//! The cost is a weighted sum, and stands for the logarithm of that work. Holes and open space
//! keep a region in one piece for long, while corridors and necks soon let it fall apart.

use super::grid::Grid;
use super::kernel::Kernel;
use super::shape::Shape;
use crate::Nimber;

/// The cost of a cell, which sets the scale.
const CELL: i32 = 640;

/// A smaller part soon falls into the table of small regions, neck or no neck.
const LEAST_WITH_NECK: u32 = 21;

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

    #[inline(always)]
    pub(super) fn cost(&self, shape: &Shape, grid: &Grid<u64>, wanted: Nimber) -> i32 {
        let Kernel { cells, marked } = shape.kernel;
        let [west, east, south, north] = grid.beside(cells);
        let inner = cells & west & east & south & north;
        let passages = cells & !marked & !inner & !(west ^ east ^ south ^ north);
        let sides = grid.blocks(cells) | grid.blocks(cells) << 1;
        let in_blocks = sides | sides << grid.stride;
        let [mark, hole, tip, inside, passage, corner] = self.counts;
        let size = shape.kernel.size();
        CELL * count(cells)
            + mark * count(marked)
            + hole * (1 - i32::from(shape.euler))
            + tip * count(cells & !grid.amid(cells))
            + inside * count(inner)
            + passage * count(passages)
            + corner * count(passages & in_blocks)
            + self.values[size as usize % 4][wanted.0.min(7) as usize]
            - if size >= LEAST_WITH_NECK { self.relief(shape.kernel, grid) } else { 0 }
    }

    /// Costlier than any narrow shape of its size.
    pub(super) fn wide_cost(shape: &Shape) -> i32 {
        2 * CELL * (shape.kernel.size() as i32 + 5)
    }

    /// What the best straight cut between two rows or two columns saves.
    #[inline(always)]
    fn relief(&self, kernel: Kernel, grid: &Grid<u64>) -> i32 {
        let size = kernel.size() as i32;
        let [_, east, _, north] = grid.beside(kernel.cells);
        let along = |mut line: u64, step: u32, joined: u64| {
            let (mut passed, mut best) = (0, 0);
            while 3 * passed < 2 * size {
                passed += kernel.map(|cells| cells & line).size() as i32;
                let edges = count(kernel.cells & joined & line) as usize;
                let saving = self.necks.get(edges.wrapping_sub(1)).unwrap_or(&0);
                best = best.max(passed.min(size - passed) * saving);
                line <<= step;
            }
            best
        };
        let rows = along((1 << grid.stride) - 1, grid.stride, north);
        // On a narrow board, a cut between two columns runs its whole length.
        rows.max(if grid.stride > 5 { along(grid.first_column, 1, east) } else { 0 })
    }
}

#[inline(always)]
fn count(cells: u64) -> i32 {
    cells.count_ones() as i32
}

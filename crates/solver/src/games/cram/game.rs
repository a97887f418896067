//! Cram as the search sees it.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::cost::Weights;
use super::graph;
use super::grid::Grid;
use super::kernel::Kernel;
use super::shape::{Cover, Covers, Lane, Layout, Shape};
use super::signature::signature;
use super::small::SmallRegions;
use crate::{Game, Nimber, Rule, Solver, Sum};

/// In normal play, smaller parts are quicker to solve again than to recognise by their graphs.
const LEAST_CANONICAL: u32 = 21;
/// Smaller parts seldom meet their transposes.
const LEAST_TRANSPOSED: u32 = 27;

/// Cram on bitboards. A part is as a rule one region in normal play, and the whole position in misère play.
#[derive(Clone)]
pub(super) struct Cram {
    tables: Arc<Tables>,
    pub rule: Rule,
}

/// What is worth setting up only once for all searches.
pub(super) struct Tables {
    /// By family.
    grids: [Grid<u64>; Layout::COUNT],
    small_regions: SmallRegions,
    weights: Weights,
}

impl Tables {
    pub fn new(weights: Weights) -> Self {
        let grids = core::array::from_fn(|family| Layout::grid(family as u8));
        Self { grids, small_regions: SmallRegions::default(), weights }
    }
}

impl Default for Tables {
    fn default() -> Self {
        Self::new(Weights::SHIPPED)
    }
}

impl Cram {
    pub fn new(rule: Rule, solver: &mut Solver) -> Self {
        Self { tables: Arc::clone(solver.cache()), rule }
    }

    #[inline(always)]
    pub fn narrow_grid(&self, layout: Layout) -> &Grid<u64> {
        &self.tables.grids[usize::from(layout.family())]
    }

    #[inline(always)]
    pub fn small_regions(&self) -> &SmallRegions {
        &self.tables.small_regions
    }

    /// The grid of a shape whose canonical key is worth making.
    #[inline(always)]
    fn canonical_grid(&self, shape: &Shape) -> Option<&Grid<u64>> {
        let is_worth_it = shape.kernel.size() >= LEAST_CANONICAL || self.rule == Rule::Misere;
        self.grid(shape)
            .filter(|_| is_worth_it && shape.kernel.cells.count_ones() <= graph::MAX_CELLS)
    }

    /// The grid of a shape, unless it is wide.
    #[inline(always)]
    fn grid(&self, shape: &Shape) -> Option<&Grid<u64>> {
        (!shape.layout.is_wide()).then(|| self.narrow_grid(shape.layout))
    }
}

impl Game for Cram {
    type Part = Shape;
    type Move = Cover;

    fn name(&self) -> Vec<u8> {
        [b"cram", &[self.rule as u8][..]].concat()
    }

    #[inline(always)]
    fn key(&self, shape: &Shape) -> u128 {
        self.grid(shape).map_or(shape.kernel, |grid| shape.kernel.lowered(grid)).bits()
    }

    fn image_keys(&self, shape: &Shape, each: &mut dyn FnMut(u128)) {
        let Some(grid) = self.grid(shape) else { return };
        let bounds = grid.bounds(shape.kernel.cells);
        let kernel = shape.kernel.map(|cells| cells >> bounds.corner);
        let mut add = |image: Kernel| each(image.lowered(grid).bits());
        kernel.flips(grid, bounds).into_iter().for_each(&mut add);
        if grid.stride == 8 && bounds.height == bounds.width && kernel.size() >= LEAST_TRANSPOSED {
            add(kernel.transposed());
            kernel.transposed().flips(grid, bounds).into_iter().for_each(add);
        }
    }

    #[inline]
    fn family(&self, shape: &Shape) -> u8 {
        shape.layout.family()
    }

    #[inline]
    fn moves(&self, shape: &Shape) -> impl Iterator<Item = Cover> {
        let stride = shape.layout.stride();
        if shape.layout.is_wide() {
            let cells = shape.kernel.bits();
            let [_, east, _, north] = Grid::new(stride).beside(cells);
            let lanes = [(east, 1, 0), (east, 1, 64), (north, stride, 0), (north, stride, 64)];
            return Covers::new(
                lanes.map(|(side, step, base)| Lane {
                    starts: ((cells & side) >> base) as u64,
                    base,
                    step,
                }),
                4,
            );
        }
        let Kernel { cells, marked } = shape.kernel;
        let [_, east, _, north] = self.narrow_grid(shape.layout).beside(cells);
        let lane = |starts, step| Lane { starts, base: 0, step };
        Covers::new(
            [lane(marked, 0), lane(cells & north, stride), lane(cells & east, 1), lane(0, 0)],
            3,
        )
    }

    #[inline(always)]
    fn play(&self, shape: &Shape, Cover(first, second): Cover, option: &mut Sum<Shape>) {
        let stride = shape.layout.stride();
        if shape.layout.is_wide() {
            return self.add_wide(
                shape.kernel.bits() & !(1 << first | 1 << second),
                stride,
                option,
            );
        }
        self.add_remainder(shape, Cover(first, second), option);
    }

    #[inline]
    fn size(&self, shape: &Shape) -> u8 {
        shape.kernel.size() as u8
    }

    #[inline(never)]
    fn cost(&self, shape: &Shape, wanted: Nimber) -> i32 {
        match self.grid(shape) {
            Some(grid) => self.tables.weights.cost(shape, grid, wanted),
            None => Weights::wide_cost(shape),
        }
    }

    fn cost_limit(&self, shape: &Shape, least: Nimber) -> i32 {
        self.cost(shape, least) - self.tables.weights.margin
    }

    #[inline]
    fn invariant(&self, shape: &Shape) -> Option<u32> {
        Some((signature(shape.kernel, self.canonical_grid(shape)?) >> 32) as u32)
    }

    fn canonical_key(&self, shape: &Shape) -> Option<u128> {
        graph::encode(shape.kernel, self.canonical_grid(shape)?)
    }

    fn terminal_value(&self) -> Nimber {
        Nimber(u32::from(self.rule == Rule::Misere))
    }
}

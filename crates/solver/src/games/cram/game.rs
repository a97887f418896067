//! Cram as the search sees it.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::cost::Weights;
use super::graph;
use super::grid::Grid;
use super::kernel::Kernel;
use super::shape::{Cover, Covers, Lane, Layout, Shape};
use super::signature::signature_of_one;
use super::small::{SMALL, SmallRegions};
use super::wide::wide_kernel;
use crate::search::{Estimate, Expansion};
use crate::{Game, Nimber, Rule, Solver, Sum};

/// In normal play, smaller parts are quicker to solve again than to recognise by their graphs.
const LEAST_CANONICAL: u32 = if SMALL < 18 { 21 } else { SMALL + 1 };
/// Smaller parts seldom meet their transposes.
const LEAST_TRANSPOSED: u32 = 27;

/// Cram on bitboards. A part is as a rule one region in normal play, and the whole position in misère play.
#[derive(Clone)]
pub(super) struct Cram {
    tables: Arc<Tables>,
    pub rule: Rule,
    /// Narrow shapes use these, if there are any.
    #[cfg(all(feature = "simd", target_arch = "x86_64"))]
    pub vectors: Option<fearless_simd::Avx512>,
}

/// What is worth setting up only once for all searches.
pub(super) struct Tables {
    /// By family.
    grids: [Grid<u64>; Layout::COUNT],
    /// By stride, from 1.
    wide_grids: [Grid<u128>; Layout::WIDEST],
    small_regions: SmallRegions,
    weights: Weights,
}

impl Tables {
    pub fn new(weights: Weights) -> Self {
        let grids = core::array::from_fn(|family| Layout::grid(family as u8));
        let wide_grids = core::array::from_fn(|index| Grid::new(index as u32 + 1));
        Self { grids, wide_grids, small_regions: SmallRegions::default(), weights }
    }
}

impl Default for Tables {
    fn default() -> Self {
        Self::new(Weights::SHIPPED)
    }
}

impl Cram {
    pub fn new(rule: Rule, solver: &mut Solver) -> Self {
        Self {
            tables: Arc::clone(solver.cache()),
            rule,
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            vectors: fearless_simd::Level::new().as_avx512(),
        }
    }

    #[inline(always)]
    pub fn narrow_grid(&self, layout: Layout) -> &Grid<u64> {
        &self.tables.grids[usize::from(layout.family())]
    }

    #[inline(always)]
    pub fn small_regions(&self) -> &SmallRegions {
        &self.tables.small_regions
    }

    #[inline(always)]
    pub fn wide_grid(&self, layout: Layout) -> &Grid<u128> {
        &self.tables.wide_grids[layout.stride() as usize - 1]
    }

    #[inline(always)]
    pub fn weights(&self) -> &Weights {
        &self.tables.weights
    }

    /// Whether the canonical key of a narrow shape is worth making.
    #[inline(always)]
    pub fn has_canonical_key(&self, shape: &Shape) -> bool {
        let is_worth_it = (shape.kernel.size() >= LEAST_CANONICAL) | (self.rule == Rule::Misere);
        is_worth_it & (shape.kernel.cells.count_ones() <= graph::MAX_CELLS)
    }

    #[inline(always)]
    fn canonical_grid(&self, shape: &Shape) -> Option<&Grid<u64>> {
        self.grid(shape).filter(|_| self.has_canonical_key(shape))
    }

    #[inline(never)]
    pub fn estimate_one_by_one(&self, shapes: &[Shape], estimates: &mut [Estimate]) {
        for estimate in estimates {
            estimate.fill(self, shapes);
            estimate.value = self.value_by_copying(&shapes[estimate.part]);
        }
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

    #[inline(always)]
    fn family(&self, shape: &Shape) -> u8 {
        shape.layout.family()
    }

    #[inline(never)]
    fn moves(&self, shape: &Shape) -> impl Iterator<Item = Cover> {
        if !shape.layout.is_wide() {
            return Covers::of(shape.kernel, self.narrow_grid(shape.layout));
        }
        let (cells, grid) = (shape.kernel.bits(), self.wide_grid(shape.layout));
        let [_, east, _, north] = grid.beside(cells);
        let lane =
            |side: u128, step, base| Lane { starts: ((cells & side) >> base) as u64, base, step };
        let stride = grid.stride;
        Covers::new(
            [lane(east, 1, 0), lane(east, 1, 64), lane(north, stride, 0), lane(north, stride, 64)],
            4,
        )
    }

    #[inline(always)]
    fn play(&self, shape: &Shape, Cover(first, second): Cover, option: &mut Sum<Shape>) {
        if shape.layout.is_wide() {
            self.add_wide(shape.kernel.bits() & !(1 << first | 1 << second), shape.layout, option);
        } else {
            self.add_narrow(
                shape.kernel.map(|cells| cells & !(1 << first | 1 << second)),
                shape.layout,
                option,
            );
        }
    }

    #[inline(always)]
    fn expand(&self, shape: &Shape, options: &mut Expansion<Self>) -> bool {
        if shape.layout.is_wide() {
            return options.by_moves(shape);
        }
        #[cfg(all(feature = "simd", target_arch = "x86_64"))]
        if let Some(vectors) = self.vectors.filter(|_| self.rule == Rule::Normal) {
            return self.expand_in_lanes(vectors, shape, options);
        }
        self.expand_narrow(shape, options)
    }

    #[inline(always)]
    fn estimate(&self, shapes: &[Shape], estimates: &mut [Estimate]) {
        #[cfg(all(feature = "simd", target_arch = "x86_64"))]
        if let Some(vectors) = self.vectors {
            return self.estimate_in_lanes(vectors, shapes, estimates);
        }
        self.estimate_one_by_one(shapes, estimates);
    }

    #[inline(always)]
    fn size(&self, shape: &Shape) -> u8 {
        shape.kernel.size() as u8
    }

    #[inline(never)]
    fn cost(&self, shape: &Shape, wanted: Nimber) -> i32 {
        let weights = self.weights();
        let cost = match self.grid(shape) {
            Some(grid) => weights.shape_cost(shape.kernel, grid),
            None => {
                let grid = self.wide_grid(shape.layout);
                weights.shape_cost(wide_kernel(shape.kernel.bits(), grid).0, grid)
            }
        };
        cost.0 as i32 + weights.value_cost(shape.kernel.size(), wanted)
    }

    fn keeps_refutations(&self) -> bool {
        self.rule == Rule::Misere
    }

    fn cost_limit(&self, shape: &Shape, least: Nimber) -> i32 {
        self.cost(shape, least) - self.tables.weights.margin
    }

    #[inline(always)]
    fn invariant(&self, shape: &Shape) -> Option<u32> {
        Some((signature_of_one(shape.kernel, self.canonical_grid(shape)?) >> 32) as u32)
    }

    fn canonical_key(&self, shape: &Shape) -> Option<u128> {
        graph::encode(shape.kernel, self.canonical_grid(shape)?)
    }

    fn terminal_value(&self) -> Nimber {
        Nimber(u32::from(self.rule == Rule::Misere))
    }
}

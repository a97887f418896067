//! The costs and invariants of narrow shapes.

use fearless_simd::Simd;

use super::super::game::Cram;
use super::super::kernel::Kernel;
use super::super::shape::Shape;
use super::super::signature::signature;
use super::vector::{LANES, Lanes};
use crate::search::Estimate;

#[inline(always)]
pub(super) fn estimate<S: Simd>(simd: S, game: &Cram, shapes: &[Shape], all: &mut [Estimate]) {
    for estimates in all.chunks_mut(LANES) {
        let layout = shapes[estimates[0].part].layout;
        let (mut cells, mut marked, mut is_alike) = ([0; LANES], [0; LANES], true);
        for (lane, estimate) in estimates.iter().enumerate().take(LANES) {
            let shape = &shapes[estimate.part];
            (cells[lane], marked[lane]) = (shape.kernel.cells, shape.kernel.marked);
            is_alike &= shape.layout == layout;
        }
        if !is_alike || layout.is_wide() {
            game.estimate_one_by_one(shapes, estimates);
            continue;
        }
        let grid = game.narrow_grid(layout).map(
            #[inline(always)]
            |word| Lanes::splat(simd, word),
        );
        let kernel = Kernel { cells: Lanes::new(simd, cells), marked: Lanes::new(simd, marked) };
        let costs = game.weights().shape_cost(kernel, &grid).words();
        let signatures = signature(kernel, &grid).words();
        for (lane, estimate) in estimates.iter_mut().enumerate().take(LANES) {
            let shape = &shapes[estimate.part];
            let for_value = game.weights().value_cost(shape.kernel.size(), estimate.wanted);
            estimate.cost = costs[lane] as i32 + for_value;
            let invariant = (signatures[lane] >> 32) as u32;
            estimate.invariant = game.has_canonical_key(shape).then_some(invariant);
            estimate.value = game.value_by_copying(shape);
        }
    }
}

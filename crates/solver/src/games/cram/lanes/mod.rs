//! The two hottest steps of the search, for eight options at a time, where the processor has AVX-512.
//!
//! They give the same answers as the plain code, on which they fall back in rare cases. Narrower
//! vectors cannot count bits, and gain nothing on it.

mod estimate;
mod expand;
mod vector;

use fearless_simd::{Avx512, Simd};

use super::game::Cram;
use super::shape::Shape;
use crate::search::{Estimate, Expansion};

impl Cram {
    /// As [`expand_narrow`](Self::expand_narrow), in normal play.
    #[inline(always)]
    pub fn expand_in_lanes(
        &self,
        simd: Avx512,
        shape: &Shape,
        options: &mut Expansion<Self>,
    ) -> bool {
        simd.vectorize(
            #[inline(always)]
            || expand::expand(simd, self, shape, options),
        )
    }

    /// As [`estimate_one_by_one`](Self::estimate_one_by_one).
    #[inline(always)]
    pub fn estimate_in_lanes(&self, simd: Avx512, shapes: &[Shape], estimates: &mut [Estimate]) {
        simd.vectorize(
            #[inline(always)]
            || estimate::estimate(simd, self, shapes, estimates),
        );
    }
}

//! The two hottest steps of the search, for eight options at a time, where the processor has AVX-512.
//!
//! They give the same answers as the plain code, on which they fall back in rare cases. Narrower
//! vectors cannot count bits, and gain nothing on it.

mod estimate;
mod expand;
mod vector;

use fearless_simd::{Avx512, Level, Simd};

use super::game::Cram;
use super::shape::Shape;
use crate::search::{Estimate, Expansion};

/// Proof that the processor has the instructions.
#[derive(Clone, Copy)]
pub(super) struct Vectors(Avx512);

impl Vectors {
    pub fn detect() -> Option<Self> {
        Level::new().as_avx512().map(Self)
    }

    /// As [`Cram::expand_narrow`].
    #[inline(always)]
    pub fn expand(self, game: &Cram, shape: &Shape, options: &mut Expansion<Cram>) -> bool {
        self.0.vectorize(
            #[inline(always)]
            || expand::expand(self.0, game, shape, options),
        )
    }

    /// As [`Cram::estimate_one_by_one`].
    #[inline(always)]
    pub fn estimate(self, game: &Cram, shapes: &[Shape], estimates: &mut [Estimate]) {
        self.0.vectorize(
            #[inline(always)]
            || estimate::estimate(self.0, game, shapes, estimates),
        );
    }
}

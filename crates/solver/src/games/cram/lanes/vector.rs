//! Eight sets of cells, or eight counts, in one vector.

use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::super::cells::{Cells, Count};

pub(super) const LANES: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Simd>(pub u64x8<S>);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn splat(simd: S, word: u64) -> Self {
        Self(u64x8::splat(simd, word))
    }

    #[inline(always)]
    pub fn new(simd: S, words: [u64; LANES]) -> Self {
        Self(u64x8::load_array(simd, words))
    }

    #[inline(always)]
    pub fn words(self) -> [u64; LANES] {
        self.0.to_array()
    }

    /// A bit for each lane that is less than that of `other`.
    #[inline(always)]
    pub fn below(self, other: Self) -> u64 {
        self.0.simd_lt(other.0).to_bitmask()
    }
}

macro_rules! operators {
    ($($trait:ident::$method:ident),+) => {$(
        impl<S: Simd> $trait for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )+};
}
operators!(Add::add, Sub::sub, Mul::mul, BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

macro_rules! shifts {
    ($($trait:ident::$method:ident),+) => {$(
        impl<S: Simd> $trait<u32> for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, distance: u32) -> Self {
                Self(self.0.$method(distance))
            }
        }
    )+};
}
shifts!(Shl::shl, Shr::shr);

impl<S: Simd> Not for Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl<S: Simd> Cells for Lanes<S> {
    type Count = Self;

    #[inline(always)]
    fn count(self) -> Self {
        Self(self.0.count_ones())
    }

    #[inline(always)]
    fn same(self, other: Self) -> bool {
        self.0.simd_eq(other.0).all_true()
    }
}

impl<S: Simd> Count for Lanes<S> {
    #[inline(always)]
    fn constant(self, number: u64) -> Self {
        Self::splat(self.0.simd, number)
    }

    #[inline(always)]
    fn halved(self, times: u32) -> Self {
        self >> times
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline(always)]
    fn most(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    #[inline(always)]
    fn where_less(self, low: Self, high: Self) -> Self {
        Self(low.0.simd_lt(high.0).select(self.0, self.constant(0).0))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.same(self.constant(0))
    }
}

//! Sets of cells as bits: in one machine word, or in each lane of a vector.

use core::num::Wrapping;
use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

/// One set of cells, or several that are worked on alike.
pub(super) trait Cells:
    Copy
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    type Count: Count;

    fn count(self) -> Self::Count;
    /// Whether all the sets are equal.
    fn same(self, other: Self) -> bool;
}

/// A number modulo 2^64 for each set.
pub(super) trait Count:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + BitXor<Output = Self>
{
    /// `number` for each set.
    fn constant(self, number: u64) -> Self;
    fn halved(self, times: u32) -> Self;
    fn least(self, other: Self) -> Self;
    fn most(self, other: Self) -> Self;
    /// This number where `low` is less than `high`, and 0 elsewhere.
    fn where_less(self, low: Self, high: Self) -> Self;
    fn is_zero(self) -> bool;

    #[inline(always)]
    fn times(self, factor: i64) -> Self {
        self * self.constant(factor as u64)
    }
}

impl Count for Wrapping<u64> {
    #[inline(always)]
    fn constant(self, number: u64) -> Self {
        Self(number)
    }

    #[inline(always)]
    fn halved(self, times: u32) -> Self {
        Self(self.0 >> times)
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
        Self(if low.0 < high.0 { self.0 } else { 0 })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == 0
    }
}

/// A machine word that holds one set of cells.
pub(super) trait Word: Cells<Count = Wrapping<u64>> + Ord + Sub<Output = Self> {
    const BITS: u32;
    const EMPTY: Self;
    const ONE: Self;

    /// The index of the lowest cell.
    fn first(self) -> u32;
    /// The index just past the highest cell.
    fn end(self) -> u32;
    fn reversed(self) -> Self;
}

macro_rules! word {
    ($type:ty) => {
        impl Cells for $type {
            type Count = Wrapping<u64>;

            #[inline(always)]
            fn count(self) -> Wrapping<u64> {
                Wrapping(self.count_ones().into())
            }

            #[inline(always)]
            fn same(self, other: Self) -> bool {
                self == other
            }
        }

        impl Word for $type {
            const BITS: u32 = <$type>::BITS;
            const EMPTY: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn end(self) -> u32 {
                Self::BITS - self.leading_zeros()
            }

            #[inline(always)]
            fn reversed(self) -> Self {
                self.reverse_bits()
            }
        }
    };
}
word!(u64);
word!(u128);

/// The indices of the cells of a set, ascending.
#[inline(always)]
pub(super) fn indices<W: Word>(mut cells: W) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        (cells != W::EMPTY).then(|| {
            let index = cells.first();
            cells = cells & (cells - W::ONE);
            index
        })
    })
}

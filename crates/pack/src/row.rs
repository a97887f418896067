//! A number for each of the sixteen values of a digit, in two vectors.

use core::arch::wasm32::*;
use core::mem::transmute;

/// Odds are out of 2 to this power.
pub const PRECISION: u32 = 15;
/// What is left of certainty when each digit has had a share of 1, and its rounding.
pub const CERTAIN: i16 = i16::MAX - 24;

#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Row(pub [i16; 16]);

impl Row {
    pub const ZERO: Self = Self([0; 16]);

    #[inline(always)]
    fn halves(self) -> [v128; 2] {
        // SAFETY: The sizes agree, and all bits are valid in both.
        unsafe { transmute(self) }
    }

    #[inline(always)]
    fn of(low: v128, high: v128) -> Self {
        // SAFETY: As above.
        unsafe { transmute([low, high]) }
    }

    /// Adds a `share`, out of 2^15, of `other`.
    #[inline(always)]
    pub fn plus(self, other: Self, share: i16) -> Self {
        let ([a, b], [c, d]) = (self.halves(), other.halves());
        let share = i16x8_splat(share);
        Self::of(
            i16x8_add_sat(a, i16x8_q15mulr_sat(c, share)),
            i16x8_add_sat(b, i16x8_q15mulr_sat(d, share)),
        )
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> i32 {
        let ([a, b], [c, d]) = (self.halves(), other.halves());
        let sums = i32x4_add(i32x4_dot_i16x8(a, c), i32x4_dot_i16x8(b, d));
        let sums = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
        i32x4_extract_lane::<0>(sums).wrapping_add(i32x4_extract_lane::<1>(sums))
    }

    /// Turns scores into odds that add up to about [`CERTAIN`]. A lead of 512 doubles them.
    #[inline(always)]
    pub fn odds(self) -> Self {
        // Added to the bits of a float, a score moves its exponent.
        let power = |scores| i32x4_add(i32x4_shl(scores, 14), f32x4_splat(1.0));
        let [low, high] = self.halves();
        let (a, b) = (power(i32x4_extend_low_i16x8(low)), power(i32x4_extend_high_i16x8(low)));
        let (c, d) = (power(i32x4_extend_low_i16x8(high)), power(i32x4_extend_high_i16x8(high)));
        let sum = f32x4_add(f32x4_add(a, b), f32x4_add(c, d));
        let sum = f32x4_add(sum, i32x4_shuffle::<2, 3, 0, 1>(sum, sum));
        let sum = f32x4_add(sum, i32x4_shuffle::<1, 0, 3, 2>(sum, sum));
        let scale = f32x4_div(f32x4_splat(CERTAIN.into()), sum);
        // From 2^23 on, the low bits of a float are its whole number.
        let whole = f32x4_splat(8_388_608.0);
        let rounded = |powers| i32x4_sub(f32x4_add(f32x4_mul(powers, scale), whole), whole);
        Self::of(
            i16x8_narrow_i32x4(rounded(a), rounded(b)),
            i16x8_narrow_i32x4(rounded(c), rounded(d)),
        )
    }

    /// Where each digit's share ends when the shares, each one more than its odds, lie end to end.
    #[inline(always)]
    pub fn ends(self) -> Self {
        let running = |odds| {
            let zero = i16x8_splat(0);
            let sums = i16x8_add(odds, i16x8_splat(1));
            let sums = i16x8_add(sums, i16x8_shuffle::<7, 8, 9, 10, 11, 12, 13, 14>(zero, sums));
            let sums = i16x8_add(sums, i32x4_shuffle::<3, 4, 5, 6>(zero, sums));
            i16x8_add(sums, i64x2_shuffle::<1, 2>(zero, sums))
        };
        let [low, high] = self.halves();
        let low = running(low);
        Self::of(low, i16x8_add(running(high), i16x8_splat(i16x8_extract_lane::<7>(low))))
    }

    #[cfg(not(feature = "packer"))]
    #[inline(always)]
    pub fn count_up_to(self, limit: i16) -> usize {
        let ([low, high], limit) = (self.halves(), i16x8_splat(limit));
        let is_above = i8x16_narrow_i16x8(i16x8_gt(low, limit), i16x8_gt(high, limit));
        u32::from(i8x16_bitmask(is_above)).trailing_zeros() as usize
    }
}

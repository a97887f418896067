//! The two inner loops. A native build puts them on vector instructions by itself. The wasm is
//! built for size, which does not, so there they are spelt out.

/// Whether two of the 64 bytes of `one` and `other`, in the same place, XOR to `byte`.
pub(super) use lanes::has_xor;
/// Adds to each of `sets`, which come in eights, the set of `others` in its place.
pub(super) use lanes::unite;

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod lanes {
    #[inline(always)]
    pub fn has_xor(one: &[u8], other: &[u8], byte: u8) -> bool {
        one.iter().zip(other).fold(false, |hit, (one, other)| hit | (one ^ other == byte))
    }

    #[inline(always)]
    pub fn unite(sets: &mut [u64], others: &[u64]) {
        sets.iter_mut().zip(others).for_each(|(set, other)| *set |= other);
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod lanes {
    use core::arch::wasm32::{
        u8x16_eq, u8x16_splat, u64x2, u64x2_extract_lane, v128, v128_any_true, v128_or, v128_xor,
    };
    use core::convert::identity;

    #[inline(always)]
    fn load(bytes: &[u8; 64], at: usize) -> v128 {
        let halves = bytes.as_chunks().0;
        u64x2(u64::from_le_bytes(halves[at / 8]), u64::from_le_bytes(halves[at / 8 + 1]))
    }

    #[inline(always)]
    pub fn has_xor(one: &[u8], other: &[u8], byte: u8) -> bool {
        let (Some(one), Some(other)) = (one.first_chunk(), other.first_chunk()) else {
            unreachable!("both have 64 bytes")
        };
        // Only as an argument may a closure have an attribute.
        let hits = identity(
            #[inline(always)]
            |at| u8x16_eq(v128_xor(load(one, at), load(other, at)), u8x16_splat(byte)),
        );
        v128_any_true(v128_or(v128_or(hits(0), hits(16)), v128_or(hits(32), hits(48))))
    }

    #[inline(always)]
    pub fn unite(sets: &mut [u64], others: &[u64]) {
        for (sets, others) in sets.as_chunks_mut::<8>().0.iter_mut().zip(others.as_chunks::<8>().0)
        {
            let mut pair = identity(
                #[inline(always)]
                |at: usize| {
                    let both =
                        v128_or(u64x2(sets[at], sets[at + 1]), u64x2(others[at], others[at + 1]));
                    (sets[at], sets[at + 1]) =
                        (u64x2_extract_lane::<0>(both), u64x2_extract_lane::<1>(both));
                },
            );
            pair(0);
            pair(2);
            pair(4);
            pair(6);
        }
    }
}

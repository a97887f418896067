//! A few bits for each of a fixed set of hashes, in hardly more space than that.
//!
//! A ribbon, after Dietzfelbinger, Walzer and Dillinger, is the solution of a system of equations
//! modulo 2, one for each hash. A hash picks some of 128 neighbouring bits, and their parity is a
//! bit of its value. The bytes are `PLANES` such solutions of equal length, the lowest bit's first.
//! The highest number that they can hold stands for no value.

use crate::Nimber;

const WINDOW: usize = size_of::<u128>();

/// The byte at which the bits of `hash` begin in a plane of `length` bytes, and which it picks.
#[inline(always)]
fn equation(hash: u64, length: usize) -> (usize, u128) {
    let start = ((hash >> 32) * (length + 1 - WINDOW) as u64) >> 32;
    let low = (hash ^ hash >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let high = (low ^ low >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    (start as usize, u128::from(high) << 64 | u128::from(low ^ high >> 32))
}

/// The value stored for `hash`. For a hash that was not stored, the answer means nothing.
#[inline(always)]
pub(super) fn get<const PLANES: usize>(ribbon: &[u8], hash: u64) -> Option<Nimber> {
    let length = ribbon.len() / PLANES;
    let (start, picked) = equation(hash, length);
    let mut value = 0;
    for plane in 0..PLANES {
        let bits = u128::from_le_bytes(*ribbon.get(plane * length + start..)?.first_chunk()?);
        let bits = bits & picked;
        value |= ((bits as u64 ^ (bits >> 64) as u64).count_ones() % 2) << plane;
    }
    (value + 1 < 1 << PLANES).then_some(Nimber(value))
}

/// A short ribbon that holds `entries`, whose hashes differ.
#[cfg(feature = "tools")]
pub(super) fn build(entries: &[(u64, Option<Nimber>)], planes: usize) -> alloc::vec::Vec<u8> {
    let unknown = (1 << planes) - 1;
    let entries = entries
        .iter()
        .map(|&(hash, value)| (hash, value.map_or(unknown, |value| value.0.min(unknown))));
    let mut length = entries.len() / 8 + WINDOW;
    let rows = loop {
        match eliminate(entries.clone(), length) {
            Some(rows) => break rows,
            None => length += 4,
        }
    };
    let mut ribbon = alloc::vec![0; planes * length];
    for (plane, bytes) in ribbon.chunks_mut(length).enumerate() {
        let mut window = 0u128;
        for (at, (picked, value)) in rows.iter().enumerate().rev() {
            let bit = ((window << 1 & picked).count_ones() ^ value >> plane) % 2;
            window = window << 1 | u128::from(bit);
            bytes[at / 8] |= (bit as u8) << (at % 8);
        }
    }
    ribbon
}

/// The equations in echelon form, each at the first bit that it picks, unless they clash.
#[cfg(feature = "tools")]
fn eliminate(
    entries: impl Iterator<Item = (u64, u32)>,
    length: usize,
) -> Option<alloc::vec::Vec<(u128, u32)>> {
    let mut rows = alloc::vec![(0, 0); 8 * length];
    for (hash, mut value) in entries {
        let (start, mut picked) = equation(hash, length);
        let mut at = 8 * start;
        while picked != 0 {
            at += picked.trailing_zeros() as usize;
            picked >>= picked.trailing_zeros();
            if rows[at].0 == 0 {
                rows[at] = (picked, value);
            }
            (picked, value) = (picked ^ rows[at].0, value ^ rows[at].1);
        }
        if value != 0 {
            return None;
        }
    }
    Some(rows)
}

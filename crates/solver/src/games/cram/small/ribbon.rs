//! A few bits for each of a fixed set of hashes, in hardly more space than that.
//!
//! A ribbon, after Dietzfelbinger, Walzer and Dillinger, is the solution of a system of equations
//! modulo 2, one for each hash. A hash picks some of 64 neighbouring bits, and their parity is a
//! bit of its value. There is a solution, or plane, for each bit. The bytes are 64 bits of each plane
//! in turn, then the next 64, and so on. The highest number that they can hold stands for no value.

use crate::Nimber;

/// The place at which the bits of `hash` begin in a plane of so many words, and which it picks.
#[inline(always)]
fn equation(hash: u64, words: usize) -> (usize, u64) {
    let start = ((hash >> 32) * (64 * (words - 1)) as u64) >> 32;
    (start as usize, (hash ^ hash >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1)
}

/// The value stored for `hash`. For a hash that was not stored, the answer means nothing.
#[inline(always)]
pub(super) fn get(ribbon: &[u8], planes: usize, hash: u64) -> Option<Nimber> {
    let words = ribbon.as_chunks().0;
    let (start, picked) = equation(hash, words.len() / planes);
    let (low, high) = (picked << (start % 64), picked >> 1 >> (63 - start % 64));
    let near = words.get(start / 64 * planes..)?.get(..2 * planes)?;
    let mut value = 0;
    for plane in 0..planes {
        let [first, second] = [near[plane], near[planes + plane]];
        let bits = (u64::from_le_bytes(first) & low) ^ (u64::from_le_bytes(second) & high);
        value |= (bits.count_ones() % 2) << plane;
    }
    (value + 1 < 1 << planes).then_some(Nimber(value))
}

/// A short ribbon that holds `entries`, whose hashes differ.
#[cfg(feature = "tools")]
pub(super) fn build(entries: &[(u64, Option<Nimber>)], planes: usize) -> alloc::vec::Vec<u8> {
    let unknown = (1 << planes) - 1;
    let entries = entries
        .iter()
        .map(|&(hash, value)| (hash, value.map_or(unknown, |value| value.0.min(unknown))));
    let mut words = entries.len() / 64 + 2;
    let rows = loop {
        match eliminate(entries.clone(), words) {
            Some(rows) => break rows,
            None => words += 1 + words / 1024,
        }
    };
    let mut ribbon = alloc::vec![[0; 8]; planes * words];
    for plane in 0..planes {
        let mut window = 0u64;
        for (at, (picked, value)) in rows.iter().enumerate().rev() {
            let bit = ((window << 1 & picked).count_ones() ^ value >> plane) % 2;
            window = window << 1 | u64::from(bit);
            ribbon[at / 64 * planes + plane] = window.to_le_bytes();
        }
    }
    ribbon.into_flattened()
}

/// The equations in echelon form, each at the first bit that it picks, unless they clash.
#[cfg(feature = "tools")]
fn eliminate(
    entries: impl Iterator<Item = (u64, u32)>,
    words: usize,
) -> Option<alloc::vec::Vec<(u64, u32)>> {
    let mut rows = alloc::vec![(0, 0); 64 * words];
    for (hash, mut value) in entries {
        let (mut at, mut picked) = equation(hash, words);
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

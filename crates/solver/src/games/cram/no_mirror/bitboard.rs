//! Sets of cells on a board of up to 8x8, eight bits to a row.

use crate::members;

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;

/// A rectangle in the bottom left corner, and its symmetries.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) rows: u32,
    pub(super) columns: u32,
}

impl Frame {
    pub(super) fn upside_down(self, set: u64) -> u64 {
        set.swap_bytes() >> (8 * (8 - self.rows))
    }

    pub(super) fn half_turn(self, set: u64) -> u64 {
        set.reverse_bits() >> (8 * (8 - self.rows) + 8 - self.columns)
    }

    /// The least key among the reflections of a position.
    pub(super) fn least_reflection(self, free: u64, ban: u64) -> (u64, u64) {
        let images = |set: u64| {
            let turned = self.half_turn(set);
            [set, turned, self.upside_down(set), self.upside_down(turned)]
        };
        let bans = if ban == 0 { [0; 4] } else { images(ban) };
        images(free).into_iter().zip(bans).fold((free, ban), Ord::min)
    }

    pub(super) fn transposed(self) -> Self {
        Self { rows: self.columns, columns: self.rows }
    }
}

pub(super) fn transpose(mut set: u64) -> u64 {
    for (shift, mask) in
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)]
    {
        let swapped = (set ^ set >> shift) & mask;
        set ^= swapped | swapped << shift;
    }
    set
}

pub(super) fn neighbours(set: u64) -> u64 {
    set << 8 | set >> 8 | set << 1 & !LEFT_COLUMN | (set & !LEFT_COLUMN) >> 1
}

/// The first cells of the dominoes that fit across, and of those that fit upright.
pub(super) fn first_cells(free: u64) -> [u64; 2] {
    [free & (free & !LEFT_COLUMN) >> 1, free & free >> 8]
}

/// A move is its first cell, plus 64 if it stands upright.
pub(super) fn cells_of(play: u32) -> u64 {
    (if play < 64 { 0b11 } else { 0x101 }) << (play % 64)
}

/// The moves among the cells of `free`.
pub(super) fn dominoes(free: u64) -> impl Iterator<Item = u32> {
    let [across, upright] = first_cells(free);
    members(u128::from(across) | u128::from(upright) << 64).map(|play| play as u32)
}

/// The regions of `free` that hold a cell of `seeds`.
pub(super) fn regions(free: u64, mut seeds: u64) -> impl Iterator<Item = u64> {
    core::iter::from_fn(move || {
        let (mut region, mut grown) = (0, seeds & seeds.wrapping_neg());
        while grown != region {
            region = grown;
            grown |= neighbours(region) & free;
        }
        seeds &= !region;
        (region != 0).then_some(region)
    })
}

/// One set for all translations, rotations and reflections of `set`, which is not empty.
pub(super) fn shape_of(set: u64) -> u64 {
    let columns = set.to_le_bytes().into_iter().fold(0, |all, row| all | row);
    let set = set >> (set.trailing_zeros() / 8 * 8 + columns.trailing_zeros());
    let frame = Frame {
        rows: set.ilog2() / 8 + 1,
        columns: columns.ilog2() + 1 - columns.trailing_zeros(),
    };
    frame.least_reflection(set, 0).min(frame.transposed().least_reflection(transpose(set), 0)).0
}

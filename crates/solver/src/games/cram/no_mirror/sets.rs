//! The dominoes, regions and images of a set of cells on a board of up to 8x8.

use crate::games::cram::cells::indices;
use crate::games::cram::grid::{Bounds, Grid, transpose};

pub(super) const GRID: Grid<u64> = Grid::EIGHT;

/// The first cells of the dominoes that fit across, and of those that fit upright.
pub(super) fn first_cells(free: u64) -> [u64; 2] {
    let [_, east, _, north] = GRID.beside(free);
    [free & east, free & north]
}

/// A move is its first cell, plus 64 if it stands upright.
pub(super) fn cells_of(play: u32) -> u64 {
    (if play < 64 { 0b11 } else { 0x101 }) << (play % 64)
}

/// The moves among the cells of `free`.
pub(super) fn dominoes(free: u64) -> impl Iterator<Item = u32> {
    let [across, upright] = first_cells(free);
    indices(u128::from(across) | u128::from(upright) << 64)
}

/// The regions of `free` that hold a cell of `seeds`.
pub(super) fn regions(free: u64, mut seeds: u64) -> impl Iterator<Item = u64> {
    core::iter::from_fn(move || {
        let region = (seeds != 0).then(|| GRID.piece(free, seeds & seeds.wrapping_neg()))?;
        seeds &= !region;
        Some(region)
    })
}

fn least_reflection(frame: Bounds, free: u64, ban: u64) -> (u64, u64) {
    let upside_down = |set: u64| set.swap_bytes() >> (8 * (8 - frame.height));
    let images = |set: u64| {
        let turned = GRID.half_turn(set, frame);
        [set, turned, upside_down(set), upside_down(turned)]
    };
    let bans = if ban == 0 { [0; 4] } else { images(ban) };
    images(free).into_iter().zip(bans).fold((free, ban), Ord::min)
}

/// The least of a position's reflections within `frame`, and of their transposes if `transposes`.
pub(super) fn least_image(frame: Bounds, free: u64, ban: u64, transposes: bool) -> (u64, u64) {
    let least = least_reflection(frame, free, ban);
    if !transposes {
        return least;
    }
    let frame = Bounds { height: frame.width, width: frame.height, ..frame };
    least.min(least_reflection(frame, transpose(free), transpose(ban)))
}

/// One set for all translations, rotations and reflections of `set`, which is not empty.
pub(super) fn shape_of(set: u64) -> u64 {
    let bounds = GRID.bounds(set);
    least_image(bounds, set >> bounds.corner, 0, true).0
}

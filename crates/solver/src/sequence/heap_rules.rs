//! The rules that all games on independent heaps share.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use crate::Part;
use crate::position::insert_sorted;

/// A game in which a move changes one heap.
pub(crate) trait OnHeaps {
    /// The heaps in which a move is left.
    fn live_sizes(&self) -> Vec<u32>;

    /// The same game on other heaps.
    fn part_with(&self, heaps: Vec<u32>) -> Part;
}

/// Each live heap by itself.
pub(crate) fn components(game: &dyn OnHeaps) -> Vec<Part> {
    game.live_sizes().iter().map(|&size| game.part_with(vec![size])).collect()
}

/// The notation of the live heaps, in order of size.
pub(crate) fn key(game: &dyn OnHeaps) -> String {
    let mut sizes = Vec::new();
    game.live_sizes().iter().for_each(|&size| insert_sorted(&mut sizes, size));
    game.part_with(sizes).to_string()
}

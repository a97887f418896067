//! The moves that a player without a proof considers, the most stubborn first.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;

use crate::rules::MOST_PLAYS;
use crate::{Move, Position};

/// The moves in the order of how little they take from the game; `seed` breaks ties.
///
/// A long game gives the opponent the most chances to go wrong.
pub(super) fn stubborn_first(position: &Position, seed: u64) -> Vec<Move> {
    let moves = considered(position);
    let key = |(index, step): (usize, &Move)| {
        let damage = position.parts()[step.part].rules().damage(step.play).min(0xffff) as u64;
        (damage << 48) | ((scramble(seed ^ index as u64) & 0xffff) << 32) | index as u64
    };
    // A heap sorts with a tenth of the code of `sort_unstable`, which counts in the browser.
    let keys = BinaryHeap::from(moves.iter().enumerate().map(key).collect::<Vec<u64>>());
    keys.into_sorted_vec().iter().map(|&key| moves[key as u32 as usize]).collect()
}

/// Every move, or where those are too many, the ones that each game finds likely.
fn considered(position: &Position) -> Vec<Move> {
    if position.move_count() <= MOST_PLAYS as u64 {
        return position.moves().collect();
    }
    let mut moves = Vec::new();
    for (part, game) in position.parts().iter().enumerate() {
        moves.extend(game.rules().likely_plays().into_iter().map(|play| Move { part, play }));
        if moves.len() > MOST_PLAYS {
            break;
        }
    }
    moves
}

/// The output function of SplitMix64: near numbers give unrelated ones.
pub(super) fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

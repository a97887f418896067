//! The moves that a player without a proof considers, the most stubborn first.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;

use crate::{Cell, Move, Part, Play, Position};

/// Every move of the largest Chomp bar is among this many.
const MOST_CANDIDATES: usize = 100_000;
/// Beside a game that can be searched, a huge heap is won by cutting it down to about this size.
const MOST_LEFT: u32 = 64;

/// The moves in the order of how little they take from the game; `seed` breaks ties.
///
/// A long game gives the opponent the most chances to go wrong.
pub(super) fn stubborn_first(position: &Position, seed: u64) -> Vec<Move> {
    let moves = considered(position);
    let key = |(index, step): (usize, &Move)| {
        let damage = damage(&position.parts()[step.part], step.play).min(0xffff) as u64;
        (damage << 48) | ((scramble(seed ^ index as u64) & 0xffff) << 32) | index as u64
    };
    // A heap sorts with a tenth of the code of `sort_unstable`, which counts in the browser.
    let keys = BinaryHeap::from(moves.iter().enumerate().map(key).collect::<Vec<u64>>());
    keys.into_sorted_vec().iter().map(|&key| moves[key as u32 as usize]).collect()
}

/// Every move, or where heaps make those too many, those that take one match or leave only a few.
fn considered(position: &Position) -> Vec<Move> {
    if position.move_count() <= MOST_CANDIDATES as u64 {
        return position.moves().collect();
    }
    let mut moves = Vec::new();
    for (part, game) in position.parts().iter().enumerate() {
        let mut add = |play| moves.push(Move { part, play });
        match game {
            Part::Nim(heaps) => {
                for (heap, &size) in heaps.sizes().iter().enumerate() {
                    let large = size.saturating_sub(MOST_LEFT).max(2)..=size;
                    (1..=size.min(1))
                        .chain(large)
                        .for_each(|count| add(Play::Take { heap, count }));
                }
            }
            _ => game.plays().for_each(add),
        }
        if moves.len() > MOST_CANDIDATES {
            break;
        }
    }
    moves
}

/// About how many moves `play` does away with.
fn damage(part: &Part, play: Play) -> usize {
    match (part, play) {
        // Emptying a heap brings the end nearer than its one match suggests.
        (Part::Nim(heaps), Play::Take { heap, count }) => {
            (count as usize).saturating_add(usize::from(heaps.sizes()[heap] == count))
        }
        (Part::Chomp(bar), Play::Bite(Cell { row, column })) => {
            let height = bar.rows().partition_point(|&length| length as usize > column);
            (height - row) * (bar.rows()[row] as usize - column)
        }
        (Part::Cram(board), Play::Place(domino)) => {
            let neighbours = domino.cells().into_iter().flat_map(Cell::neighbours);
            neighbours.filter(|&cell| board.is_free(cell)).count() - 1
        }
        (Part::Poset(order), Play::Remove(element)) => {
            order.up_sets()[element].count_ones() as usize
        }
        _ => 0,
    }
}

/// The output function of SplitMix64: near numbers give unrelated ones.
pub(super) fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

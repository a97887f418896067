//! The branches of a game tree, with keys that say which positions are one node.
//!
//! Keys are exact: positions with equal keys are the same game, so they have the same value.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use nimlab::{Move, Position};
use serde::Serialize;
use tsify::Tsify;

pub use nimlab::Merge;

/// The position after one move.
#[derive(Debug, Serialize, Tsify)]
pub struct Branch {
    /// The move.
    pub r#move: String,
    /// The position that it leaves.
    pub position: String,
    /// That position's [`Position::key`]. Empty if nothing is merged.
    pub key: String,
    /// The number of moves from there.
    pub moves: u64,
}

/// Up to `count` branches, from the move with the index `first` on.
pub fn branches(
    position: &Position,
    merge: Option<Merge>,
    first: usize,
    count: usize,
) -> Vec<Branch> {
    let steps = position.moves().skip(first).take(count);
    steps.filter_map(|step| branch(position, merge, step)).collect()
}

/// The branch of one move, if that is legal.
pub fn branch(position: &Position, merge: Option<Merge>, step: Move) -> Option<Branch> {
    let after = position.play(step)?;
    Some(Branch {
        r#move: position.move_name(step),
        position: after.to_string(),
        key: merge.map_or_else(String::new, |merge| after.key(merge)),
        moves: after.move_count(),
    })
}

//! The prover or the strategy for a position whose parts do not add by XOR.

use alloc::vec::Vec;

use crate::proof::Prover;
use crate::solving::packed::theorem;
use crate::solving::{bouton, misere};
use crate::{Fact, Goal, Move, Nimber, Play, Position};

/// Settles `goal` for such a position, or for its option after `step`.
pub(super) fn undivided(before: &Position, step: Option<Move>, goal: Goal, book: bool) -> Prover {
    let after = step.and_then(|step| before.play(step));
    let position = after.as_ref().unwrap_or(before);
    if let Some(variant) = position.variant() {
        return variant.prover(goal);
    }
    let rule = position.rule();
    if let Some(heaps) = all_heaps(position) {
        let sizes: Vec<u32> = heaps.iter().map(|heap| heap.size).collect();
        return theorem(Fact::Value(bouton::value(&sizes, rule)));
    }
    let mut live = position.parts().iter().enumerate().filter(|(_, part)| !part.is_over());
    match (live.next(), live.next(), step) {
        (Some((index, left)), None, Some(step)) if step.part == index => {
            before.parts()[index].option_prover((step.play, left), rule, goal, book)
        }
        (Some((_, only)), None, _) => only.prover(rule, goal, book),
        _ => misere::prove(position.parts(), goal),
    }
}

/// The winning move of a position in which only heaps of Nim are left, under either rule.
pub(super) fn bouton_move(position: &Position) -> Option<Move> {
    let heaps = all_heaps(position)?;
    let sizes: Vec<u32> = heaps.iter().map(|heap| heap.size).collect();
    let (index, count) = bouton::move_to(&sizes, position.rule(), Nimber::ZERO)?;
    Some(Move { part: heaps[index].part, play: Play::Take { heap: heaps[index].index, count } })
}

struct Heap {
    part: usize,
    index: usize,
    size: u32,
}

/// The heaps of all parts, if every other game is finished.
fn all_heaps(position: &Position) -> Option<Vec<Heap>> {
    let mut all = Vec::new();
    for (part, game) in position.parts().iter().enumerate() {
        if let Some(sizes) = game.rules().nim_heaps() {
            all.extend(sizes.iter().enumerate().map(|(index, &size)| Heap { part, index, size }));
        } else if !game.is_over() {
            return None;
        }
    }
    Some(all)
}

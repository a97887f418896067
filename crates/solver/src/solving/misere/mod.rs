//! Misère sums, whose parts do not add by XOR and are therefore searched together.
//!
//! A sum is reduced to heaps of Nim and pieces made of tokens, and those are packed into one key.
//! A sum with any other game in it goes to the exhaustive search.

mod heaps;
mod sum;

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::packed::{self, theorem};
use super::tokens::Tokens;
use super::{bouton, exhaustive};
use crate::proof::Prover;
use crate::{Fact, Goal, Nimber, Part, Rule};
use heaps::{SMALL, heap_size};
use sum::MisereSum;

/// Settles `goal` for these parts side by side in misère play.
pub(crate) fn prove(parts: &[Part], goal: Goal) -> Prover {
    let mut pieces = Pieces::default();
    if !parts.iter().all(|part| part.rules().add_pieces(&mut pieces) || part.is_over()) {
        return exhaustive::prove(parts, Rule::Misere);
    }
    let largest = (0..pieces.heaps.len()).max_by_key(|&index| pieces.heaps[index]);
    let Some(largest) = largest.filter(|_| goal == Goal::OUTCOME && pieces.token_count > 0) else {
        return pieces.prove(goal);
    };
    // Beside a heap of n, a game is P exactly if its misère value is n. So that heap may be huge.
    let size = Nimber(pieces.heaps.swap_remove(largest));
    packed::derive(pieces.prove(Goal::Is(size)), move |fact| {
        if fact == Fact::Value(size) {
            Fact::Value(Nimber::ZERO)
        } else {
            Fact::IsNot(Nimber::ZERO)
        }
    })
}

/// A misère sum, as its games hand it in.
#[derive(Default)]
pub(crate) struct Pieces {
    heaps: Vec<u32>,
    tokens: Tokens,
    /// More than `tokens` holds, if some did not fit.
    token_count: usize,
}

impl Pieces {
    /// Adds a piece that plays like a heap of Nim in every misère sum.
    pub(crate) fn add_heap(&mut self, size: u32) {
        self.heaps.push(size);
    }

    /// Adds a connected piece of `count` tokens, which `add` appends to a list if there is room.
    pub(crate) fn add_tokens(&mut self, count: usize, add: &dyn Fn(&mut Tokens) -> Option<()>) {
        let mut alone = Tokens::default();
        if count <= SMALL as usize
            && add(&mut alone).is_some()
            && let Some(size) = heap_size(&alone, alone.all())
        {
            return self.add_heap(size);
        }
        self.token_count += count;
        add(&mut self.tokens);
    }

    fn prove(self, goal: Goal) -> Prover {
        if self.token_count == 0 {
            return theorem(Fact::Value(bouton::value(&self.heaps, Rule::Misere)));
        }
        let longest =
            self.heaps.iter().map(|&size| u64::from(size)).sum::<u64>() + self.token_count as u64;
        if let Goal::Is(asked) = goal
            && u64::from(asked.0) > longest
        {
            return theorem(Fact::IsNot(asked));
        }
        let fits = self.token_count == self.tokens.len();
        match MisereSum::new(self.tokens, &self.heaps).filter(|_| fits) {
            Some((game, position)) => packed::search(Box::new(game), position, goal),
            None => packed::too_large(),
        }
    }
}

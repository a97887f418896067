//! What a game hands the options of one part to.

use alloc::vec::Vec;

use super::Facts;
use super::memory::Memory;
use super::options::Choice;
use crate::{Game, Nimber, Sum};

/// The options of a part as they are built.
///
/// Each method that adds one returns true if it is known to have the value asked about. Most
/// questions end like that, and the other options are never built.
pub struct Expansion<'a, 'm, G: Game> {
    pub(super) choices: &'a mut Vec<Choice>,
    pub(super) parts: &'a mut Sum<G::Part>,
    pub(super) memory: &'a Memory<'m, G>,
    pub(super) wanted: Option<Nimber>,
    /// What follows from the options whose values are known.
    pub(super) facts: Facts,
}

impl<G: Game> Expansion<'_, '_, G> {
    /// Adds an option that needs no search.
    #[inline(always)]
    pub fn value(&mut self, value: Nimber) -> bool {
        if value.0 < Facts::EXCLUDABLE {
            self.facts = self.facts.without(value);
        } else {
            // A value too high for the facts has to stay, for the hunt that may reach it.
            self.choices.push(Choice::new(value, 0, 0));
        }
        self.wanted == Some(value)
    }

    /// Adds an option of one part beside a `known` value, which is not worth a look-up yet.
    #[inline(always)]
    pub fn unlikely(&mut self, part: G::Part, known: Nimber) {
        self.choices.push(Choice::new(known, self.parts.parts.len(), 1));
        self.parts.parts.push(part);
    }

    /// Adds an option of one part beside a `known` value.
    #[inline(always)]
    pub fn part(&mut self, part: G::Part, known: Nimber) -> bool {
        self.unlikely(part, known);
        self.wanted.is_some_and(|wanted| self.memory.is_surely(&part, wanted ^ known))
    }

    /// Adds the option that `build` makes of an empty sum.
    #[inline(always)]
    pub fn sum(&mut self, build: impl FnOnce(&mut Sum<G::Part>)) -> bool {
        let first = self.parts.parts.len();
        self.parts.known = Nimber::ZERO;
        build(self.parts);
        self.close(first)
    }

    #[inline]
    fn close(&mut self, first: usize) -> bool {
        if self.parts.parts.len() == first {
            return self.value(self.parts.known);
        }
        let choice = Choice::of_last(self.memory.game, self.parts, first);
        self.choices.push(choice);
        let (Some(wanted), [hardest, lesser @ ..]) = (self.wanted, &self.parts.parts[first..])
        else {
            return false;
        };
        // The lesser parts are often asked for, so their entries are in the cache.
        let rest = lesser
            .iter()
            .try_fold(choice.known, |sum, part| Some(sum ^ self.memory.facts(part).value()?));
        rest.is_some_and(|rest| self.memory.is_surely(hardest, wanted ^ rest))
    }

    /// Adds the options of `part` move by move.
    #[inline(always)]
    pub fn by_moves(&mut self, part: &G::Part) -> bool {
        let game = self.memory.game;
        game.moves(part).any(|play| self.sum(|option| game.play(part, play, option)))
    }
}

//! Games whose parts are packed into their own keys.
//!
//! They share one copy of the search, through dynamic dispatch, which keeps the wasm small.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::proof::Prover;
use crate::search::Search;
use crate::{Basis, Fact, Fuel, Game, Goal, Halt, Nimber, Proof, Rule, Solver, Step, Sum, Task};

/// [`Game`], with parts of 128 bits and moves of 32.
pub(crate) trait Packed: Send {
    fn name(&self) -> Vec<u8>;
    fn rule(&self) -> Rule;
    fn moves(&self, part: u128, moves: &mut Vec<u32>);
    fn play(&self, part: u128, play: u32, option: &mut Sum<u128>);

    fn size(&self, part: u128) -> u8 {
        part.count_ones() as u8
    }

    fn image_keys(&self, _part: u128, _each: &mut dyn FnMut(u128)) {}

    fn is_high(&self, _least: Nimber) -> bool {
        false
    }
}

impl Game for Box<dyn Packed> {
    type Part = u128;
    type Move = u32;

    fn name(&self) -> Vec<u8> {
        self.as_ref().name()
    }

    fn key(&self, part: &u128) -> u128 {
        *part
    }

    fn moves(&self, part: &u128) -> impl Iterator<Item = u32> {
        let mut moves = Vec::with_capacity(64);
        self.as_ref().moves(*part, &mut moves);
        moves.into_iter()
    }

    fn play(&self, part: &u128, play: u32, option: &mut Sum<u128>) {
        self.as_ref().play(*part, play, option);
    }

    fn size(&self, part: &u128) -> u8 {
        self.as_ref().size(*part)
    }

    fn image_keys(&self, part: &u128, each: &mut dyn FnMut(u128)) {
        self.as_ref().image_keys(*part, each);
    }

    fn is_high(&self, least: Nimber) -> bool {
        self.as_ref().is_high(least)
    }

    fn terminal_value(&self) -> Nimber {
        Nimber(u32::from(self.rule() == Rule::Misere))
    }
}

/// Settles `goal` for `position`, by a search if any of its parts needs one.
pub(crate) fn search(game: Box<dyn Packed>, position: Sum<u128>, goal: Goal) -> Prover {
    if position.parts.is_empty() {
        return theorem(Fact::Value(position.known));
    }
    Box::new(Searching(Search::new(game, position, goal)))
}

struct Searching(Search<Box<dyn Packed>>);

impl Task for Searching {
    type Output = Proof;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Proof> {
        self.0.advance(solver, fuel).map_ok(|fact| Proof { fact, basis: Basis::Search })
    }
}

/// A fact that needs no work.
pub(crate) fn theorem(fact: Fact) -> Prover {
    Box::new(Proof { fact, basis: Basis::Theorem })
}

/// The answer for a position that does not fit in a key.
pub(crate) fn too_large() -> Prover {
    Box::new(TooLarge)
}

struct TooLarge;

impl Task for TooLarge {
    type Output = Proof;

    fn advance(&mut self, _: &mut Solver, _: &mut Fuel) -> Step<Proof> {
        Step::Ready(Err(Halt::TooLarge))
    }
}

/// The fact that `conclude` draws from the answer for a simpler position.
pub(crate) fn derive(premise: Prover, conclude: impl Fn(Fact) -> Fact + Send + 'static) -> Prover {
    Box::new(Derived(premise, Box::new(conclude)))
}

struct Derived(Prover, Box<dyn Fn(Fact) -> Fact + Send>);

impl Task for Derived {
    type Output = Proof;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Proof> {
        self.0.advance(solver, fuel).map_ok(|proof| Proof { fact: self.1(proof.fact), ..proof })
    }
}

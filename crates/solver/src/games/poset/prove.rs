//! The choice of a method for a poset game.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cell::OnceCell;

use super::series_parallel;
use super::symmetry::symmetries;
use crate::proof::Prover;
use crate::solving::misere;
use crate::solving::packed::{self, Packed, theorem};
use crate::solving::tokens::Tokens;
use crate::{Fact, Goal, Nimber, Order, Part, Rule, Sum, members};

/// Settles `goal` for `order`.
pub(super) fn prove(order: &Order, rule: Rule, goal: Goal) -> Prover {
    prove_remainder(order, 0, rule, goal)
}

/// Settles `goal` after `element` is taken from `parent`, sharing facts with its other options.
pub(super) fn prove_option(parent: &Order, element: usize, rule: Rule, goal: Goal) -> Prover {
    prove_remainder(parent, parent.up_sets()[element], rule, goal)
}

fn prove_remainder(order: &Order, taken: u128, rule: Rule, goal: Goal) -> Prover {
    let mut tokens = Tokens::default();
    tokens.add_order(order).expect("an order has at most 128 elements");
    let set = tokens.all() & !taken;
    if rule == Rule::Normal
        && let Some(value) = series_parallel::value(&tokens, set)
    {
        return theorem(Fact::Value(value));
    }
    let has_greatest =
        members(set).fold(set, |common, element| common & tokens.above(element)) != 0;
    if goal == Goal::OUTCOME && has_greatest && set.count_ones() > 1 {
        // Strategy stealing.
        return theorem(Fact::IsNot(Nimber::ZERO));
    }
    if let Some(least) = members(set).find(|&element| tokens.above(element) & set == set) {
        return prove_over_least(order, taken | 1 << least, rule, goal);
    }
    if rule == Rule::Misere {
        return misere::prove(&[Part::Poset(order.restrict(set))], goal);
    }
    let game = NormalPlay::new(tokens);
    let mut position = Sum::default();
    game.split(set, &mut position);
    packed::search(Box::new(game), position, goal)
}

/// Taking the least element ends the game, so no other position has the value of that ending.
/// Under either rule, the rest is played normally, and its values step over that one.
fn prove_over_least(order: &Order, taken: u128, rule: Rule, goal: Goal) -> Prover {
    let ending = u32::from(rule == Rule::Misere);
    let goal = match goal {
        Goal::Is(asked) if asked.0 == ending => return theorem(Fact::IsNot(asked)),
        Goal::Is(asked) => Goal::Is(Nimber(asked.0 - u32::from(asked.0 > ending))),
        Goal::Value => goal,
    };
    let lift = move |value: Nimber| Nimber(value.0 + u32::from(value.0 >= ending));
    packed::derive(prove_remainder(order, taken, Rule::Normal, goal), move |fact| match fact {
        Fact::Value(value) => Fact::Value(lift(value)),
        Fact::IsNot(value) => Fact::IsNot(lift(value)),
    })
}

/// A part is a connected set of elements that is not series-parallel.
struct NormalPlay {
    tokens: Tokens,
    /// Sets of several elements that have the same elements below them.
    siblings: Vec<u128>,
    /// Found when a part is first solved, which a question that the table answers is spared.
    symmetries: OnceCell<Vec<Vec<u8>>>,
}

impl NormalPlay {
    fn new(tokens: Tokens) -> Self {
        let below = |element: usize| tokens.links(element) & !tokens.above(element);
        let (mut siblings, mut rest) = (Vec::new(), tokens.all());
        while let Some(first) = members(rest).next() {
            let alike = members(rest).filter(|&other| below(other) == below(first));
            let set = alike.fold(0_u128, |set, other| set | 1 << other);
            rest ^= set;
            // Minimal elements that are maximal too are parts of their own.
            if !set.is_power_of_two() && below(first) != 0 {
                siblings.push(set);
            }
        }
        Self { tokens, siblings, symmetries: OnceCell::new() }
    }

    /// Two maximal siblings change no value: each answers the other, and other moves take both or
    /// neither.
    fn without_pairs(&self, set: u128) -> u128 {
        for &siblings in &self.siblings {
            let mut single = 0;
            for element in members(siblings & set) {
                if self.tokens.above(element) & set == 1 << element {
                    single ^= 1 << element;
                    if !u128::is_power_of_two(single) {
                        return self.without_pairs(set ^ single);
                    }
                }
            }
        }
        set
    }

    fn split(&self, set: u128, sum: &mut Sum<u128>) {
        for component in self.tokens.components(set) {
            match series_parallel::connected_value(&self.tokens, component) {
                Some(value) => sum.add_value(value),
                None => sum.add_part(component),
            }
        }
    }
}

impl Packed for NormalPlay {
    fn name(&self) -> Vec<u8> {
        self.tokens.name("poset")
    }

    fn rule(&self) -> Rule {
        Rule::Normal
    }

    fn moves(&self, part: u128, moves: &mut Vec<u32>) {
        self.tokens.moves(part, moves);
    }

    fn play(&self, part: u128, play: u32, option: &mut Sum<u128>) {
        self.split(self.without_pairs(self.tokens.after(part, play)), option);
    }

    fn is_high(&self, least: Nimber) -> bool {
        least.0 >= 4
    }

    fn image_keys(&self, part: u128, each: &mut dyn FnMut(u128)) {
        for images in self.symmetries.get_or_init(|| symmetries(&self.tokens)) {
            each(members(part).fold(0, |set, element| set | 1 << images[element]));
        }
    }
}

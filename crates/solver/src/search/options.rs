//! The options of all open questions, on two stacks, so that a node allocates nothing.

use alloc::vec::Vec;
use core::ops::Range;

use super::frame::{Frame, Mark};
use super::memory::Memory;
use super::table::Probe;
use super::{Expansion, Facts};
use crate::{Game, Nimber, Sum};

/// An option: the XOR of its valued parts, and the others, with the hardest first.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub known: Nimber,
    first: u32,
    pub open_parts: u32,
    pub cost: i32,
}

impl Choice {
    #[inline(always)]
    pub fn new(known: Nimber, first: usize, open_parts: usize) -> Self {
        Self { known, first: first as u32, open_parts: open_parts as u32, cost: 0 }
    }

    /// The option that `sum` holds from its part `first` on.
    #[inline(always)]
    pub fn of_last<G: Game>(game: &G, sum: &mut Sum<G::Part>, first: usize) -> Self {
        let parts = &mut sum.parts[first..];
        for index in 1..parts.len() {
            if game.size(&parts[index]) > game.size(&parts[0]) {
                parts.swap(0, index);
            }
        }
        Self::new(sum.known, first, parts.len())
    }

    #[inline(always)]
    fn open(&self) -> Range<usize> {
        self.first as usize..(self.first + self.open_parts) as usize
    }
}

/// The cost of an option that cannot have the value hunted for.
const HOPELESS: i32 = i32::MAX;

/// The cost of an option that another thread is working on.
const PUT_OFF: i32 = HOPELESS - 1;

/// What a game can tell of the hardest part of an option without a search.
#[derive(Clone, Copy)]
pub struct Estimate {
    /// Its place among the parts.
    pub part: usize,
    /// The value that it must have, if the option is to have the one hunted for.
    pub wanted: Nimber,
    pub cost: i32,
    pub invariant: Option<u32>,
    /// Its value, if a theorem gives it that [`Game::expand`] has not tried.
    pub value: Option<Nimber>,
}

impl Estimate {
    #[inline(always)]
    pub fn fill<G: Game + ?Sized>(&mut self, game: &G, parts: &[G::Part]) {
        let part = &parts[self.part];
        (self.cost, self.invariant) = (game.cost(part, self.wanted), game.invariant(part));
    }
}

pub(super) struct Options<G: Game> {
    pub choices: Vec<Choice>,
    /// Games add their parts straight to this stack.
    parts: Sum<G::Part>,
    /// Room for the work on one frame's options.
    probes: Vec<Probe>,
    estimates: Vec<Estimate>,
}

impl<G: Game> Options<G> {
    /// Stacks that hold `root` as their only option.
    pub fn new(game: &G, mut root: Sum<G::Part>) -> Self {
        let choices = Vec::from([Choice::of_last(game, &mut root, 0)]);
        Self { choices, parts: root, probes: Vec::new(), estimates: Vec::new() }
    }

    pub fn mark(&self) -> Mark {
        Mark { options: self.choices.len(), parts: self.parts.parts.len() }
    }

    pub fn rewind(&mut self, mark: Mark) {
        self.choices.truncate(mark.options);
        self.parts.parts.truncate(mark.parts);
    }

    /// Pushes the open options of `part`, and returns what follows from the others. It stops, with
    /// `None`, at an option that is known to have the value `wanted`.
    #[inline(always)]
    pub fn generate(
        &mut self,
        part: &G::Part,
        wanted: Option<Nimber>,
        memory: &Memory<G>,
    ) -> Option<Facts> {
        let Self { choices, parts, .. } = self;
        let mut expansion = Expansion { choices, parts, memory, wanted, facts: Facts::NONE };
        (!memory.game.expand(part, &mut expansion)).then_some(expansion.facts)
    }

    /// Readies the options of `frame` for its present hunt. Returns true if the hunt is over
    /// already, because some option is known to have the target value.
    pub fn begin_hunt(&mut self, frame: &mut Frame, memory: &Memory<G>) -> bool {
        frame.facts.excludes(frame.target)
            || self.look_up(frame, memory)
            || self.appraise(frame, memory)
    }

    /// The part of an unsettled option to ask about next: the hardest comes last.
    pub fn next_part(&self, choice: Choice) -> G::Part {
        self.parts.parts[(choice.first + choice.open_parts - 1) as usize]
    }

    /// Looks up the options of `frame`, which learns the values that turn up.
    /// Returns whether one is the target.
    fn look_up(&mut self, frame: &mut Frame, memory: &Memory<G>) -> bool {
        let (choices, parts) = (&mut self.choices[frame.cursor..], &mut self.parts.parts);
        memory.probe(&parts[frame.mark.parts..], &mut self.probes);
        let mut found = false;
        for choice in choices {
            let (mut open, mut last_facts) = (choice.first as usize, Facts::NONE);
            for index in choice.open() {
                let may_know = self.probes[index - frame.mark.parts].may_hold;
                let facts = if may_know { memory.facts(&parts[index]) } else { Facts::NONE };
                if let Some(value) = facts.value() {
                    choice.known ^= value;
                    if choice.known == frame.target {
                        memory.refresh(&parts[index], value);
                    }
                } else {
                    if open != index {
                        parts[open] = parts[index];
                    }
                    (open, last_facts) = (open + 1, facts);
                }
            }
            choice.open_parts = open as u32 - choice.first;
            let excluded =
                (choice.open_parts == 1) & last_facts.excludes(frame.target ^ choice.known);
            choice.cost = if excluded | (choice.open_parts == 0) { HOPELESS } else { 0 };
            if choice.open_parts == 0 {
                frame.saw_option(choice.known);
                found |= choice.known == frame.target;
            }
        }
        found
    }

    /// Estimates the options of `frame` that may still have the target value, and puts them first.
    /// Returns true if a solved, isomorphic part shows that one has it.
    fn appraise(&mut self, frame: &mut Frame, memory: &Memory<G>) -> bool {
        let choices = &mut self.choices[frame.cursor..];
        self.estimates.clear();
        for index in 0..choices.len() {
            let Choice { known, first, cost, .. } = choices[index];
            if cost != HOPELESS {
                choices.swap(self.estimates.len(), index);
                let (part, wanted) = (first as usize, frame.target ^ known);
                self.estimates.push(Estimate { part, wanted, cost, invariant: None, value: None });
            }
        }
        memory.game.estimate(&self.parts.parts, &mut self.estimates);
        memory.keep_promising_invariants(&mut self.estimates);
        let mut hopeful = 0;
        for (index, estimate) in self.estimates.iter().enumerate() {
            let (choice, hardest) = (&mut choices[index], &self.parts.parts[estimate.part]);
            if choice.open_parts == 1
                && let Some(value) = estimate
                    .value
                    .or_else(|| estimate.invariant.and_then(|_| memory.isomorphic_value(hardest)))
            {
                *choice = Choice { cost: HOPELESS, ..Choice::new(choice.known ^ value, 0, 0) };
                frame.saw_option(choice.known);
                if choice.known == frame.target {
                    return true;
                }
            } else {
                choice.cost = estimate.cost;
                if hopeful != index {
                    choices.swap(hopeful, index);
                }
                hopeful += 1;
            }
        }
        false
    }

    /// Trades the first of `range` for a later option, unless all have been put off already.
    pub fn put_off(&mut self, range: Range<usize>) -> bool {
        let rest = &mut self.choices[range];
        let Some(next) = (1..rest.len())
            .min_by_key(|&index| rest[index].cost)
            .filter(|&next| rest[next].cost < PUT_OFF)
        else {
            return false;
        };
        rest[0].cost = PUT_OFF;
        rest.swap(0, next);
        true
    }

    /// Brings the cheapest option from `cursor` on to `cursor`, and returns its cost, if any is
    /// worth a try.
    pub fn select(&mut self, cursor: usize) -> Option<i32> {
        let rest = &mut self.choices[cursor..];
        // The appraisal has put the hopeless ones last.
        let hopeful = rest.iter().take_while(|choice| choice.cost != HOPELESS);
        // Cost above place, so that the least is found with no branch.
        let mut least = i64::MAX;
        for (index, choice) in hopeful.enumerate() {
            least = least.min(i64::from(choice.cost) << 32 | index as i64);
        }
        let cost = rest.get(least as u32 as usize)?.cost;
        rest.swap(0, least as u32 as usize);
        Some(cost)
    }
}

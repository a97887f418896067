//! The options of all open questions, on two stacks, so that a node allocates nothing.

use alloc::vec::Vec;
use core::ops::Range;

use super::Facts;
use super::frame::{Frame, Mark};
use super::key::Key;
use super::memory::Memory;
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
    #[inline]
    fn open(&self) -> Range<usize> {
        self.first as usize..(self.first + self.open_parts) as usize
    }
}

/// The cost of an option that cannot have the value hunted for.
const HOPELESS: i32 = i32::MAX;

/// The cost of an option that another thread is working on.
const PUT_OFF: i32 = HOPELESS - 1;

/// How building the options of a part ended.
pub(super) enum Built {
    /// The part has no move.
    Nothing,
    /// After this many options, one was known to have the value asked about.
    Refutation(u32),
    All,
}

pub(super) struct Options<G: Game> {
    pub choices: Vec<Choice>,
    /// Games add their parts straight to this stack.
    parts: Sum<G::Part>,
    /// Room for one batch of look-ups.
    keys: Vec<Key>,
    facts: Vec<Facts>,
}

impl<G: Game> Options<G> {
    /// Stacks that hold `root` as their only option.
    pub fn new(game: &G, root: Sum<G::Part>) -> Self {
        let mut options =
            Self { choices: Vec::new(), parts: root, keys: Vec::new(), facts: Vec::new() };
        let root = options.close_choice(game, 0);
        options.choices.push(root);
        options
    }

    pub fn mark(&self) -> Mark {
        Mark { options: self.choices.len(), parts: self.parts.parts.len() }
    }

    pub fn rewind(&mut self, mark: Mark) {
        self.choices.truncate(mark.options);
        self.parts.parts.truncate(mark.parts);
    }

    /// Pushes the open options of `part`. Of those whose values are known, `frame` learns.
    ///
    /// Most questions of the form "is it n?" end here, at an option that is known to be n, and the
    /// rest are never built.
    #[inline(never)]
    pub fn generate(&mut self, part: &G::Part, frame: &mut Frame, memory: &Memory<G>) -> Built {
        let game = memory.game;
        let mut count = 0;
        for play in game.moves(part) {
            count += 1;
            let first = self.parts.parts.len();
            self.parts.known = Nimber::ZERO;
            game.play(part, play, &mut self.parts);
            let mut choice = self.close_choice(game, first);
            if frame.is_refuting() && self.is_surely(&mut choice, frame.target, memory) {
                return Built::Refutation(count);
            }
            // A value too high for the frame's facts has to stay, for the hunt that may reach it.
            if choice.open_parts == 0 && choice.known.0 < Facts::EXCLUDABLE {
                frame.saw_option(choice.known);
            } else {
                self.choices.push(choice);
            }
        }
        if count == 0 { Built::Nothing } else { Built::All }
    }

    /// Whether `choice` is known to have `value`. The answer may wrongly be no.
    #[inline(always)]
    fn is_surely(&self, choice: &mut Choice, value: Nimber, memory: &Memory<G>) -> bool {
        // The lesser parts are often asked for, so their entries are in the cache.
        while choice.open_parts > 1 {
            let Some(known) = memory.facts(&self.next_part(*choice)).value() else { return false };
            choice.known ^= known;
            choice.open_parts -= 1;
        }
        match choice.open_parts {
            0 => choice.known == value,
            _ => memory.is_surely(&self.parts.parts[choice.first as usize], value ^ choice.known),
        }
    }

    /// Readies the options of `frame` for its present hunt. Returns true if the hunt is over
    /// already, because some option is known to have the target value.
    pub fn begin_hunt(&mut self, frame: &mut Frame, memory: &mut Memory<G>) -> bool {
        frame.facts.excludes(frame.target)
            || self.look_up(frame, memory)
            || self.appraise(frame, memory)
    }

    #[inline(always)]
    fn close_choice(&mut self, game: &G, first: usize) -> Choice {
        let parts = &mut self.parts.parts[first..];
        for index in 1..parts.len() {
            if game.size(&parts[index]) > game.size(&parts[0]) {
                parts.swap(0, index);
            }
        }
        let (known, open_parts) = (self.parts.known, parts.len() as u32);
        Choice { known, first: first as u32, open_parts, cost: 0 }
    }

    /// The part of an unsettled option to ask about next: the hardest comes last.
    pub fn next_part(&self, choice: Choice) -> G::Part {
        self.parts.parts[(choice.first + choice.open_parts - 1) as usize]
    }

    /// Looks up the options of `frame`, which learns the values that turn up.
    /// Returns whether one is the target.
    fn look_up(&mut self, frame: &mut Frame, memory: &mut Memory<G>) -> bool {
        let (choices, parts) = (&mut self.choices[frame.cursor..], &mut self.parts.parts);
        self.keys.clear();
        for choice in choices.iter() {
            for part in &parts[choice.open()] {
                self.keys.push(memory.key(part));
            }
        }
        if self.facts.len() < self.keys.len() {
            self.facts.resize(self.keys.len(), Facts::NONE);
        }
        memory.facts_of_each(&self.keys, &mut self.facts);
        let mut answers = self.facts.iter().copied();
        let mut found = false;
        for choice in choices {
            let (mut open, mut last_facts) = (choice.first as usize, Facts::NONE);
            for (index, facts) in choice.open().zip(&mut answers) {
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
    fn appraise(&mut self, frame: &mut Frame, memory: &mut Memory<G>) -> bool {
        let choices = &mut self.choices[frame.cursor..];
        let mut hopeful = 0;
        for index in 0..choices.len() {
            let choice = &mut choices[index];
            if choice.cost == HOPELESS {
                continue;
            }
            let hardest = &self.parts.parts[choice.first as usize];
            if choice.open_parts == 1
                && let Some(value) = memory.isomorphic_value(hardest)
            {
                (choice.known, choice.open_parts, choice.cost) =
                    (choice.known ^ value, 0, HOPELESS);
                frame.saw_option(choice.known);
                if choice.known == frame.target {
                    return true;
                }
            } else {
                choice.cost = memory.game.cost(hardest, frame.target ^ choice.known);
                choices.swap(hopeful, index);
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
        let costs = rest.iter().map(|choice| choice.cost).take_while(|&cost| cost != HOPELESS);
        let (index, cost) = costs.enumerate().min_by_key(|&(_, cost)| cost)?;
        rest.swap(0, index);
        Some(cost)
    }
}

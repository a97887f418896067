//! The open questions of a search, and the step from one to the next.

use alloc::vec::Vec;

use super::Facts;
use super::frame::Frame;
use super::memory::Memory;
use super::options::{Choice, Options};
use crate::{Fact, Game, Goal, Nimber, Sum};

/// A hunt that has seen this many options fail will probably have to try them all.
const FAILURES_BEFORE_SHARING: usize = 3;

pub(super) struct Stack<G: Game> {
    goal: Goal,
    frames: Vec<Frame>,
    /// The position itself is option 0.
    pub options: Options<G>,
    pub nodes: u64,
}

impl<G: Game> Stack<G> {
    pub fn new(game: &G, position: Sum<G::Part>, goal: Goal) -> Self {
        Self { goal, frames: Vec::new(), options: Options::new(game, position), nodes: 0 }
    }

    /// The part that the frame at `depth` asks about.
    fn part_at(&self, depth: usize) -> G::Part {
        let index = depth.checked_sub(1).map_or(0, |parent| self.frames[parent].cursor);
        self.options.next_part(self.options.choices[index])
    }

    /// A hash of each open question, from the outermost in.
    pub fn path(&self, memory: &Memory<G>) -> Vec<u32> {
        (0..self.frames.len()).map(|depth| memory.class_of(&self.part_at(depth))).collect()
    }

    /// Drops the questions that others have settled meanwhile, and puts off an option that is on
    /// the `taken` path of another thread, if there is other work beside it.
    pub fn give_way(&mut self, taken: &[u32], memory: &Memory<G>) {
        for (depth, hash) in self.path(memory).into_iter().enumerate() {
            let settled =
                memory.facts(&self.part_at(depth)).settle(self.frames[depth].goal).is_some();
            let parent = depth
                .checked_sub(1)
                .map(|parent| &self.frames[parent])
                .filter(|parent| parent.cursor >= parent.mark.options + FAILURES_BEFORE_SHARING);
            let mark = self.frames[depth].mark;
            if settled
                || (taken.contains(&hash)
                    && parent
                        .is_some_and(|parent| self.options.put_off(parent.cursor..mark.options)))
            {
                self.options.rewind(mark);
                return self.frames.truncate(depth);
            }
        }
    }

    /// The option being examined, and what is asked about it.
    fn question(&self) -> (usize, Goal) {
        self.frames.last().map_or((0, self.goal), |frame| (frame.cursor, Goal::Is(frame.target)))
    }

    /// Takes one step on the option being examined. Returns the answer for the whole position.
    pub fn step(&mut self, memory: &mut Memory<G>) -> Option<Fact> {
        let (index, goal) = self.question();
        let choice = self.options.choices[index];
        let goal = match choice.open_parts {
            0 => return Some(Fact::Value(choice.known)),
            1 => goal.beside(choice.known),
            _ => Goal::Value,
        };
        let mut about_part = self.open(choice, goal, memory)?;
        loop {
            let about_option = self.absorb(about_part)?;
            let Some(frame) = self.frames.last_mut() else { return Some(about_option) };
            if let Some(value) = about_option.value() {
                frame.saw_option(value);
            }
            let found = about_option == Fact::Value(frame.target);
            frame.cursor += 1;
            about_part = self.hunt(found, memory)?;
        }
    }

    /// Applies an answer about a part to its option. Returns the answer for that, if complete.
    fn absorb(&mut self, fact: Fact) -> Option<Fact> {
        let index = self.question().0;
        let choice = &mut self.options.choices[index];
        let Fact::Value(value) = fact else { return Some(fact.beside(choice.known)) };
        choice.known ^= value;
        choice.open_parts -= 1;
        (choice.open_parts == 0).then_some(Fact::Value(choice.known))
    }

    /// Asks about the next part of `choice`. Returns the answer, or leaves a new frame.
    fn open(&mut self, choice: Choice, goal: Goal, memory: &mut Memory<G>) -> Option<Fact> {
        let (game, part) = (memory.game, &self.options.next_part(choice));
        let facts = memory.facts(part);
        if let Some(fact) = facts.settle(goal) {
            return Some(fact);
        }
        let goal = match self.frames.first() {
            Some(root) if game.is_high(root.target) && root.goal == Goal::Value => Goal::Value,
            _ => goal,
        };
        let mut frame = Frame::new(facts, goal, self.options.mark(), self.nodes);
        self.nodes += 1;
        let wanted = frame.is_refuting().then_some(frame.target);
        let Some(seen) = self.options.generate(part, wanted, memory) else {
            self.options.rewind(frame.mark);
            if game.keeps_refutations() {
                memory.record(part, Facts::excluding(frame.target), 0);
            }
            return Some(Fact::IsNot(frame.target));
        };
        if seen == Facts::NONE && self.options.choices.len() == frame.mark.options {
            return Some(Fact::Value(game.terminal_value()));
        }
        frame.facts = facts.and(seen);
        let found = self.options.begin_hunt(&mut frame, memory);
        let least = frame.facts.least_possible(Nimber::ZERO);
        if !found && frame.is_refuting() && least < frame.target {
            frame.cost_limit = game.cost_limit(part, least);
        }
        self.frames.push(frame);
        self.hunt(found, memory)
    }

    /// Moves the top frame to its next option, or closes it and returns its answer.
    fn hunt(&mut self, mut found: bool, memory: &mut Memory<G>) -> Option<Fact> {
        let frame = self.frames.last_mut()?;
        let fact = loop {
            if let Some(fact) = frame.refutation() {
                break fact;
            }
            match if found { None } else { self.options.select(frame.cursor) } {
                Some(cost) if cost <= frame.cost_limit => return None,
                Some(_) => frame.give_up_refuting(),
                None => {
                    if let Some(fact) = frame.end_hunt(found) {
                        break fact;
                    }
                }
            }
            frame.cursor = frame.mark.options;
            found = self.options.begin_hunt(frame, memory);
        };
        let (facts, effort) = (frame.facts, (self.nodes - frame.opened_at).ilog2() as u8);
        self.options.rewind(frame.mark);
        self.frames.pop();
        memory.record(&self.part_at(self.frames.len()), facts, effort);
        Some(fact)
    }
}

//! The lengths of games, and a shortest one, from the game graph.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use super::Question;
use super::graph::{Graph, Id, Ids, all_plays};
use crate::lengths::{LengthSet, Summary};
use crate::{Fuel, Part, Play, Step};

/// A component whose options are being measured.
struct Frame {
    id: Id,
    offset: usize,
    lengths: LengthSet,
}

#[derive(Default)]
pub(super) struct AllLengths {
    /// By id. A component that is not measured yet has the empty set.
    known: Vec<LengthSet>,
    frames: Vec<Frame>,
    words: usize,
}

impl AllLengths {
    /// The lengths of a sum of components, or one of them that has to be measured first.
    fn of_sum(&self, ids: &[Id], fuel: &mut Fuel) -> Result<LengthSet, Id> {
        let is_new = |&&id: &&Id| self.known.get(id as usize).is_none_or(|set| set.words() == 0);
        if let Some(&id) = ids.iter().find(is_new) {
            return Err(id);
        }
        let mut sum = LengthSet::range(0, 0);
        for lengths in ids.iter().map(|&id| &self.known[id as usize]) {
            fuel.spend((sum.words() * lengths.words()) as u64 / 64);
            sum = sum.plus(lengths);
        }
        Ok(sum)
    }
}

impl Question<Summary> for AllLengths {
    fn step(&mut self, start: &[Id], graph: &mut Graph, fuel: &mut Fuel) -> Step<Summary> {
        fuel.spend(1);
        let mut offset = self.frames.last().map_or(0, |frame| frame.offset);
        let sum = match self.frames.last() {
            Some(frame) => graph.solved(frame.id).next_option(&mut offset),
            None => Some(start),
        };
        match (sum.map(|ids| self.of_sum(ids, fuel)), self.frames.last_mut()) {
            (Some(Err(id)), _) => {
                self.frames.push(Frame { id, offset: 0, lengths: LengthSet::default() });
            }
            (Some(Ok(lengths)), None) => {
                return Step::Ready(Ok(Summary { lengths, shortest: Vec::new() }));
            }
            (Some(Ok(lengths)), Some(frame)) => {
                self.words -= frame.lengths.words();
                frame.lengths.include(&lengths, 1);
                self.words += frame.lengths.words();
                frame.offset = offset;
            }
            (None, _) => {
                let Frame { id, lengths, .. } = self.frames.pop().expect("it ran out of options");
                self.known.resize_with(self.known.len().max(id as usize + 1), LengthSet::default);
                self.known[id as usize] = lengths;
            }
        }
        Step::Pending
    }

    fn bytes(&self) -> usize {
        2 * (8 * self.words + size_of_val(&self.known[..]) + size_of_val(&self.frames[..]))
    }
}

/// Plays the part itself, since a move's name depends on where its component lies.
pub(super) struct Shortest {
    part: Part,
    /// The moves of `part` that are still to be tried.
    plays: Vec<Play>,
    names: Vec<String>,
    unexplored: Ids,
}

impl Shortest {
    pub(super) fn new(part: Part) -> Self {
        Self { part, plays: Vec::new(), names: Vec::new(), unexplored: Vec::new() }
    }
}

impl Question<Summary> for Shortest {
    fn step(&mut self, start: &[Id], graph: &mut Graph, fuel: &mut Fuel) -> Step<Summary> {
        let Some(still_needed) = (graph.fewest(start) as usize - self.names.len()).checked_sub(1)
        else {
            let shortest = mem::take(&mut self.names);
            return Step::Ready(Ok(Summary { lengths: LengthSet::default(), shortest }));
        };
        let Some(&play) = self.plays.last() else {
            self.plays = all_plays(&self.part, fuel)?;
            return Step::Pending;
        };
        let left = self.part.play(play).expect("a legal move");
        let mut ids = Vec::new();
        graph.enter(&left, &mut ids, fuel);
        // Keys may tell two forms of one game apart, so this option can be new to the graph.
        self.unexplored = ids.iter().copied().filter(|&id| !graph.is_solved(id)).collect();
        if !self.unexplored.is_empty() {
            return Step::Pending;
        }
        self.plays.pop();
        if graph.fewest(&ids) as usize == still_needed {
            self.names.extend(self.part.rules().play_name(play));
            self.part = left;
            self.plays.clear();
        }
        Step::Pending
    }

    fn take_unexplored(&mut self) -> Ids {
        mem::take(&mut self.unexplored)
    }

    fn bytes(&self) -> usize {
        self.names.len() * 64
    }
}

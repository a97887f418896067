//! The game graph: every component that has been met, once, with its options.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::task::Poll;

use crate::allowance::Allowance;
use crate::map::Map;
use crate::position::insert_sorted;
use crate::rules::MOST_PLAYS;
use crate::{Fuel, Halt, Nimber, Part, Play, Solver, Step};

/// The index of a component.
pub(super) type Id = u32;
/// A position as its components that are not over, in ascending order.
pub(super) type Ids = Vec<Id>;

/// Ends each option in a list of options.
const END: Id = Id::MAX;
/// What an entry of a map takes beside its key's contents, with the slack of a map that doubles.
pub(super) const ENTRY_BYTES: usize = 96;

enum Node {
    Met(Box<Part>),
    Solved(Solved),
}

/// A component whose options are all solved.
pub(super) struct Solved {
    options: Vec<Id>,
    /// Its value in normal play.
    pub(super) value: Nimber,
    /// The length of its shortest game.
    pub(super) fewest: u32,
}

impl Solved {
    /// The option at `offset`, which starts at 0 and is moved on to the next one.
    pub(super) fn next_option(&self, offset: &mut usize) -> Option<&[Id]> {
        let option = split(&self.options[*offset..]).next()?;
        *offset += option.len() + 1;
        Some(option)
    }
}

fn split(options: &[Id]) -> impl Iterator<Item = &[Id]> {
    options.split_inclusive(|&id| id == END).map(|option| &option[..option.len() - 1])
}

#[derive(Default)]
pub(super) struct Graph {
    ids: Map<String, Id>,
    nodes: Vec<Node>,
    /// The misère values of sums of components.
    pub(super) misere: Map<Ids, Nimber>,
    /// An estimate of all its memory, which only grows.
    pub(super) bytes: usize,
    allowance: Allowance,
}

impl Graph {
    /// Makes sure that its memory, and `more` bytes of a task's own, are within the solver's cap.
    pub(super) fn pay(&mut self, more: usize, solver: &mut Solver) -> Result<(), Halt> {
        self.allowance.cover(self.bytes.saturating_add(more), solver)
    }

    /// Adds the components of `part` to `ids`.
    pub(super) fn enter(&mut self, part: &Part, ids: &mut Ids, fuel: &mut Fuel) {
        fuel.spend(1);
        for component in part.components().into_iter().filter(|component| !component.is_over()) {
            let key = component.key();
            let size = key.len();
            fuel.spend(1 + size as u64 / 16);
            let id = *self.ids.entry(key).or_insert_with(|| {
                self.bytes += 2 * ENTRY_BYTES + size + 8 * component.longest_text();
                self.nodes.push(Node::Met(Box::new(component)));
                self.nodes.len() as Id - 1
            });
            insert_sorted(ids, id);
        }
    }

    pub(super) fn is_solved(&self, id: Id) -> bool {
        matches!(self.nodes[id as usize], Node::Solved(_))
    }

    /// # Panics
    /// Unless an [`Explorer`] has been through `id`.
    pub(super) fn solved(&self, id: Id) -> &Solved {
        match &self.nodes[id as usize] {
            Node::Solved(solved) => solved,
            Node::Met(_) => unreachable!("options are solved before their parents"),
        }
    }

    pub(super) fn value(&self, ids: &[Id]) -> Nimber {
        ids.iter().fold(Nimber::ZERO, |sum, &id| sum ^ self.solved(id).value)
    }

    pub(super) fn fewest(&self, ids: &[Id]) -> u32 {
        ids.iter().fold(0, |sum, &id| sum.saturating_add(self.solved(id).fewest))
    }

    fn solve(&mut self, id: Id, mut options: Vec<Id>) {
        let value = Nimber::mex(split(&options).map(|option| self.value(option)));
        let fewest = split(&options).map(|option| self.fewest(option)).min().unwrap_or(0);
        options.shrink_to_fit();
        self.bytes += size_of_val(&options[..]);
        self.nodes[id as usize] =
            Node::Solved(Solved { options, value, fewest: fewest.saturating_add(1) });
    }
}

/// A component on the way to being solved.
struct Frame {
    id: Id,
    /// The moves whose options are still to be entered.
    plays: Vec<Play>,
    options: Vec<Id>,
    /// How many ids of `options` are known to be solved.
    checked: usize,
}

/// Solves every component that some components can lead to, depth first.
#[derive(Default)]
pub(super) struct Explorer {
    pub(super) waiting: Ids,
    frames: Vec<Frame>,
    /// The memory of the frames.
    bytes: usize,
}

impl Explorer {
    pub(super) fn advance(
        &mut self,
        graph: &mut Graph,
        solver: &mut Solver,
        fuel: &mut Fuel,
    ) -> Step<()> {
        while !(self.frames.is_empty() && self.waiting.is_empty()) {
            if let Some(id) = self.step(graph, fuel) {
                self.open(id, graph, fuel)?;
            }
            graph.pay(self.bytes, solver)?;
            if fuel.is_empty() {
                return Poll::Pending;
            }
        }
        Poll::Ready(Ok(()))
    }

    /// Works a little on the top frame. It gives a component that must be solved first, if any.
    fn step(&mut self, graph: &mut Graph, fuel: &mut Fuel) -> Option<Id> {
        let Some(frame) = self.frames.last_mut() else { return self.waiting.pop() };
        // Another task may have solved it between two slices, and then nothing is left to do.
        if let Node::Met(part) = &graph.nodes[frame.id as usize] {
            if let Some(play) = frame.plays.pop() {
                let mut ids = Vec::new();
                graph.enter(&part.play(play)?, &mut ids, fuel);
                ids.push(END);
                self.bytes += 2 * size_of_val(&ids[..]);
                frame.options.append(&mut ids);
                return None;
            }
            frame.plays = Vec::new();
            while let Some(&id) = frame.options.get(frame.checked) {
                frame.checked += 1;
                if id != END && !graph.is_solved(id) {
                    return Some(id);
                }
            }
        }
        let frame = self.frames.pop()?;
        self.bytes -= 2 * (size_of::<Frame>() + size_of_val(&frame.options[..]));
        if !graph.is_solved(frame.id) {
            fuel.spend(1 + frame.options.len() as u64 / 64);
            graph.solve(frame.id, frame.options);
        }
        None
    }

    fn open(&mut self, id: Id, graph: &Graph, fuel: &mut Fuel) -> Result<(), Halt> {
        if let Node::Met(part) = &graph.nodes[id as usize] {
            let plays = all_plays(part, fuel)?;
            self.bytes += 2 * size_of::<Frame>();
            self.frames.push(Frame { id, plays, options: Vec::new(), checked: 0 });
        }
        Ok(())
    }
}

/// The moves of `part`, the first one last.
pub(super) fn all_plays(part: &Part, fuel: &mut Fuel) -> Result<Vec<Play>, Halt> {
    let mut plays: Vec<Play> = part.rules().plays().take(MOST_PLAYS + 1).collect();
    fuel.spend(1 + plays.len() as u64 / 32);
    plays.reverse();
    if plays.len() > MOST_PLAYS { Err(Halt::TooLarge) } else { Ok(plays) }
}

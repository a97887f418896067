//! Misère values, which belong to whole sums of components and not to each one.

use alloc::vec::Vec;

use super::graph::{ENTRY_BYTES, Graph, Id, Ids};
use super::{Question, searched};
use crate::position::insert_sorted;
use crate::{Fuel, Nimber, Proof, Step};

/// A sum whose options are being valued.
struct Frame {
    sum: Ids,
    /// The index of the component whose moves are tried, and how far along its options they are.
    mover: usize,
    offset: usize,
    values: Vec<Nimber>,
}

impl Frame {
    fn new(sum: Ids) -> Self {
        Self { sum, mover: 0, offset: 0, values: Vec::new() }
    }

    fn bytes(&self) -> usize {
        2 * (size_of::<Self>() + size_of_val(&self.sum[..]) + size_of_val(&self.values[..]))
    }

    fn next_option(&mut self, graph: &Graph) -> Option<Ids> {
        loop {
            let id = *self.sum.get(self.mover)?;
            if let Some(left) = graph.solved(id).next_option(&mut self.offset) {
                let mut option = self.sum.clone();
                option.remove(self.mover);
                left.iter().for_each(|&id| insert_sorted(&mut option, id));
                return Some(option);
            }
            // Equal components have the same moves.
            (self.mover, self.offset) = (self.sum.partition_point(|&other| other <= id), 0);
        }
    }
}

#[derive(Default)]
pub(super) struct MisereValue {
    frames: Vec<Frame>,
    /// The memory of the frames below the top one.
    bytes: usize,
}

impl Question<Proof> for MisereValue {
    fn step(&mut self, start: &[Id], graph: &mut Graph, fuel: &mut Fuel) -> Step<Proof> {
        fuel.spend(1);
        let Some(frame) = self.frames.last_mut() else {
            if let Some(&value) = graph.misere.get(start) {
                return searched(value);
            }
            self.frames.push(Frame::new(start.into()));
            return Step::Pending;
        };
        fuel.spend(frame.sum.len() as u64 / 64);
        if let Some(option) = frame.next_option(graph) {
            match graph.misere.get(&option) {
                Some(&value) => frame.values.push(value),
                None => {
                    self.bytes += frame.bytes();
                    self.frames.push(Frame::new(option));
                }
            }
        } else if let Some(Frame { sum, values, .. }) = self.frames.pop() {
            let value = if sum.is_empty() { Nimber(1) } else { Nimber::mex(values) };
            graph.bytes += ENTRY_BYTES + size_of_val(&sum[..]);
            graph.misere.insert(sum, value);
            if let Some(parent) = self.frames.last_mut() {
                self.bytes -= parent.bytes();
                parent.values.push(value);
            }
        }
        Step::Pending
    }

    fn bytes(&self) -> usize {
        self.bytes
    }
}

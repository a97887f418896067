//! The position under analysis, and what the questions about it and its options have in common.

use alloc::sync::Arc;
use alloc::vec::Vec;

use spin::Mutex;

use crate::proof::Prover;
use crate::{Basis, Goal, Move, Nimber, Part, Play, Position, Rule};

pub(super) struct Subject {
    pub(super) position: Position,
    pub(super) book: bool,
    /// The fuel that it takes to pose one question about it.
    pub(super) weight: u64,
    /// Each part's value, once proved. A move changes one part, so the others serve again.
    values: Vec<Mutex<Option<(Nimber, Basis)>>>,
}

/// One part of the subject, as it stands or after a move in it.
pub(super) struct Term {
    pub(super) index: usize,
    moved: Option<(Play, Part)>,
}

impl Subject {
    pub(super) fn new(position: &Position, book: bool) -> Arc<Self> {
        Arc::new(Self {
            position: position.clone(),
            book,
            weight: 1 + position.longest_text() as u64 / 32,
            values: position.parts().iter().map(|_| Mutex::new(None)).collect(),
        })
    }

    /// Whether its value is the XOR of the values of its parts.
    pub(super) fn adds_by_xor(&self) -> bool {
        self.position.rule() == Rule::Normal && self.position.variant().is_none()
    }

    /// The parts after `step`, hardest first, less pairs of equal parts: those add up to 0.
    pub(super) fn terms(&self, step: Option<Move>) -> Vec<Term> {
        let mut terms: Vec<Term> = Vec::new();
        for (index, part) in self.position.parts().iter().enumerate() {
            let play = step.filter(|step| step.part == index).map(|step| step.play);
            let term = Term { index, moved: play.and_then(|play| Some((play, part.play(play)?))) };
            match terms.iter().position(|other| self.part(other) == self.part(&term)) {
                Some(equal) => drop(terms.remove(equal)),
                None => terms.push(term),
            }
        }
        if terms.len() < 2 {
            return terms;
        }
        let (mut sorted, mut costs) = (Vec::new(), Vec::new());
        for term in terms {
            let cost =
                if self.value(&term).is_some() { 0 } else { self.part(&term).rules().hardness() };
            let place = costs.partition_point(|&other| other >= cost);
            costs.insert(place, cost);
            sorted.insert(place, term);
        }
        sorted
    }

    pub(super) fn part<'a>(&'a self, term: &'a Term) -> &'a Part {
        term.moved.as_ref().map_or(&self.position.parts()[term.index], |(_, part)| part)
    }

    /// The value of `term` in normal play, if it has been proved before.
    pub(super) fn value(&self, term: &Term) -> Option<(Nimber, Basis)> {
        self.values[term.index].lock().filter(|_| term.moved.is_none())
    }

    pub(super) fn remember(&self, term: &Term, value: Nimber, basis: Basis) {
        if term.moved.is_none() {
            *self.values[term.index].lock() = Some((value, basis));
        }
    }

    /// Settles `goal` for `term` in normal play.
    pub(super) fn prover(&self, term: &Term, goal: Goal) -> Prover {
        let parent = &self.position.parts()[term.index];
        match &term.moved {
            None => parent.prover(Rule::Normal, goal, self.book),
            Some((play, left)) => {
                parent.option_prover((*play, left), Rule::Normal, goal, self.book)
            }
        }
    }
}

//! Values and winning moves, from the sequence of single heaps.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::task::ready;

use spin::Mutex;

use super::Subtraction;
use super::amounts::Amounts;
use super::sequence::Sequence;
use crate::{Basis, Fact, Fuel, Nimber, Play, Proof, Rule, Solver, Step, Task};

/// A task keeps its sequence alive, so it never loses its work when the cache is cleared.
type Shared = Arc<Mutex<Sequence>>;

/// The sequences asked for last, the latest at the end.
#[derive(Default)]
struct SequenceCache(Vec<(Amounts, Rule, Shared)>);

impl SequenceCache {
    const CAPACITY: usize = 8;

    fn get(&mut self, amounts: &Amounts, rule: Rule) -> Shared {
        let found = self.0.iter().position(|kept| kept.0 == *amounts && kept.1 == rule);
        let sequence = match found {
            Some(index) => self.0.remove(index).2,
            None => Arc::new(Mutex::new(Sequence::new(rule))),
        };
        if self.0.len() == Self::CAPACITY {
            self.0.remove(0);
        }
        self.0.push((amounts.clone(), rule, Arc::clone(&sequence)));
        sequence
    }
}

/// Finds the XOR of the heaps' values. In misère play, exactly one heap must have a move left.
pub(super) struct Valuing {
    game: Subtraction,
    rule: Rule,
    sequence: Option<Shared>,
}

impl Valuing {
    pub(super) fn new(game: &Subtraction, rule: Rule) -> Self {
        Self { game: game.clone(), rule, sequence: None }
    }

    fn total(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<(Nimber, Shared)> {
        let Self { game, rule, sequence } = self;
        let shared = sequence
            .get_or_insert_with(|| solver.cache::<SequenceCache>().get(&game.amounts, *rule));
        let mut sequence = shared.lock();
        let mut total = Nimber::ZERO;
        for (_, size) in game.live() {
            ready!(sequence.reach(size, &game.amounts, solver, fuel))?;
            total ^= sequence.value(size);
        }
        fuel.spend(1 + game.heaps.len() as u64 / 64);
        Step::Ready(Ok((total, Arc::clone(shared))))
    }
}

impl Task for Valuing {
    type Output = Proof;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Proof> {
        let (total, _) = ready!(self.total(solver, fuel))?;
        Step::Ready(Ok(Proof { fact: Fact::Value(total), basis: Basis::Search }))
    }
}

/// Finds a move to a wanted value in normal play, one heap at a time.
pub(super) struct Aiming {
    valuing: Valuing,
    wanted: Nimber,
    heap: usize,
}

impl Aiming {
    pub(super) fn new(game: &Subtraction, wanted: Nimber) -> Self {
        Self { valuing: Valuing::new(game, Rule::Normal), wanted, heap: 0 }
    }
}

impl Task for Aiming {
    type Output = Option<Play>;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Option<Play>> {
        let (total, sequence) = ready!(self.valuing.total(solver, fuel))?;
        let (game, sequence) = (&self.valuing.game, sequence.lock());
        for (heap, size) in game.live().skip_while(|&(heap, _)| heap < self.heap) {
            let needed = total ^ sequence.value(size) ^ self.wanted;
            let takes = game.amounts.up_to(size);
            if let Some(&count) = takes.iter().find(|&take| sequence.value(size - take) == needed) {
                return Step::Ready(Ok(Some(Play::Take { heap, count })));
            }
            fuel.spend(1 + takes.len() as u64 / 256);
            if fuel.is_empty() {
                self.heap = heap + 1;
                return Step::Pending;
            }
        }
        Step::Ready(Ok(None))
    }
}

//! Values and winning moves, from the sequence of single heaps.

use alloc::format;
use alloc::sync::Arc;
use core::task::ready;

use spin::Mutex;

use super::Subtraction;
use super::amounts::LARGEST_HEAP;
use super::sequence::Sequence;
use crate::sequence::heaps::HeapGame;
use crate::{Fuel, Nimber, Play, Rule, Solver, Step, Task};

impl Subtraction {
    pub(super) fn valued(&self, rule: Rule) -> HeapGame {
        let amounts = self.amounts.clone();
        let name = format!("subtraction {amounts}");
        let largest = if amounts.all().is_some() { u32::MAX } else { LARGEST_HEAP };
        let begin = move || Arc::new(Mutex::new(Sequence::new(amounts.clone(), rule))) as _;
        HeapGame::new(name, rule, self.heaps.clone(), largest, Arc::new(begin))
    }
}

/// Finds a move to a wanted value in normal play, one heap at a time.
pub(super) struct Aiming {
    game: Subtraction,
    valued: HeapGame,
    wanted: Nimber,
    heap: usize,
}

impl Aiming {
    pub(super) fn new(game: &Subtraction, wanted: Nimber) -> Self {
        Self { game: game.clone(), valued: game.valued(Rule::Normal), wanted, heap: 0 }
    }
}

impl Task for Aiming {
    type Output = Option<Play>;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Option<Play>> {
        let total = ready!(self.valued.total(solver, fuel))?;
        let shared = self.valued.values(solver);
        let (game, sequence) = (&self.game, shared.lock());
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

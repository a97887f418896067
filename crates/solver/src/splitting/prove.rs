//! Values and winning moves, from the values of single heaps.

use alloc::sync::Arc;
use core::task::ready;

use spin::Mutex;

use super::values::Values;
use super::{Cut, LARGEST_HEAP, Splitting};
use crate::sequence::heaps::HeapGame;
use crate::{Fuel, Nimber, Play, Rule, Solver, Step, Task};

impl Splitting {
    pub(super) fn valued(&self, rule: Rule) -> HeapGame {
        let code = self.code;
        let largest = if code.are_unequal { LARGEST_HEAP } else { u32::MAX };
        let begin = move || Arc::new(Mutex::new(Values::new(code, rule))) as _;
        HeapGame::new(self.rule_text(), rule, self.heaps.clone(), largest, Arc::new(begin))
    }
}

/// Finds a move to a wanted value in normal play, one heap at a time.
pub(super) struct Aiming {
    game: Splitting,
    valued: HeapGame,
    wanted: Nimber,
    /// The heap to try next, and how much to take from it.
    next: Option<(usize, u32)>,
}

impl Aiming {
    pub(super) fn new(game: &Splitting, wanted: Nimber) -> Self {
        Self { game: game.clone(), valued: game.valued(Rule::Normal), wanted, next: None }
    }
}

impl Task for Aiming {
    type Output = Option<Play>;

    fn advance(&mut self, solver: &mut Solver, fuel: &mut Fuel) -> Step<Option<Play>> {
        let change = ready!(self.valued.total(solver, fuel))? ^ self.wanted;
        let shared = self.valued.values(solver);
        let (values, Splitting { code, heaps, .. }) = (shared.lock(), &self.game);
        // By the mex rule, a heap can be moved to any value below its own.
        let is_sure = |&size: &u32| values.value(size) ^ change < values.value(size);
        let (heap, count) =
            self.next.get_or_insert_with(|| (heaps.iter().position(is_sure).unwrap_or(0), 0));
        while let Some(&size) = heaps.get(*heap) {
            let (needed, rest) = (values.value(size) ^ change, size - *count);
            // Mirror images tell nothing new, nor do splits past the end of the first period.
            let last = values.cycle_end().unwrap_or(usize::MAX).min(rest as usize / 2) as u32;
            let last = if code.leaves(*count, 2) { last } else { 0 };
            let wins = |&right: &u32| {
                code.allows(size, *count, right)
                    && values.value(right) ^ values.value(rest - right) == needed
            };
            if let Some(right) = (0..last + 1).find(wins) {
                let cut = Cut { heap: *heap, count: *count, left: rest - right };
                return Step::Ready(Ok(Some(cut.play())));
            }
            let is_last = *count == code.most().min(size);
            (*heap, *count) = if is_last { (*heap + 1, 0) } else { (*heap, *count + 1) };
            fuel.spend(1 + u64::from(last) / 128);
            if fuel.is_empty() {
                return Step::Pending;
            }
        }
        Step::Ready(Ok(None))
    }
}

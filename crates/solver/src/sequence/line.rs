//! A pattern whose one hole is the size of a heap. Its values need no search of their own.

use alloc::vec::Vec;

use super::heaps::{HeapGame, HeapValues};
use super::period::Period;
use crate::{Pattern, Position, Rule};

pub(super) struct Line {
    pub(super) game: HeapGame,
    /// The heap for n is `step * n + offset`.
    step: i64,
    offset: i64,
    /// The position with that heap empty, unless nothing else is in it. Only in normal play.
    pub(super) rest: Option<Position>,
}

impl Line {
    /// Two neighbouring positions show whether the hole is a heap and nothing else.
    pub(super) fn of(pattern: &Pattern) -> Option<Self> {
        let [by_n, by_m, offset] = pattern.only_hole()?;
        let (step, n) = (by_n + by_m, pattern.sample);
        let [one, next] = [pattern.at(n, n)?, pattern.at(n + 1, n + 1)?];
        let part = (0..one.parts().len()).find(|&at| one.parts()[at] != next.parts()[at])?;
        let game_in = |position: &Position| position.parts()[part].rules().heap_game(one.rule());
        let (game, other) = (game_in(&one)?, game_in(&next)?);
        let heap = game.sizes.iter().zip(&other.sizes).position(|(one, other)| one != other)?;
        let size = i64::from(game.sizes[heap]);
        let is_heap = game.name == other.name
            && step > 0
            && Some(size) == step.checked_mul(n.into())?.checked_add(offset)
            && i64::from(other.sizes[heap]) == size + step;
        let is_alone = one.parts().len() == 1 && game.sizes.len() == 1;
        if !is_heap || !(is_alone || one.rule() == Rule::Normal) {
            return None;
        }
        let rest = if is_alone { None } else { Some(pattern.with_hole_empty()?) };
        Some(Self { game, step, offset, rest })
    }

    /// The heap for `n`, if there can be such a heap.
    pub(super) fn heap(&self, n: usize) -> Option<u32> {
        let size = self.step.checked_mul(n as i64)?.checked_add(self.offset)?;
        u32::try_from(size).ok().filter(|&size| size <= self.game.largest)
    }

    /// The period in n, if the heaps up to that of `last` prove one.
    pub(super) fn period(&self, values: &mut dyn HeapValues, last: usize) -> Option<Period> {
        let of_heaps = values.period(u64::from(self.heap(last)?) + 1)?;
        let first_from = |heap: usize| {
            ((heap as i64 - self.offset).max(0) as u64).div_ceil(self.step as u64) as usize
        };
        let value = |n: usize| {
            let (start, length) = (of_heaps.start as i64, of_heaps.length as i64);
            let heap = self.step * n as i64 + self.offset;
            values.value(if heap < start { heap } else { start + (heap - start) % length } as u32)
        };
        // The least period divides that of the heaps, so it shows in two turns of that.
        let first = first_from(0);
        let known: Vec<u16> = (first..first_from(of_heaps.start) + 2 * of_heaps.length)
            .map(|n| value(n).0 as u16)
            .collect();
        let length =
            super::period::recurring(&known, known.len() - of_heaps.length, |&value| value.into())?;
        Some(Period { start: first + Period::least(&known, length).start, length })
    }
}

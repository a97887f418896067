//! What pointing at a token means.

use alloc::vec;
use alloc::vec::Vec;

use super::{Cut, Splitting};
use crate::Message;
use crate::picture::rows::MOST_TOKENS;
use crate::picture::{Meaning, Point, Spot, Target};

pub(super) fn targets(game: &Splitting, spot: Spot, earlier: &[Spot]) -> Vec<Target> {
    let Some(&size) = game.heaps.get(spot.row) else { return Vec::new() };
    let pointer = Pointer { game, heap: spot.row, size };
    let column = u32::try_from(spot.column).unwrap_or(u32::MAX);
    if earlier.first().is_some_and(|first| first.row != spot.row) {
        return vec![Meaning::Refusal(Message::new("split.oneHeap")).into()];
    }
    match earlier {
        _ if size > MOST_TOKENS => vec![pointer.in_bundle(column, earlier).into()],
        _ if column >= size => Vec::new(),
        [first, ..] => {
            let first = first.column as u32;
            vec![pointer.cut(first.abs_diff(column).saturating_add(1), first.min(column)).into()]
        }
        [] => pointer.at(column),
    }
}

struct Pointer<'a> {
    game: &'a Splitting,
    heap: usize,
    size: u32,
}

impl Pointer<'_> {
    fn allows(&self, count: u32, left: u32) -> bool {
        self.game.code.allows(self.size, count, left)
    }

    fn cut(&self, count: u32, left: u32) -> Meaning {
        if self.allows(count, left) {
            return Meaning::Play(Cut { heap: self.heap, count, left }.play());
        }
        let is_halving = self.game.code.are_unequal && left.checked_mul(2) == Some(self.size);
        Meaning::Refusal(Message::new(if is_halving { "split.equal" } else { "split.barred" }))
    }

    /// The middle of a token is the token, and a side is the pair on that side. Its foot splits
    /// it off with all to its right. Where runs can be longer, one is picked by its two ends.
    fn at(&self, column: u32) -> Vec<Target> {
        let code = self.game.code;
        let mut targets = Vec::new();
        let mut offer = |x, y, meaning| targets.push(Target { side: Point::new(x, y), meaning });
        let ends_run = |count: u32| {
            self.allows(count, column) || self.allows(count, (column + 1).wrapping_sub(count))
        };
        if (3..code.most() + 1).any(ends_run) {
            let single = Cut { heap: self.heap, count: 1, left: column };
            let play = self.allows(1, column).then(|| single.play());
            offer(0, 0, Meaning::Pick { prompt: Message::new("split.otherEnd"), play });
        } else {
            for (x, count, left) in
                [(0, 1, column), (1, 2, column), (-1, 2, column.wrapping_sub(1))]
            {
                if self.allows(count, left) {
                    offer(x, 0, self.cut(count, left));
                }
            }
        }
        if code.leaves(0, 2) && column > 0 {
            offer(0, i32::from(code.most() > 0), self.cut(0, column));
        }
        if targets.is_empty() {
            targets.push(Meaning::Refusal(Message::new("split.untouchable")).into());
        }
        targets
    }

    /// A bundle asks how many to take and then where, unless there is no choice.
    fn in_bundle(&self, typed: u32, earlier: &[Spot]) -> Meaning {
        let (code, [.., how_many, from]) = (self.game.code, self.game.kind.words);
        let ask = |key, most| Meaning::Amount {
            prompt: Message::new(key).with("heap", self.heap + 1),
            most,
        };
        let has_choice = !code.all_takes().is_power_of_two();
        // A typed number is never 0, so where a move may take nothing it is what stays.
        let asks_rest = code.leaves(0, 2);
        let count_of = |typed: u32| if asks_rest { self.size.wrapping_sub(typed) } else { typed };
        let (count, place) = match (has_choice, earlier) {
            (true, []) if asks_rest => return ask("split.rest", self.size),
            (true, []) => return ask(how_many, code.most().max(1)),
            (true, [_]) => (count_of(typed), None),
            (true, [_, amount, ..]) => (count_of(amount.column as u32), Some(typed)),
            (false, _) => (code.most(), (!earlier.is_empty()).then_some(typed)),
        };
        let rest = self.size.saturating_sub(count);
        match place {
            Some(place) => self.cut(count, place.wrapping_sub(u32::from(count > 0))),
            None if !code.leaves(count, 2) => self.cut(count, rest),
            None if count == 0 => ask("split.left", rest - 1),
            None => ask(from, rest + 1),
        }
    }
}

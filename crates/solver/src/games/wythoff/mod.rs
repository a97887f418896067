//! Wythoff's game: take from one of two heaps, or equally from both. It is drawn as a queen.

mod golden;
mod notation;
mod picture;
mod rules;
mod values;

pub(crate) use rules::ENTRY;

use crate::Play;

/// The two heaps, which are the queen's column and row.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Wythoff([u32; 2]);

/// What a move of each kind takes from the heaps, for each match of its count.
const LINES: [[u32; 2]; 3] = [[1, 0], [0, 1], [1, 1]];

impl Wythoff {
    /// The largest count for each of [`LINES`].
    fn reach(self) -> [u32; 3] {
        let [first, second] = self.0;
        [first, second, first.min(second)]
    }

    /// The smaller heap, then the larger.
    fn sorted(self) -> [u32; 2] {
        let [first, second] = self.0;
        [first.min(second), first.max(second)]
    }

    fn after(self, play: Play) -> Option<Self> {
        let Play::Other([line, count @ 1..=u32::MAX, 0]) = play else { return None };
        let ([first, second], [across, down]) = (self.0, LINES.get(line as usize)?);
        Some(Self([first.checked_sub(across * count)?, second.checked_sub(down * count)?]))
    }

    /// The move that leaves these heaps, if there is one.
    fn move_to(self, heaps: [u32; 2]) -> Option<Play> {
        let line = match [self.0[0].checked_sub(heaps[0])?, self.0[1].checked_sub(heaps[1])?] {
            [0, 0] => return None,
            [count, 0] => [0, count, 0],
            [0, count] => [1, count, 0],
            [count, other] => (count == other).then_some([2, count, 0])?,
        };
        Some(Play::Other(line))
    }
}

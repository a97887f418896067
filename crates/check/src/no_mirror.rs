//! Cram in which a domino may not be the half-turn image of the one just played. The top byte of a
//! position is the banned move plus 1, or 0 if there is none.

use crate::claim::number;
use crate::cram::Cram;
use crate::rules::low_bits;
use crate::{Checked, Move, Part, Position, Rules, Start};

const CELL_BITS: u32 = 120;

struct NoMirror(Cram);

/// Reads a board, and after it nothing or a ban such as ` ban c4-d4`.
pub(crate) fn read(board: &str, ban: &str, is_misere: bool) -> Checked<Start> {
    let (cram, free) = Cram::read(board, is_misere, CELL_BITS)?;
    let cell = |name: &str| {
        let (letters, row) = name.split_at(name.find(|sign: char| !sign.is_ascii_lowercase())?);
        let column = match letters.as_bytes() {
            [only] => u32::from(only - b'a'),
            [first, second] => 26 * u32::from(first - b'a' + 1) + u32::from(second - b'a'),
            _ => return None,
        };
        let row = cram.rows.checked_sub(number(row).ok()?)?;
        (row < cram.rows && column < cram.columns).then(|| cram.cell(row, column))
    };
    let domino = ban.strip_prefix(" ban ").and_then(|name| {
        let (one, other) = name.split_once('-')?;
        let (one, other) = (cell(one)?, cell(other)?);
        (cram.around(one) & other != 0).then_some(one | other)
    });
    if domino.is_none() && !ban.is_empty() {
        return Err("after no-mirror comes nothing, or a ban such as \"ban c4-d4\"".into());
    }
    Ok(Start { position: banning(free, domino.unwrap_or(0)), rules: Box::new(NoMirror(cram)) })
}

/// The position in which `domino` is banned. A ban on one that does not fit is dropped.
fn banning(free: u128, domino: u128) -> Position {
    if domino == 0 || free & domino != domino {
        return free;
    }
    let first = domino.trailing_zeros();
    let play = 2 * first + u32::from(domino >> first != 0b11);
    free | u128::from(play + 1) << CELL_BITS
}

impl NoMirror {
    /// The free cells, and those of the banned domino.
    fn unpack(&self, position: Position) -> (u128, u128) {
        let (free, ban) = (position & low_bits(CELL_BITS), (position >> CELL_BITS) as Move);
        (free, ban.checked_sub(1).and_then(|play| self.0.domino(free, play)).unwrap_or(0))
    }

    fn turned(&self, cells: u128) -> u128 {
        cells.reverse_bits() >> self.0.frame.leading_zeros()
    }
}

impl Rules for NoMirror {
    fn is_misere(&self) -> bool {
        self.0.is_misere()
    }

    fn is_position(&self, position: Position) -> bool {
        self.0.is_position(self.unpack(position).0)
    }

    fn move_limit(&self) -> Move {
        self.0.move_limit()
    }

    fn play(&self, position: Position, play: Move) -> Option<Position> {
        let (free, banned) = self.unpack(position);
        let domino = self.0.domino(free, play).filter(|&domino| domino != banned)?;
        Some(banning(free & !domino, self.turned(domino)))
    }

    fn split(&self, position: Position, parts: &mut Vec<Part>) -> u32 {
        let (cram, (free, banned)) = (&self.0, self.unpack(position));
        let paired = free & self.turned(free);
        // No domino and its image both fit, so none is banned and none ever will be.
        if banned == 0 && paired & cram.around(paired) == 0 {
            return cram.split(free, parts);
        }
        let sets = [free & cram.around(free), banned];
        let flipped = sets.map(|set| cram.flipped(set, cram.rows.max(cram.columns)));
        let least = |[free, banned]: [u128; 2]| {
            banning(free, banned).min(banning(self.turned(free), self.turned(banned)))
        };
        let position = least(sets).min(least(flipped));
        // No kernel has every bit marked, so these keys differ from those of ordinary Cram.
        parts.push(Part { position, key: [position, u128::MAX] });
        0
    }
}

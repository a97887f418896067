//! Cram. A position has a bit for each free cell. The board is read in lines along its shorter
//! side, with one unused bit after each line, so that neighbours are 1 or `stride` bits apart.

use crate::claim::number;
use crate::rules::{low_bits, members, pieces};
use crate::{Checked, Move, Part, Position, Rules, Start};

pub(crate) struct Cram {
    pub rows: u32,
    pub columns: u32,
    pub stride: u32,
    /// Every cell of the board, free or not.
    pub frame: u128,
    is_misere: bool,
}

pub(crate) fn read(text: &str, is_misere: bool) -> Checked<Start> {
    let (cram, position) = Cram::read(text, is_misere, 128)?;
    Ok(Start { rules: Box::new(cram), position })
}

impl Cram {
    /// Reads `5x7` or `#../...`, which must fit in `bits`.
    pub fn read(text: &str, is_misere: bool, bits: u32) -> Checked<(Self, Position)> {
        let (rows, columns, picture) = match text.split_once('x') {
            Some((rows, columns)) => (number(rows)?, number(columns)?, Vec::new()),
            None => {
                let picture: Vec<&str> = text.split('/').collect();
                (picture.len() as u32, picture[0].len() as u32, picture)
            }
        };
        let is_row =
            |row: &&str| row.len() == columns as usize && row.trim_matches(['.', '#']).is_empty();
        if rows == 0 || columns == 0 || !picture.iter().all(is_row) {
            return Err("a board is its size, or rows of one length made of . and #".into());
        }
        let stride = rows.min(columns).saturating_add(1);
        if stride.saturating_mul(rows.max(columns)) > bits {
            return Err(format!(
                "a proof takes a board whose cells and longer side add up to at most {bits}"
            ));
        }
        let mut cram = Self { rows, columns, stride, frame: 0, is_misere };
        let mut free = 0;
        for (row, column) in (0..rows * columns).map(|at| (at / columns, at % columns)) {
            let sign = picture.get(row as usize).map(|signs| signs.as_bytes()[column as usize]);
            cram.frame |= cram.cell(row, column);
            free |= if sign == Some(b'#') { 0 } else { cram.cell(row, column) };
        }
        Ok((cram, free))
    }

    /// Rows count from the top and columns from the left, from 0.
    pub fn cell(&self, row: u32, column: u32) -> u128 {
        let (line, place) = if self.columns > self.rows { (column, row) } else { (row, column) };
        1 << (line * self.stride + place)
    }

    /// The cells of a move, if it lies on `free` cells.
    pub fn domino(&self, free: u128, play: Move) -> Option<u128> {
        let other = if play.is_multiple_of(2) { 1 } else { self.stride };
        let cells = (1u128 | 1 << other).unbounded_shl(play / 2);
        ((cells & free).count_ones() == 2).then_some(cells)
    }

    /// The places with a neighbour in `cells`.
    pub fn around(&self, cells: u128) -> u128 {
        cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride
    }

    /// The places with two or more neighbours in `cells`.
    fn amid(&self, cells: u128) -> u128 {
        let [a, b, c, d] = [cells << 1, cells >> 1, cells << self.stride, cells >> self.stride];
        a & b | c & d | (a | b) & (c | d)
    }

    /// The image of the first `lines` lines in the opposite order.
    pub fn flipped(&self, cells: u128, lines: u32) -> u128 {
        let line = |at: u32| cells >> (at * self.stride) & low_bits(self.stride);
        (0..lines).fold(0, |image, at| image << self.stride | line(at))
    }

    /// The least image of a kernel, as its cells and its marks, moved down to bit 0.
    fn key(&self, kernel: [u128; 2]) -> [u128; 2] {
        let stride = self.stride;
        let kernel = kernel.map(|set| set >> (kernel[0].trailing_zeros() / stride * stride));
        let lines = kernel[0].ilog2() / stride + 1;
        let least = |kernel: [u128; 2], lines: u32| {
            let flipped = kernel.map(|set| self.flipped(set, lines));
            lowered(kernel).min(turned(kernel)).min(lowered(flipped)).min(turned(flipped))
        };
        if lines >= stride {
            return least(kernel, lines);
        }
        let transposed =
            |set| members(set).map(|at| 1 << (at % stride * stride + at / stride)).sum();
        least(kernel, lines).min(least(kernel.map(transposed), stride - 1))
    }

    /// Whether a half turn maps a kernel to itself, and no move to one that overlaps it.
    fn is_won_by_copying(&self, kernel: [u128; 2]) -> bool {
        let kernel = lowered(kernel);
        let last = kernel[0].ilog2();
        // A cell and its image add up to `last`. They must be neither equal nor neighbours.
        let meets = |gap: u32| {
            last >= gap
                && (last - gap).is_multiple_of(2)
                && kernel[0] >> ((last - gap) / 2) & 1 == 1
        };
        kernel == turned(kernel) && !meets(0) && !meets(1) && !meets(self.stride)
    }
}

fn lowered(kernel: [u128; 2]) -> [u128; 2] {
    kernel.map(|set| set >> kernel[0].trailing_zeros())
}

fn turned(kernel: [u128; 2]) -> [u128; 2] {
    lowered(kernel.map(u128::reverse_bits))
}

impl Rules for Cram {
    fn is_misere(&self) -> bool {
        self.is_misere
    }

    fn is_position(&self, free: Position) -> bool {
        free & !self.frame == 0
    }

    fn move_limit(&self) -> Move {
        2 * self.frame.ilog2()
    }

    fn play(&self, free: Position, play: Move) -> Option<Position> {
        Some(free & !self.domino(free, play)?)
    }

    /// A leaf only lets its neighbour be covered alone. The kernel drops leaves and marks those.
    fn split(&self, free: Position, parts: &mut Vec<Part>) -> u32 {
        let inner = free & self.amid(free);
        let leaves = free & self.around(free) & !inner;
        let lone_dominoes = (leaves & self.around(leaves)).count_ones() / 2;
        let marked = inner & self.around(leaves);
        let plain = inner & !marked;
        let cells = marked | plain & self.around(plain);
        let joined = cells & self.around(cells);
        let single_moves = lone_dominoes + (cells & !joined).count_ones();
        let part = |cells: u128| Part {
            position: cells | leaves & self.around(cells),
            key: self.key([cells, cells & marked]),
        };
        if !self.is_misere {
            let is_open = |&cells: &u128| !self.is_won_by_copying([cells, cells & marked]);
            parts.extend(pieces(joined, |cells| self.around(cells)).filter(is_open).map(part));
        } else if joined == 0 {
            return (single_moves % 2) ^ 1;
        } else {
            parts.push(part(joined));
        }
        single_moves % 2
    }
}

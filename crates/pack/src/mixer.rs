//! Scores for the next digit: a weighted sum of what each of its contexts has learnt.

use crate::row::Row;

pub const MOST_CONTEXTS: usize = 8;
/// Each bit fewer costs 1 to 2 KB of the script, and spares some of the waiting for memory.
const ROW_BITS: u32 = 18;
const ROWS: usize = 1 << ROW_BITS;
/// A row that stays zero, for a context that has none.
const BLANK: usize = 0;
/// The low byte of a tag counts the surprises that its row has had. The high byte tells whose it is.
const SURPRISES: u16 = 255;
/// A miss of more than a tenth is a surprise.
const SURPRISE: i16 = 3200;
const WORTH_A_ROW: i16 = 6000;
const GAINS: usize = 1 << 11;

pub struct Mixer {
    rows: [Row; ROWS],
    tags: [u16; ROWS],
    /// How far a row is trusted: by the kind of digit, the context's place and the row's experience.
    gains: [i32; GAINS],
    consulted: [Consulted; MOST_CONTEXTS],
}

#[derive(Clone, Copy)]
struct Consulted {
    row: u32,
    /// With no surprises, if the row is as yet another context's.
    tag: u16,
    gain: u16,
}

impl Mixer {
    /// `node` stands for the field and its digits so far. Each `sort` of digit has its own gains.
    #[inline(always)]
    pub fn scores(&mut self, sort: u32, contexts: &[u32], mut node: u32) -> Row {
        let mut scores = Row::ZERO;
        let mut first_gain = sort * 8 * MOST_CONTEXTS as u32;
        for (context, consulted) in contexts.iter().zip(&mut self.consulted) {
            node = node.wrapping_add(0x3779_b1a5);
            let hash = (context ^ node).wrapping_mul(0x9e37_79b1);
            let (row, owner) = (hash >> (32 - ROW_BITS), hash as u16 & !SURPRISES);
            let surprises = self.tags[row as usize] ^ owner;
            let surprises = if surprises <= SURPRISES { surprises } else { 0 };
            let gain = first_gain + 32 - u32::from(surprises).leading_zeros();
            first_gain += 8;
            *consulted = Consulted { row, tag: owner | surprises, gain: gain as u16 };
            let share = 4096 + (self.gains[gain as usize % GAINS] >> 8);
            let row = if surprises == 0 { BLANK } else { row as usize };
            scores = scores.plus(self.rows[row], share as i16);
        }
        scores
    }

    /// A step down the gradient, for the `count` contexts last scored. `miss` is the true digit's error.
    #[inline(always)]
    pub fn learn(&mut self, count: usize, error: Row, miss: i16) {
        for &Consulted { row, tag, gain } in self.consulted.iter().take(count) {
            let (row, surprises) = (row as usize % ROWS, tag & SURPRISES);
            let is_new = surprises == 0;
            if is_new && miss < WORTH_A_ROW {
                continue;
            }
            // A row with experience is not given up at the first request.
            if is_new && self.tags[row] & SURPRISES > 3 {
                self.tags[row] -= 1;
                continue;
            }
            let before = self.rows[if is_new { BLANK } else { row }];
            self.gains[usize::from(gain) % GAINS] += before.dot(error) >> 12;
            let rate = 200 + 30_000 / (10 + i32::from(surprises));
            self.rows[row] = before.plus(error, rate as i16);
            self.tags[row] = tag + u16::from((miss > SURPRISE) & (surprises < 127));
        }
        self.rows[BLANK] = Row::ZERO;
    }
}

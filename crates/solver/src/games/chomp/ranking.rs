//! The numbering of all positions that fit inside one shape.
//!
//! Positions are in lexicographic order of their rows, bottom row first, so every option of a
//! position comes before it. A rank is a sum of one weight for each row. Rank 0 is the empty
//! position, which play never reaches, and rank 1 is the lone poisoned square.

use alloc::vec;
use alloc::vec::Vec;

use super::shape::{Shape, transposed};
use crate::Halt;

/// More positions than any machine could hold at one bit each.
const MOST_POSITIONS: u64 = 1 << 42;

pub(super) struct Ranking {
    /// The rows of the enclosing shape.
    pub(super) bounds: Vec<usize>,
    /// `weights[row][length]` counts the ways to shorten `row` and choose the rows above it anew.
    pub(super) weights: Vec<Vec<usize>>,
    /// The number of positions.
    pub(super) count: usize,
}

impl Ranking {
    pub(super) fn new(frame: &Shape) -> Result<Self, Halt> {
        let bounds: Vec<usize> = frame.rows().iter().map(|&length| length as usize).collect();
        let mut weights = vec![vec![]; bounds.len()];
        // Counted in 64 bits, so that a 32-bit target gives the same reason for a refusal.
        let mut above = vec![1];
        for (row, &bound) in bounds.iter().enumerate().rev() {
            let mut sums = Vec::with_capacity(bound + 2);
            let mut sum = 0;
            sums.push(sum);
            for length in 1..=bound + 1 {
                sum += above[length.min(above.len() - 1)];
                if sum > MOST_POSITIONS {
                    return Err(Halt::TooLarge);
                }
                sums.push(sum);
            }
            weights[row] = sums.iter().map(|&sum| sum as usize).collect();
            above = sums;
        }
        let count = usize::try_from(above[above.len() - 1]).map_err(|_| Halt::OutOfMemory)?;
        Ok(Self { bounds, weights, count })
    }

    /// The rank of `shape` or of its transpose, whichever fits inside and comes first.
    pub(super) fn find(&self, shape: &Shape) -> Option<usize> {
        let rank = |rows: &[u32]| self.rank(rows.iter().map(|&length| length as usize));
        let may_stand = shape.row(0) as usize <= self.bounds.len();
        may_stand.then(|| rank(&transposed(shape.rows()))).flatten().or_else(|| rank(shape.rows()))
    }

    /// The rank of the position with these rows, if it fits inside.
    #[inline(always)]
    pub(super) fn rank(&self, rows: impl Iterator<Item = usize>) -> Option<usize> {
        let mut rank = 0;
        for (row, length) in rows.enumerate() {
            if length > *self.bounds.get(row)? {
                return None;
            }
            rank += self.weights[row][length];
        }
        Some(rank)
    }

    /// The rows of the position of this rank, among those of the rows with these `weights`.
    pub(super) fn lengths(weights: &[Vec<usize>], mut rank: usize) -> Vec<usize> {
        let length = |weights: &Vec<usize>| {
            let length = weights.partition_point(|&weight| weight <= rank) - 1;
            rank -= weights[length];
            length
        };
        weights.iter().map(length).take_while(|&length| length > 0).collect()
    }

    /// The last row from `first` to before `end` that can grow by a square.
    #[inline(always)]
    pub(super) fn growing_row(&self, rows: &[usize], first: usize, end: usize) -> Option<usize> {
        let (rows, bounds) = (&rows[..end], &self.bounds[..end]);
        let mut row = end;
        while row > first {
            row -= 1;
            if rows[row] < bounds[row] && (row == 0 || rows[row] < rows[row - 1]) {
                return Some(row);
            }
        }
        None
    }
}

//! The values of all positions inside one shape, in a flat array that is filled upwards.

use alloc::vec;
use alloc::vec::Vec;
use core::convert::identity;

use super::ranking::Ranking;
use super::shape::Shape;
use super::survey::Survey;
use crate::allowance::reserve;
use crate::solver::Lease;
use crate::{Fact, Fuel, Goal, Halt, Nimber, Solver, Step};

/// An integer that holds every value of a table: a value is less than the number of squares.
pub(super) trait Entry:
    Send + Copy + Default + Into<usize> + TryFrom<usize> + 'static
{
    const RANGE: usize = 1 << (8 * size_of::<Self>());
}
impl Entry for u8 {}
impl Entry for u16 {}

/// With `below(row)` for the weight of the rows under `row`, a bite changes the rank by
///
/// ```text
///   below(row) - flush[row][column]            a term of the square
/// + flush[height][column] - below(height)      a term of its column, which is `height` high
/// ```
///
/// The next rank clears some top rows and adds one square, so the squares form a stack on which
/// their terms never change. An option then costs two additions and one read. Terms wrap around.
pub(super) struct ValueTable<T> {
    ranking: Ranking,
    values: Vec<T>,
    /// `flush[row][length]`: the weight of all rows under `row`, were they all of that length.
    flush: Vec<Vec<usize>>,
    /// The rows of the position valued last. All below describes that position.
    rows: Vec<usize>,
    heights: Vec<usize>,
    /// The term and the column of each square, row by row.
    squares: Vec<(usize, T)>,
    column_terms: Vec<usize>,
    /// A byte for each value: 1 if an option has it.
    seen: Vec<u8>,
    work_each: u64,
    _lease: Lease,
}

/// Roughly the nanoseconds that one position inside `frame` takes.
pub(super) fn work_each(frame: &Shape) -> u64 {
    20 + frame.squares() / 2
}

impl<T: Entry> ValueTable<T> {
    pub(super) fn new(frame: &Shape, ranking: Ranking, solver: &mut Solver) -> Result<Self, Halt> {
        let lease = solver.lease(ranking.count.saturating_mul(size_of::<T>()))?;
        let mut values = Vec::new();
        reserve(&mut values, ranking.count)?;
        values.push(T::default());
        let (height, width) = (ranking.bounds.len(), ranking.bounds[0]);
        let mut flush = vec![vec![0; width]];
        for (row, weights) in ranking.weights.iter().enumerate() {
            let lengths = flush[row].iter().zip(&weights[..ranking.bounds[row]]);
            flush.push(lengths.map(|(under, weight)| under + weight).collect());
        }
        Ok(Self {
            ranking,
            values,
            flush,
            rows: vec![0; height],
            heights: vec![0; width],
            squares: Vec::new(),
            column_terms: vec![0; T::RANGE],
            seen: vec![0; T::RANGE],
            work_each: work_each(frame),
            _lease: lease,
        })
    }

    /// Moves on to the position of the next rank.
    #[inline(always)]
    fn step(&mut self) {
        let (rank, height) = (self.values.len(), self.rows.len());
        let row = self.ranking.growing_row(&self.rows, 0, height).expect("ranks remain");
        for length in &mut self.rows[row + 1..] {
            self.squares.truncate(self.squares.len() - core::mem::take(length));
        }
        let column = self.rows[row];
        self.rows[row] += 1;
        let below = rank - self.ranking.weights[row][column + 1];
        let term = below.wrapping_sub(self.flush[row][column]);
        self.squares.push((term, T::try_from(column).unwrap_or_default()));
        let columns = self.heights.iter_mut().zip(&mut self.column_terms);
        for ((height, term), flush) in columns.zip(&self.flush[row + 1][..=column]) {
            (*height, *term) = (row + 1, flush.wrapping_sub(rank));
        }
    }

    /// The value of the transpose, if that lies inside and came earlier.
    #[inline(always)]
    fn value_of_transpose(&self) -> Option<T> {
        let width = self.rows[0];
        if width > self.rows.len() || self.heights[0] > width {
            return None;
        }
        self.values.get(self.ranking.rank(self.heights[..width].iter().copied())?).copied()
    }

    #[inline(always)]
    fn mex_of_options(&mut self) -> T {
        let values = self.values.as_slice();
        // Cut to lengths that no entry can overrun, these need no bounds checks.
        let (seen, column_terms) = (&mut self.seen[..T::RANGE], &self.column_terms[..T::RANGE]);
        // Only as an argument may a closure have an attribute.
        let mut mark = identity(
            #[inline(always)]
            |&(term, column): &(usize, T)| {
                let change = term.wrapping_add(column_terms[column.into()]);
                seen[values[values.len().wrapping_add(change)].into()] = 1;
            },
        );
        // The poisoned square is not a move. The wasm build unrolls no loop by itself.
        let (fours, rest) = self.squares[1..].as_chunks();
        for [first, second, third, fourth] in fours {
            mark(first);
            mark(second);
            mark(third);
            mark(fourth);
        }
        for square in rest {
            mark(square);
        }
        let mex = first_zero(seen);
        seen[..self.squares.len()].fill(0);
        T::try_from(mex).unwrap_or_default()
    }
}

/// The index of the first 0 among bytes that are 0 or 1, read eight at a time.
#[inline(always)]
fn first_zero(flags: &[u8]) -> usize {
    let mut index = 0;
    for &eight in flags.as_chunks().0 {
        let zeros = u64::from_le_bytes(eight) ^ u64::from_le_bytes([1; 8]);
        if zeros != 0 {
            return index + zeros.trailing_zeros() as usize / 8;
        }
        index += 8;
    }
    index
}

impl<T: Entry> Survey for ValueTable<T> {
    fn work_left(&self, shape: &Shape, _: Goal) -> Option<u64> {
        let left = (self.ranking.find(shape)? + 1).saturating_sub(self.values.len());
        Some(left as u64 * self.work_each)
    }

    fn reach(&mut self, shape: &Shape, _: &mut Solver, fuel: &mut Fuel) -> Step<Fact> {
        let rank = self.ranking.find(shape).ok_or(Halt::TooLarge)?;
        let batch = 1 + 16_000 / self.work_each;
        while self.values.len() <= rank {
            for _ in 0..(batch as usize).min(rank + 1 - self.values.len()) {
                self.step();
                let value = self.value_of_transpose().unwrap_or_else(|| self.mex_of_options());
                self.values.push(value);
            }
            fuel.spend(batch * self.work_each / 1000);
            if fuel.is_empty() && self.values.len() <= rank {
                return Step::Pending;
            }
        }
        Step::Ready(Ok(Fact::Value(Nimber(self.values[rank].into() as u32))))
    }
}

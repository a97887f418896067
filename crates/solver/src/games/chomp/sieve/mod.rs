//! The outcomes of the positions inside one shape, in far less than a bit each.
//!
//! Going up through the ranks, a position is P unless some bite takes it to a P-position. While
//! the lower rows stay as they are, whether a bite that starts in one row does so depends only on
//! the rows above that one. So each row keeps one set of those, its shadow, and forgets it when a
//! lower row grows. Dabish's sieve keeps the same sets.

mod bits;
mod layer;

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;

use bits::{gather, scatter, set, word_at, words_for};
use layer::{Layer, most_tops};

use super::ranking::Ranking;
use super::shape::Shape;
use super::survey::{Survey, outcome_fact};
use crate::allowance::reserve;
use crate::solver::Lease;
use crate::{Fact, Fuel, Goal, Halt, Solver, Step};

/// Roughly the nanoseconds that one position takes.
pub(super) const WORK_EACH: u64 = 2;

/// The most positions that are swept in one step.
const BLOCK: usize = 1 << 17;

/// Up to this many positions, every outcome is kept, so that one sieve serves a whole game.
const MOST_KEPT: usize = 1 << 28;

pub(super) struct Sieve {
    ranking: Ranking,
    layers: Vec<Layer>,
    /// The lower rows of the next block.
    rows: Vec<usize>,
    /// Every position of a lower rank is settled.
    settled: usize,
    /// The ranks of the shape's options and, last, of itself.
    options: Vec<usize>,
    has_winning_bite: bool,
    keeps_all: bool,
    /// A bit for each P-position: by rank if it keeps all, and else by place among `options`.
    kept: Vec<u64>,
    /// For the shadows, which go when the sweep ends, and for what is kept.
    leases: (Option<Lease>, Lease),
}

impl Sieve {
    pub(super) fn new(frame: &Shape, ranking: Ranking, solver: &mut Solver) -> Result<Self, Halt> {
        let words = |row: usize| {
            let tops = most_tops(&ranking, row);
            words_for(tops) + 2 * words_for(tops.min(BLOCK)) + 3 * 1024
        };
        let shadows = solver.lease(8 * (0..ranking.bounds.len()).map(words).sum::<usize>())?;
        // A heap sorts with a tenth of the code.
        let mut options = BinaryHeap::new();
        frame.options().filter_map(|option| ranking.find(&option)).for_each(|it| options.push(it));
        options.push(ranking.count - 1);
        let mut options = options.into_sorted_vec();
        options.dedup();
        let all = (ranking.count <= MOST_KEPT).then(|| solver.lease(ranking.count / 8).ok());
        let (keeps_all, lease) = match all.flatten() {
            Some(lease) => (true, lease),
            None => (false, solver.lease(options.len() / 8)?),
        };
        let mut kept = Vec::new();
        reserve(&mut kept, words_for(if keeps_all { ranking.count } else { options.len() }))?;
        Ok(Self {
            ranking,
            layers: Vec::new(),
            rows: Vec::new(),
            settled: 0,
            options,
            has_winning_bite: false,
            keeps_all,
            kept,
            leases: (Some(shadows), lease),
        })
    }

    /// Does a small piece of the work, and returns roughly its nanoseconds.
    fn step(&mut self) -> Result<usize, Halt> {
        let row = self.layers.len();
        if row < self.ranking.bounds.len() {
            let (mut layer, work) = Layer::new(&self.ranking, row);
            reserve(&mut layer.shadow, words_for(most_tops(&self.ranking, row).max(64)))?;
            layer.restart();
            self.layers.push(layer);
            return Ok(work);
        }
        if self.rows.is_empty() {
            // Play never reaches the empty position, so it casts no shadow.
            self.rows.push(0);
            self.settled = 1;
        }
        self.next_block();
        let positions = self.sweep_block();
        if self.settled == self.ranking.count {
            (self.layers, self.leases.0) = (Vec::new(), None);
        }
        Ok(100 + WORK_EACH as usize * positions)
    }

    fn next_block(&mut self) {
        let row = self.ranking.growing_row(&self.rows, 0, self.rows.len()).expect("ranks remain");
        self.rows.truncate(row + 1);
        let (lower, above) = self.layers.split_at_mut(row + 1);
        lower[row].grow(above, self.rows[row]);
        self.rows[row] += 1;
        if lower[row].tops(self.rows[row]) > BLOCK {
            above[0].restart();
            self.rows.push(0);
        }
    }

    /// Settles the positions with the present lower rows, and returns their number.
    fn sweep_block(&mut self) -> usize {
        let row = self.rows.len() - 1;
        let (lower, rest) = self.layers.split_at_mut(row);
        let (layer, above) = rest.split_first_mut().expect("a layer for each row");
        let length = self.rows[row];
        let (positions, words) = (layer.tops(length), layer.open_block(length));
        let mut at = layer.start(length);
        for (below, &length) in lower.iter().zip(&self.rows).rev() {
            gather(&mut layer.marks[..words], &below.shadow, at);
            at += below.start(length);
        }
        layer.settle_block(above, length);
        let found = &layer.found[..words];
        let mut at = layer.start(length);
        for (below, &length) in lower.iter_mut().zip(&self.rows).rev() {
            scatter(found, &mut below.shadow, at);
            at += below.start(length);
        }

        self.settled = at + positions;
        let bits = if self.keeps_all { self.settled } else { self.options.len() };
        self.kept.resize(words_for(bits), 0);
        if self.keeps_all {
            scatter(found, &mut self.kept, at);
        }
        let first = self.options.partition_point(|&rank| rank < at);
        for (place, &rank) in self.options.iter().enumerate().skip(first) {
            if rank >= self.settled {
                break;
            }
            if word_at(&layer.found, rank - at) & 1 == 1 {
                self.has_winning_bite |= rank + 1 < self.ranking.count;
                if !self.keeps_all {
                    set(&mut self.kept, place);
                }
            }
        }
        positions
    }

    /// The rank of `shape`, and its bit in `kept`.
    fn place(&self, shape: &Shape) -> Option<(usize, usize)> {
        let rank = self.ranking.find(shape)?;
        Some((rank, if self.keeps_all { rank } else { self.options.binary_search(&rank).ok()? }))
    }

    /// The positions still to be swept before the outcome at `rank` is known.
    fn distance(&self, rank: usize) -> usize {
        let is_won = self.has_winning_bite && rank + 1 == self.ranking.count;
        if is_won { 0 } else { (rank + 1).saturating_sub(self.settled) }
    }
}

impl Survey for Sieve {
    fn work_left(&self, shape: &Shape, goal: Goal) -> Option<u64> {
        let (rank, _) = self.place(shape).filter(|_| goal == Goal::OUTCOME)?;
        Some(self.distance(rank) as u64 * WORK_EACH)
    }

    fn reach(&mut self, shape: &Shape, _: &mut Solver, fuel: &mut Fuel) -> Step<Fact> {
        let (rank, bit) = self.place(shape).ok_or(Halt::TooLarge)?;
        let mut work = 0;
        while self.distance(rank) > 0 {
            if work >= 8000 {
                fuel.spend(core::mem::take(&mut work) as u64 / 1000);
                if fuel.is_empty() {
                    return Step::Pending;
                }
            }
            work += self.step()?;
        }
        let is_p = rank < self.settled && word_at(&self.kept, bit) & 1 == 1;
        Step::Ready(Ok(outcome_fact(is_p)))
    }
}

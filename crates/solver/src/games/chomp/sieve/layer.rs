//! What the sieve keeps for one row, and the sweep of a block that fits in the processor's cache.
//!
//! A *top* of a row is a choice of all the rows above it. Tops are ranked as positions are, so the
//! tops that fit on a short row come first, and keep their ranks as the row grows.

use alloc::vec;
use alloc::vec::Vec;

use super::bits::{copy_within, gather, low_bits, scatter, set, word_at, words_for};
use crate::games::chomp::ranking::Ranking;

#[derive(Default)]
pub(super) struct Layer {
    /// By length of this row: the rank at which its positions begin. The last entry ends them.
    starts: Vec<usize>,
    /// The tops that a bite in this row takes to a P-position, with the lower rows as they are.
    pub shadow: Vec<u64>,
    /// For the tops on this row as it is: those known to be N, and those found to be P.
    pub marks: Vec<u64>,
    pub found: Vec<u64>,
    /// How many lengths of this row have at most 64 tops. Those are swept in a register.
    short: usize,
    /// By top, below 64: itself and the tops with a bite to it.
    parents: Vec<u64>,
    /// By length and top, as `starts` ranks them: the tops below 64 that are cut back to it.
    regrown: Vec<u64>,
}

impl Layer {
    /// A layer without room for its arrays. It returns roughly the nanoseconds that it took, too.
    pub fn new(ranking: &Ranking, row: usize) -> (Self, usize) {
        let starts = ranking.weights[row].clone();
        let short = starts.windows(2).take_while(|pair| pair[1] - pair[0] <= 64).count();
        let (mut parents, mut regrown) = (vec![0; 64], vec![0; starts[short]]);
        let weights = &ranking.weights[row + 1..];
        let mut work = 0;
        for top in 0..most_tops(ranking, row).min(64) {
            let lengths = Ranking::lengths(weights, top);
            // The rank after the rows from `first` on are cut to `length`.
            let cut = |first: usize, length: usize| -> usize {
                let rows = weights.iter().zip(&lengths).enumerate();
                rows.map(|(at, (row, &was))| row[if at < first { was } else { was.min(length) }])
                    .sum()
            };
            parents[top] |= 1 << top;
            for (first, &was) in lengths.iter().enumerate() {
                (0..was).for_each(|length| parents[cut(first, length)] |= 1 << top);
            }
            (0..short).for_each(|length| regrown[starts[length] + cut(0, length)] |= 1 << top);
            work += (lengths.len() + 1) * (lengths.iter().sum::<usize>() + short);
        }
        (Self { starts, short, parents, regrown, ..Self::default() }, work)
    }

    /// The rank at which this row has `length`, among the positions of it and the rows above.
    #[inline(always)]
    pub fn start(&self, length: usize) -> usize {
        self.starts[length]
    }

    /// The number of tops on this row at `length`.
    #[inline(always)]
    pub fn tops(&self, length: usize) -> usize {
        self.starts[length + 1] - self.starts[length]
    }

    #[inline(always)]
    pub fn longest(&self) -> usize {
        self.starts.len() - 2
    }

    /// Forgets the shadow, for new lower rows.
    pub fn restart(&mut self) {
        self.shadow.clear();
        self.shadow.resize(words_for(1), 0);
    }

    /// Extends the shadow to the tops that fit once this row has grown from `length`.
    ///
    /// A bite cuts a row that has grown to the same length as before. So the new tops, whose lower
    /// rows are flush with this one, inherit from the last of the old ones, which were.
    pub fn grow(&mut self, above: &[Self], length: usize) {
        let end = self.tops(length);
        self.shadow.resize(words_for(self.tops(length + 1)), 0);
        let mut to = end;
        for flush in above.iter().take_while(|layer| layer.longest() > length) {
            let count = flush.tops(length);
            copy_within(&mut self.shadow, end - count, end, to);
            to += count;
        }
    }

    /// Readies `marks` and `found` for the tops at `length`. The marks begin as the shadow.
    #[inline(always)]
    pub fn open_block(&mut self, length: usize) -> usize {
        let words = self.tops(length).div_ceil(64);
        self.marks.clear();
        self.marks.extend_from_slice(&self.shadow[..=words]);
        self.found.clear();
        self.found.resize(words + 1, 0);
        words
    }

    /// Finds the P-positions among the unmarked tops at `length`, and adds them to the shadow.
    #[inline(always)]
    pub fn settle_block(&mut self, above: &mut [Self], length: usize) {
        sweep(above, length, &self.marks, &mut self.found);
        for (word, found) in self.shadow.iter_mut().zip(&self.found) {
            *word |= found;
        }
    }
}

/// The number of tops on `row` at its longest.
pub(super) fn most_tops(ranking: &Ranking, row: usize) -> usize {
    let bound = ranking.bounds[row];
    ranking.weights[row][bound + 1] - ranking.weights[row][bound]
}

/// Sets in `found` the P-positions of the rows of `layers`, none longer than `room`. Those in
/// `marks` are N by a bite in a lower row.
fn sweep(layers: &mut [Layer], room: usize, marks: &[u64], found: &mut [u64]) {
    let Some((layer, above)) = layers.split_first_mut() else {
        return found[0] = !marks[0] & 1;
    };
    let lengths = room.min(layer.longest()) + 1;
    if above.is_empty() {
        return sweep_top_row(lengths, marks, found);
    }
    let short = layer.short.min(lengths);
    let shadow = sweep_short(layer, short, marks, found);
    if short == lengths {
        return;
    }
    layer.restart();
    layer.shadow.resize(words_for(64), 0);
    layer.shadow[0] = shadow & low_bits(layer.tops(short - 1));
    for length in short..lengths {
        layer.grow(above, length - 1);
        let (words, start) = (layer.open_block(length), layer.start(length));
        gather(&mut layer.marks[..words], marks, start);
        layer.settle_block(above, length);
        scatter(&layer.found[..words], found, start);
    }
}

/// Sweeps the first `lengths` lengths of a row, and returns its shadow.
#[inline(always)]
fn sweep_short(layer: &Layer, lengths: usize, marks: &[u64], found: &mut [u64]) -> u64 {
    let (mut shadow, parents) = (0, &layer.parents[..64]);
    for pair in layer.starts[..=lengths].windows(2) {
        let mut open = !(word_at(marks, pair[0]) | shadow) & low_bits(pair[1] - pair[0]);
        while open != 0 {
            let top = open.trailing_zeros() as usize % 64;
            open &= !parents[top];
            shadow |= layer.regrown[pair[0] + top];
            set(found, pair[0] + top);
        }
    }
    shadow
}

/// Every length of the top row has a bite to each shorter one, so only the first unmarked is P.
#[inline(always)]
fn sweep_top_row(lengths: usize, marks: &[u64], found: &mut [u64]) {
    if let Some(word) = marks.iter().position(|&word| word != u64::MAX) {
        let length = 64 * word + marks[word].trailing_ones() as usize;
        if length < lengths {
            set(found, length);
        }
    }
}

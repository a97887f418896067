//! Sets of game lengths, which add up as the games of a sum do.

use alloc::vec::Vec;

/// A set of numbers of moves, one bit for each.
#[derive(Clone, Default)]
pub(crate) struct LengthSet(Vec<u64>);

impl LengthSet {
    pub(crate) fn range(fewest: u32, most: u32) -> Self {
        let mut set = Self::default();
        (fewest..=most).for_each(|length| set.insert(length));
        set
    }

    pub(crate) fn insert(&mut self, length: u32) {
        let word = length as usize / 64;
        self.0.resize(self.0.len().max(word + 1), 0);
        self.0[word] |= 1 << (length % 64);
    }

    /// The words that it takes, which is also the work of going through it.
    pub(crate) fn words(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn lengths(&self) -> Vec<u32> {
        let holds = |&length: &u32| self.0[length as usize / 64] >> (length % 64) & 1 == 1;
        (0..64 * self.0.len() as u32).filter(holds).collect()
    }

    /// Adds each length of `other`, made longer by `moves`.
    pub(crate) fn include(&mut self, other: &Self, moves: u32) {
        let (skipped, shift) = (moves as usize / 64, moves % 64);
        self.0.resize(self.0.len().max(skipped + other.0.len() + 1), 0);
        for (at, &word) in (skipped..).zip(&other.0) {
            self.0[at] |= word << shift;
            self.0[at + 1] |= word >> 1 >> (63 - shift);
        }
        while self.0.pop_if(|word| *word == 0).is_some() {}
    }

    /// The lengths of two games side by side. It is quickest if `self` has few unbroken runs.
    pub(crate) fn plus(&self, other: &Self) -> Self {
        let mut sum = Self::default();
        for run in self.lengths().chunk_by(|one, next| one + 1 == *next) {
            // By doubling, `spread` comes to hold `other` made longer by 0 to `run.len() - 1`.
            let (mut spread, mut covered) = (other.clone(), 1);
            while covered < run.len() {
                let step = covered.min(run.len() - covered);
                spread.include(&spread.clone(), step as u32);
                covered += step;
            }
            sum.include(&spread, run[0]);
        }
        sum
    }
}

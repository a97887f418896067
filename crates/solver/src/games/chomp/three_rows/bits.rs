//! A growing set of numbers.

use alloc::vec::Vec;

use crate::Halt;
use crate::allowance::reserve;

/// One bit for each number, in words of 64. Words past the end read as empty.
#[derive(Default)]
pub(super) struct Bits(pub(super) Vec<u64>);

impl Bits {
    #[inline(always)]
    pub(super) fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    /// The 64 bits from `first` on.
    #[inline(always)]
    pub(super) fn window(&self, first: usize) -> u64 {
        let (index, shift) = (first / 64, first % 64);
        self.word(index) >> shift | self.word(index + 1) << 1 << (63 - shift)
    }

    /// The members from `first` on, each less by `first`.
    pub(super) fn shifted(&self, first: usize) -> Result<Self, Halt> {
        let count = self.0.len().saturating_sub(first / 64);
        let mut words = Vec::new();
        reserve(&mut words, count)?;
        words.extend((0..count).map(|index| self.window(first + 64 * index)));
        while words.last() == Some(&0) {
            words.pop();
        }
        Ok(Self(words))
    }

    /// The least number from `first` on that is not a member.
    #[inline(always)]
    pub(super) fn first_absent(&self, first: usize) -> usize {
        let mut index = first / 64;
        let mut absent = !self.word(index) & (u64::MAX << (first % 64));
        while absent == 0 {
            index += 1;
            absent = !self.word(index);
        }
        64 * index + absent.trailing_zeros() as usize
    }

    /// Adds `number`, and returns the word that holds it.
    #[inline(always)]
    pub(super) fn insert(&mut self, number: usize) -> Result<u64, Halt> {
        self.add_word(number / 64, 1 << (number % 64))
    }

    /// Adds the members of `word` to the word at `index`, and returns that.
    #[inline(always)]
    pub(super) fn add_word(&mut self, index: usize, word: u64) -> Result<u64, Halt> {
        if index >= self.0.len() {
            self.grow(index + 1)?;
        }
        self.0[index] |= word;
        Ok(self.0[index])
    }

    #[cold]
    fn grow(&mut self, words: usize) -> Result<(), Halt> {
        self.0.try_reserve(words - self.0.len()).map_err(|_| Halt::OutOfMemory)?;
        self.0.resize(words, 0);
        Ok(())
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + 8 * self.0.capacity()
    }
}

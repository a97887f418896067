//! For each b up to the horizon, the c that are P with it and some top row.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::ops::Range;

use crate::Halt;
use crate::allowance::reserve;

/// The columns of 64 neighbouring b, as bits counted from the first of those b.
///
/// Neighbours find their P-positions in the same word, so their words lie side by side, and a walk
/// along b reads memory in order.
pub(super) struct Block {
    words: Vec<[u64; 64]>,
    /// For each column, the words before this one hold no candidate, and never will again.
    pub(super) first_open: [u32; 64],
}

impl Block {
    #[inline(always)]
    pub(super) fn word(&self, b: usize, index: usize) -> u64 {
        self.words.get(index - b / 64).map_or(0, |words| words[b % 64])
    }

    /// Goes on from the column `b` towards `end`, while each finds its c in one of two words: those
    /// at `indices`, with nothing unused between them. Returns the first column that does not.
    ///
    /// Nearly every c lies just below the run of used numbers or just above it, at random. So
    /// `used` holds those two words, and no branch chooses between them.
    pub(super) fn sprint(
        &mut self,
        Range { start, end }: Range<usize>,
        indices: [usize; 2],
        used: &mut [u64; 2],
        differences: &mut [u32; 64],
    ) -> usize {
        let [low, high] = indices;
        let Ok([lows, highs]) = self.words.get_disjoint_mut([low - start / 64, high - start / 64])
        else {
            return start;
        };
        let [mut low_used, mut high_used] = *used;
        let mut b = start;
        while b < end && self.first_open[b % 64] as usize >= low {
            let (below, above) = (!(low_used | lows[b % 64]), !(high_used | highs[b % 64]));
            let above = select_unpredictable(below == 0, above, 0);
            let (below, above) = (below & below.wrapping_neg(), above & above.wrapping_neg());
            if below | above == 0 {
                break;
            }
            (low_used, high_used) = (low_used | below, high_used | above);
            lows[b % 64] |= below;
            highs[b % 64] |= above;
            let word = select_unpredictable(below == 0, high, low);
            differences[b % 64] =
                (64 * word + (below | above).trailing_zeros() as usize - b) as u32;
            b += 1;
        }
        *used = [low_used, high_used];
        b
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, b: usize, c: usize) -> Result<(), Halt> {
        self.add_word(b, c / 64 - b / 64, 1 << (c % 64))
    }

    #[inline(always)]
    fn add_word(&mut self, b: usize, place: usize, word: u64) -> Result<(), Halt> {
        if place >= self.words.len() {
            self.grow(place + 1)?;
        }
        self.words[place][b % 64] |= word;
        Ok(())
    }

    /// Blocks take nearly all the memory, so they grow by a sixteenth and not twofold.
    #[cold]
    fn grow(&mut self, length: usize) -> Result<(), Halt> {
        if length > self.words.capacity() {
            let more = length - self.words.len() + length / 16;
            reserve(&mut self.words, more)?;
        }
        self.words.resize(length, [0; 64]);
        Ok(())
    }
}

#[derive(Default)]
pub(super) struct Columns {
    blocks: VecDeque<Block>,
    dropped_blocks: usize,
    /// The first b without a column.
    pub(super) horizon: usize,
}

impl Columns {
    #[inline(always)]
    pub(super) fn block(&mut self, b: usize) -> &mut Block {
        &mut self.blocks[b / 64 - self.dropped_blocks]
    }

    /// Moves the horizon on by one column, whose `words` start with the one that holds its b.
    pub(super) fn push(&mut self, words: &[u64]) -> Result<(), Halt> {
        let b = self.horizon;
        if b.is_multiple_of(64) {
            self.blocks.push_back(Block { words: Vec::new(), first_open: [(b / 64) as u32; 64] });
        }
        self.horizon += 1;
        let block = self.block(b);
        words.iter().enumerate().rev().try_for_each(|(place, &word)| block.add_word(b, place, word))
    }

    /// Says that `b` is no longer needed, as none before it is.
    pub(super) fn release(&mut self, b: usize) {
        if b % 64 == 63 {
            self.blocks.pop_front();
            self.dropped_blocks += 1;
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let words = |block: &Block| size_of::<[u64; 64]>() * block.words.capacity();
        self.blocks.iter().map(|block| size_of::<Block>() + words(block)).sum()
    }
}

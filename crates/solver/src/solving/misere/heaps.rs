//! Small pieces that play like a heap of Nim in every misère sum.

use alloc::vec::Vec;

use crate::solving::tokens::Tokens;

/// Larger pieces are seldom heaps, and slow to check.
pub(super) const SMALL: u32 = 7;

/// The size of the heap that can stand in for the tokens in `set`, if the misère mex rule finds one.
///
/// A game whose options are all heaps is the heap of their mex, unless all of them exceed 1.
pub(super) fn heap_size(tokens: &Tokens, set: u128) -> Option<u32> {
    let mut moves = Vec::new();
    tokens.moves(set, &mut moves);
    let mut sizes = 0u32;
    for play in moves {
        sizes |= 1 << heap_size(tokens, tokens.after(set, play))?;
    }
    (sizes == 0 || sizes & 0b11 != 0).then_some(sizes.trailing_ones())
}

//! The largest positions that can be written down. Larger ones are refused, with the limit named.
//!
//! A later release may raise any of them.

/// The length of a position's text, in UTF-16 units, now or after any moves.
pub const TEXT: usize = 262_144;
/// The parts of a sum.
pub const PARTS: usize = 100;
/// The heaps of one game of Nim. Each holds up to `u32::MAX` matches.
pub const HEAPS: usize = 1_000;
/// The rows, or the columns, of a Chomp bar.
pub const BAR_SIDE: usize = 30_000;
/// The rows of a Chomp bar times its columns.
pub const BAR_SQUARES: usize = 90_000;
/// The rows of a Cram board times its columns.
pub const BOARD_CELLS: usize = 10_000;
/// The elements of a poset.
pub const ELEMENTS: usize = 128;
/// The dimensions of `poset grid`.
pub const GRID_DIMENSIONS: usize = 16;
/// The moves in a list of all legal moves.
pub const MOVES: usize = 10_000;
/// The text of all positions in such a list: the number of moves times the longest one can be.
pub const MOVE_LIST_TEXT: usize = 32_000_000;
/// The lengths that the heaps and bars of a position may allow, for a list of game lengths.
pub const LENGTHS: usize = 100_000;
/// The values of a sequence that are listed.
pub const SEQUENCE: usize = 25_000_000;

/// An answer that would be longer than a stated cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The list is past the limit of {cap} {items}")]
pub struct LimitError {
    items: &'static str,
    cap: usize,
}

impl LimitError {
    pub(crate) fn new(items: &'static str, cap: usize) -> Self {
        Self { items, cap }
    }
}

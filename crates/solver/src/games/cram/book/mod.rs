//! Stored results of this solver. `nimlab book` builds the files here, and rechecks them.

mod rectangles;
mod standard;
mod third_moves;

use crate::{Board, Fact};
pub use rectangles::Rectangles;
pub use standard::Standard;
pub use third_moves::ThirdMoves;

/// The first byte of each file.
const VERSION: u8 = 1;

/// A file of stored results that cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the stored results are damaged or of another version, at byte {offset}")]
pub struct BookError {
    offset: usize,
}

/// The bytes after the version.
fn contents(bytes: &[u8]) -> Result<&[u8], BookError> {
    bytes.strip_prefix(&[VERSION]).ok_or(BookError { offset: 0 })
}

/// The results that are compiled in.
pub struct Shipped {
    /// The values of empty boards.
    pub rectangles: Rectangles,
    /// The same in misère play.
    pub misere: Rectangles,
    /// Play on the 7x7 board.
    pub standard: Standard,
    /// Who wins there after any three moves.
    pub third_moves: ThirdMoves,
}

impl Shipped {
    /// The stored fact about a position of the 7x7 board.
    pub(super) fn about_standard(&mut self, board: &Board) -> Option<Fact> {
        self.third_moves.about(board).or_else(|| self.standard.about(board))
    }
}

impl Default for Shipped {
    fn default() -> Self {
        // A test reads the files in full, so none falls back on being empty.
        Self {
            rectangles: Rectangles::from_bytes(include_bytes!("rectangles.bin"))
                .unwrap_or_default(),
            misere: Rectangles::from_bytes(include_bytes!("misere.bin")).unwrap_or_default(),
            standard: Standard::from_bytes(include_bytes!("standard.bin")).unwrap_or_default(),
            third_moves: ThirdMoves::from_bytes(include_bytes!("third_moves.bin"))
                .unwrap_or_default(),
        }
    }
}

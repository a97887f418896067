//! Stored results of this solver. `nimlab book` builds the files here, and rechecks them.

mod rectangles;
mod standard;

pub use rectangles::Rectangles;
pub use standard::Standard;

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
}

impl Default for Shipped {
    fn default() -> Self {
        // A test reads the files in full, so none falls back on being empty.
        Self {
            rectangles: Rectangles::from_bytes(include_bytes!("rectangles.bin"))
                .unwrap_or_default(),
            misere: Rectangles::from_bytes(include_bytes!("misere.bin")).unwrap_or_default(),
            standard: Standard::from_bytes(include_bytes!("standard.bin")).unwrap_or_default(),
        }
    }
}

//! The bytes of a checkpoint: a header, then records, each of which stands by itself.
//!
//! ```text
//! record   length of body: u32, body, FNV-1a of the body: u64        all little-endian
//! body     length of name: u32, the game's name, findings
//! finding  key: u128, invariant: u32, facts: u16, family (+ 128 with an invariant): u8, effort: u8
//! ```
//!
//! Each step of FNV-1a is a bijection, so no change to one byte of a body goes unseen. After
//! damage, the reader tries every offset until lengths and checksum agree again.

mod compaction;

use alloc::vec::Vec;
use core::ops::Range;

pub use compaction::{Compaction, Tally};

use super::Facts;
use super::finding::Finding;
use super::sharing::Report;

/// The first bytes of a checkpoint, with the version of its format.
pub const CHECKPOINT_HEADER: &[u8] = b"nimlab checkpoint 1\n";

/// Facts that took fewer than 2 to this power of nodes are quicker to prove again than to keep.
const LEAST_EFFORT: u8 = 5;

const FINDING_BYTES: usize = 24;
/// The two lengths and the checksum of a record.
const FRAME_BYTES: usize = 16;
/// Damage costs whole records, so they are kept short.
const FINDINGS_PER_RECORD: usize = 256;
/// Several times what the first release, which wrote a whole slice as one record, could reach.
const LONGEST_BODY: usize = 16 << 20;
/// The bytes that may be summed in vain for each byte read, so that no file takes quadratic time.
const CREDIT_PER_BYTE: usize = 64;

/// Why bytes cannot be read as a checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CheckpointError {
    /// They do not begin with the header.
    #[error("it is not a nimlab checkpoint")]
    Foreign,
    /// The header has a higher version.
    #[error("its first line says that it was written by a later version of nimlab")]
    Version,
    /// The header ends in CRLF.
    #[error(
        "its line ends were changed to CRLF, as if it were text. Copy it again as a binary file, \
         or change them back to LF"
    )]
    LineEnds,
}

/// Accepts a file that begins with `start` if its header is whole, cut short or wrong in one byte.
///
/// `start` is the first 32 bytes or more, or all that there are.
pub fn check_header(start: &[u8]) -> Result<(), CheckpointError> {
    if let Some(rest) = start.strip_prefix(b"nimlab checkpoint ") {
        match rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count()) {
            ([_, ..], [b'\r', b'\n', ..]) => return Err(CheckpointError::LineEnds),
            ([b'2'..=b'9'] | [_, _, ..], [b'\n', ..]) => return Err(CheckpointError::Version),
            _ => {}
        }
    }
    let wrong = start.iter().zip(CHECKPOINT_HEADER).filter(|(found, due)| found != due).count();
    let tolerated = usize::from(start.len() >= CHECKPOINT_HEADER.len());
    if wrong <= tolerated { Ok(()) } else { Err(CheckpointError::Foreign) }
}

fn checksum(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |sum, &byte| {
        (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

impl Report {
    /// The records to append to a checkpoint. There are none if nothing is worth keeping.
    pub fn to_bytes(&self) -> Vec<u8> {
        let worthy = self.findings.iter().filter(|finding| finding.effort >= LEAST_EFFORT);
        let findings: Vec<u8> = worthy.flat_map(|finding| finding.to_bytes()).collect();
        write_records(&self.game, &findings)
    }
}

fn write_records(game: &[u8], findings: &[u8]) -> Vec<u8> {
    let mut records = Vec::new();
    for findings in findings.chunks(FINDINGS_PER_RECORD * FINDING_BYTES) {
        let body = [&(game.len() as u32).to_le_bytes()[..], game, findings].concat();
        records.extend((body.len() as u32).to_le_bytes());
        records.extend(&body);
        records.extend(checksum(&body).to_le_bytes());
    }
    records
}

impl Finding {
    pub(super) fn to_bytes(self) -> [u8; FINDING_BYTES] {
        let mut bytes = [0; FINDING_BYTES];
        bytes[..16].copy_from_slice(&self.bits.to_le_bytes());
        bytes[16..20].copy_from_slice(&self.invariant.unwrap_or(0).to_le_bytes());
        bytes[20..22].copy_from_slice(&self.facts.to_bits().to_le_bytes());
        (bytes[22], bytes[23]) =
            (self.family | u8::from(self.invariant.is_some()) << 7, self.effort);
        bytes
    }

    pub(super) fn from_bytes(
        &[bits @ .., a, b, c, d, low, high, family, effort]: &[u8; FINDING_BYTES],
    ) -> Self {
        Self {
            bits: u128::from_le_bytes(bits),
            family: family % 64,
            facts: Facts::from_bits(u16::from_le_bytes([low, high])),
            effort,
            invariant: (family >= 128).then_some(u32::from_le_bytes([a, b, c, d])),
        }
    }
}

/// A stretch of a checkpoint, with its offsets in the file.
pub enum Piece {
    /// A sound record.
    Record(Range<u64>, Report),
    /// Bytes that belong to no sound record.
    Damage(Range<u64>),
}

/// Reads what follows the header as it streams by, and holds at most one record.
pub struct CheckpointReader {
    pending: Vec<u8>,
    /// The offset of `pending` in the file.
    offset: u64,
    /// The end of the last sound record.
    sound_until: u64,
    credit: usize,
}

impl Default for CheckpointReader {
    fn default() -> Self {
        let offset = CHECKPOINT_HEADER.len() as u64;
        Self { pending: Vec::new(), offset, sound_until: offset, credit: 8 * LONGEST_BODY }
    }
}

impl CheckpointReader {
    /// Takes the next bytes, and hands over the pieces that they complete.
    pub fn feed(&mut self, bytes: &[u8], each: &mut dyn FnMut(Piece)) {
        self.pending.extend_from_slice(bytes);
        self.credit = self.credit.saturating_add(bytes.len().saturating_mul(CREDIT_PER_BYTE));
        self.scan(false, each);
    }

    /// Hands over the remaining records. Returns the damaged or cut-off end, which may be empty.
    pub fn finish(mut self, each: &mut dyn FnMut(Piece)) -> Range<u64> {
        let length = self.offset + self.pending.len() as u64;
        self.scan(true, each);
        self.sound_until..length
    }

    fn scan(&mut self, is_whole: bool, each: &mut dyn FnMut(Piece)) {
        let mut at = 0;
        while let Some(lengths) = self.pending[at..].first_chunk() {
            let Some((length, name)) = plausible(lengths).filter(|it| it.0 <= self.credit) else {
                at += 1;
                continue;
            };
            match self.pending[at + 4..].get(..length + 8).map(|rest| rest.split_at(length)) {
                None if !is_whole => break,
                Some((body, sum)) if checksum(body).to_le_bytes() == sum => {
                    let start = self.offset + at as u64;
                    if start > self.sound_until {
                        each(Piece::Damage(self.sound_until..start));
                    }
                    at += length + 12;
                    self.sound_until = self.offset + at as u64;
                    let (game, findings) = body[4..].split_at(name);
                    let findings = findings.as_chunks().0.iter().map(Finding::from_bytes).collect();
                    let report = Report { game: game.to_vec(), findings };
                    each(Piece::Record(start..self.sound_until, report));
                }
                tried => {
                    self.credit -= tried.map_or(0, |(body, _)| body.len());
                    at += 1;
                }
            }
        }
        self.pending.drain(..at);
        self.offset += at as u64;
    }
}

/// The lengths of a body and of its name, if a record could begin with these bytes.
fn plausible(&[a, b, c, d, name @ ..]: &[u8; 8]) -> Option<(usize, usize)> {
    let (body, name) =
        (u32::from_le_bytes([a, b, c, d]) as usize, u32::from_le_bytes(name) as usize);
    let findings = body.checked_sub(name)?.checked_sub(4)?;
    (body <= LONGEST_BODY && name > 0 && findings > 0 && findings.is_multiple_of(FINDING_BYTES))
        .then_some((body, name))
}

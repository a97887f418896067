//! The module as it is written.

use crate::MOST_BYTES;

/// A number that is only known later is padded to this length.
const GAP: usize = 4;

pub struct Output {
    pub bytes: [u8; MOST_BYTES],
    pub length: usize,
}

impl Output {
    #[inline(always)]
    pub fn byte(&mut self, byte: u8) {
        self.bytes[self.length] = byte;
        self.length += 1;
    }

    /// LEB128 for a signed number. It is valid for an unsigned one too, if at times a byte longer.
    #[inline(never)]
    pub fn number(&mut self, mut value: i64) {
        while !(-64..64).contains(&value) {
            self.byte(value as u8 | 128);
            value >>= 7;
        }
        self.byte(value as u8 & 127);
    }

    /// Leaves room for a number, and gives the place after it.
    pub fn gap(&mut self) -> usize {
        self.length += GAP;
        self.length
    }

    #[inline(never)]
    pub fn fill_gap(&mut self, end: usize, mut value: usize) {
        for at in end - GAP..end {
            self.bytes[at] = value as u8 & 127 | if at + 1 < end { 128 } else { 0 };
            value >>= 7;
        }
    }

    pub fn insert(&mut self, at: usize, [one, other]: [u8; 2]) {
        self.bytes.copy_within(at..self.length, at + 2);
        (self.bytes[at], self.bytes[at + 1]) = (one, other);
        self.length += 2;
    }
}

//! The unpacker's side: it reads digits from the packed bits, and knows no field beforehand.

use crate::MOST_BYTES;
use crate::row::{PRECISION, Row};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

pub struct Side {
    pub input: [u8; MOST_BYTES],
    at: usize,
    /// That of an rANS coder.
    state: u64,
}

/// Stands in for the packer's readers. The model ignores what they give.
macro_rules! unknown {
    ($($reader:ident -> $value:ty),*) => {
        $(pub fn $reader(&mut self) -> $value { 0 })*
    };
}

impl Side {
    #[inline(always)]
    pub fn code(&mut self, odds: Row, _known: usize) -> usize {
        while self.state >> 31 == 0 {
            let word = self.input[self.at..].first_chunk().copied().unwrap_or_default();
            self.state = self.state << 32 | u64::from(u32::from_le_bytes(word));
            self.at += 4;
        }
        let (ends, place) = (odds.ends(), (self.state % (1 << PRECISION)) as i16);
        let digit = ends.count_up_to(place) % 16;
        let share = odds.0[digit] + 1;
        let within = place + share - ends.0[digit];
        self.state = share as u64 * (self.state >> PRECISION) + within as u64;
        digit
    }

    unknown!(
        bytes_before_code -> u32, bytes_after_code -> u32, function_count -> u32,
        begin_function -> u32, opcode_rank -> u32, local -> u32, local_type -> u32,
        byte -> u32, word -> u32, unsigned -> u32, signed -> i64
    );

    pub fn texture(&self, _left: usize) -> u32 {
        0
    }

    pub fn end_function(&self) {}
}

//! The packer's side: it reads each field from the module, and spends bits on its digits.
//!
//! Its input is the module's length in four bytes, and then the module. It traps at one that it
//! cannot follow.

use std::cell::RefCell;
use std::collections::BTreeSet;

use crate::opcode::{self, PREFIXES};
use crate::row::{PRECISION, Row};
use crate::walk::{BLOCK_BYTES, NOISE, ZEROS};
use crate::{MOST_BYTES, walk};

const START: usize = 4;
const HEADER_BYTES: usize = 8;
const TYPE_SECTION: u32 = 1;
const FUNCTION_SECTION: u32 = 3;
const CODE_SECTION: u32 = 10;
/// The texture of a block that is neither zeros nor noise.
const PATTERNED: u32 = 2;
/// A block of noise has about 57 different bytes.
const MOST_PATTERNED_BYTES: usize = 50;

pub struct Side {
    pub input: [u8; MOST_BYTES],
    at: usize,
    function_end: usize,
}

/// What grows, and so cannot lie in the zeroed walk.
#[derive(Default)]
struct Notes {
    /// For each digit, where its share begins and how large it is.
    shares: Vec<(u16, u16)>,
    /// How many each function has that is still to come, the next last.
    parameters: Vec<u32>,
    /// The type of each local of this function, and its new number once it has one.
    locals: Vec<(u32, Option<u32>)>,
    /// The type of each, by its new number.
    renumbered: Vec<u32>,
}

thread_local!(static NOTES: RefCell<Notes> = RefCell::default());

impl Side {
    pub fn code(&mut self, odds: Row, known: usize) -> usize {
        let share = odds.0[known] + 1;
        let start = odds.ends().0[known] - share;
        NOTES.with_borrow_mut(|notes| notes.shares.push((start as u16, share as u16)));
        known
    }

    pub fn byte(&mut self) -> u32 {
        self.at += 1;
        self.input[self.at - 1].into()
    }

    pub fn word(&mut self) -> u32 {
        u32::from_le_bytes([(); 4].map(|()| self.byte() as u8))
    }

    /// A number in LEB128, and how many bits it has.
    fn number(&mut self) -> (u64, u32) {
        let (mut value, mut bits) = (0, 0);
        loop {
            let byte = self.byte();
            value |= u64::from(byte & 127) << bits;
            bits += 7;
            if byte < 128 {
                return (value, bits);
            }
        }
    }

    pub fn unsigned(&mut self) -> u32 {
        self.number().0 as u32
    }

    pub fn signed(&mut self) -> i64 {
        let (value, bits) = self.number();
        let unused = u64::BITS.saturating_sub(bits);
        (value << unused).cast_signed() >> unused
    }

    /// They end with the byte that names the code's section.
    pub fn bytes_before_code(&mut self) -> u32 {
        let mut types = Vec::new();
        self.at = START + HEADER_BYTES;
        loop {
            let section = self.byte();
            if section == CODE_SECTION {
                return (std::mem::replace(&mut self.at, START) - START) as u32;
            }
            let end = self.unsigned() as usize + self.at;
            if section == TYPE_SECTION {
                types = (0..self.unsigned()).map(|_| self.function_type()).collect();
            } else if section == FUNCTION_SECTION {
                let counts = (0..self.unsigned()).map(|_| types[self.unsigned() as usize]);
                let mut parameters: Vec<_> = counts.collect();
                parameters.reverse();
                NOTES.with_borrow_mut(|notes| notes.parameters = parameters);
            }
            self.at = end;
        }
    }

    /// Gives the number of its parameters.
    fn function_type(&mut self) -> u32 {
        assert_eq!(self.byte(), 0x60);
        let [parameters, _results] = [(); 2].map(|()| {
            let count = self.unsigned();
            self.at += count as usize;
            count
        });
        parameters
    }

    pub fn function_count(&mut self) -> u32 {
        let _section_length = self.unsigned();
        self.unsigned()
    }

    pub fn bytes_after_code(&mut self) -> u32 {
        u32::from_le_bytes(*self.input.first_chunk().unwrap()) - (self.at - START) as u32
    }

    /// That of the next block, when `left` bytes are still to come.
    pub fn texture(&self, left: usize) -> u32 {
        let block = &self.input[self.at..][..left.min(BLOCK_BYTES)];
        if block.iter().all(|&byte| byte == 0) {
            ZEROS
        } else if BTreeSet::from_iter(block).len() > MOST_PATTERNED_BYTES {
            NOISE
        } else {
            PATTERNED
        }
    }

    /// Gives the number of its parameters.
    pub fn begin_function(&mut self) -> u32 {
        self.function_end = self.unsigned() as usize + self.at;
        NOTES.with_borrow_mut(|notes| {
            let parameters = notes.parameters.pop().unwrap();
            notes.locals = (0..parameters).map(|local| (0, Some(local))).collect();
            notes.renumbered = vec![0; parameters as usize];
            for _ in 0..self.unsigned() {
                let count = self.unsigned() as usize;
                notes.locals.extend(std::iter::repeat_n((self.byte(), None), count));
            }
            parameters
        })
    }

    pub fn end_function(&self) {
        assert_eq!(self.at, self.function_end, "an opcode's operands were misread");
    }

    pub fn opcode_rank(&mut self) -> u32 {
        assert!(self.at < self.function_end, "an opcode's operands were misread");
        let byte = self.byte();
        let prefix = PREFIXES.into_iter().find(|&(prefix, _)| u32::from(prefix) == byte);
        opcode::rank(prefix.map_or(byte, |(_, first)| first + self.unsigned()))
    }

    /// Gives its new number.
    pub fn local(&mut self) -> u32 {
        NOTES.with_borrow_mut(|Notes { locals, renumbered, .. }| {
            let (local_type, number) = &mut locals[self.unsigned() as usize];
            *number.get_or_insert_with(|| {
                renumbered.push(*local_type);
                renumbered.len() as u32 - 1
            })
        })
    }

    /// That of the local that was numbered last.
    pub fn local_type(&mut self) -> u32 {
        NOTES.with_borrow(|notes| *notes.renumbered.last().unwrap())
    }
}

/// Once the walk is over, writes the packed module over the input and gives its length.
#[unsafe(no_mangle)]
pub extern "C" fn finish() -> usize {
    // rANS is a stack, so the last digit is written first.
    let (mut words, mut state) = (Vec::new(), 1u64 << 31);
    for (start, share) in NOTES.take().shares.into_iter().rev() {
        let share = u64::from(share);
        if state >= share << (63 - PRECISION) {
            words.push(state as u32);
            state >>= 32;
        }
        state = ((state / share) << PRECISION) + state % share + u64::from(start);
    }
    words.extend([state as u32, (state >> 32) as u32]);
    let bytes: Vec<u8> = words.into_iter().rev().flat_map(u32::to_le_bytes).collect();
    walk().model.side.input[..bytes.len()].copy_from_slice(&bytes);
    bytes.len()
}

//! The way through a module: the bytes before its code, each function, and the bytes after.

use crate::history::History;
use crate::locals::FRESH;
use crate::model::{Model, mix};
use crate::opcode::{self, END, Operands, PREFIXES};
use crate::output::Output;

/// A few milliseconds' work.
const SLICE_BYTES: usize = 16_000;
/// Bytes outside the code go in blocks of this length, each of one texture.
pub const BLOCK_BYTES: usize = 64;
pub const ZEROS: u32 = 0;
pub const NOISE: u32 = 1;
/// A type is a byte that counts down from this, which is `i32`.
const FIRST_TYPE: u32 = 0x7f;

/// Roles of fields that belong to no opcode.
#[repr(u32)]
enum Role {
    Length = 0x200,
    Texture,
    Parameters,
    LocalType,
}

pub struct Walk {
    pub model: Model,
    pub output: Output,
    past: History,
    /// The last [other](Self::other) number.
    last_other: u32,
    functions: u32,
    code_start: usize,
    /// Where the function's next local is to be declared.
    declarations_end: usize,
}

impl Walk {
    /// Gives the module's length once it is whole.
    pub fn advance(&mut self) -> usize {
        if self.code_start == 0 {
            let known = self.model.side.bytes_before_code();
            self.bytes(known);
            self.code_start = self.output.gap();
            let known = self.model.side.function_count();
            self.functions = self.other(Role::Length as u32, known);
            self.output.number(self.functions.into());
        }
        let end = self.output.length + SLICE_BYTES;
        while self.past.function < self.functions {
            self.function();
            if self.output.length > end {
                return 0;
            }
        }
        self.output.fill_gap(self.code_start, self.output.length - self.code_start);
        let known = self.model.side.bytes_after_code();
        self.bytes(known);
        self.output.length
    }

    #[inline(never)]
    fn bytes(&mut self, known_length: u32) {
        let length = self.model.constant(&self.past, Role::Length as u32, known_length) as usize;
        let (mut texture, mut before) = (ZEROS, 0);
        for at in 0..length {
            if at % BLOCK_BYTES == 0 {
                texture = self.other(Role::Texture as u32, self.model.side.texture(length - at));
            }
            let mut byte = self.model.side.byte();
            if texture != ZEROS {
                byte = self.model.byte(before, at, texture == NOISE, byte);
            }
            before = before << 8 | u64::from(byte);
            self.output.byte(byte as u8);
        }
    }

    fn function(&mut self) {
        let known = self.model.side.begin_function();
        let parameters = self.other(Role::Parameters as u32, known);
        self.past.begin_function(parameters);
        let start = self.output.gap();
        let declarations = self.output.gap();
        self.declarations_end = declarations;
        while self.past.nesting > 0 {
            self.instruction();
        }
        self.model.side.end_function();
        self.output.fill_gap(declarations, (self.past.locals.count - parameters) as usize);
        self.output.fill_gap(start, self.output.length - start);
    }

    // Browsers optimise a function for its next call, so the work must not lie in one long loop.
    #[inline(never)]
    fn instruction(&mut self) {
        let known = self.model.side.opcode_rank();
        let opcode = opcode::of_rank(self.model.opcode_rank(&self.past, known));
        match PREFIXES.into_iter().find(|&(_, first)| opcode >= first) {
            Some((prefix, first)) => {
                self.output.byte(prefix);
                self.output.number((opcode - first).into());
            }
            None => self.output.byte(opcode as u8),
        }
        let (operand, symbol) = match opcode::operands(opcode) {
            Operands::Local => self.local(opcode),
            operands => (self.operands(opcode, operands), 0),
        };
        self.past.note(opcode, operand, symbol);
    }

    fn local(&mut self, opcode: u32) -> (u32, u32) {
        let known = self.model.side.local();
        let (local, symbol) = self.model.local(&mut self.past, opcode, known);
        if symbol == FRESH {
            let known = FIRST_TYPE - self.model.side.local_type();
            let local_type = FIRST_TYPE - self.other(Role::LocalType as u32, known);
            self.output.insert(self.declarations_end, [1, local_type as u8]);
            self.declarations_end += 2;
        }
        self.output.number(local.into());
        self.past.note_local(opcode, local);
        (local, symbol)
    }

    /// Gives the operand that tells most about what follows.
    #[inline(always)]
    fn operands(&mut self, opcode: u32, operands: Operands) -> u32 {
        let Self { model, past, output, .. } = self;
        let operand = match operands {
            Operands::None | Operands::Local => {
                if opcode == END {
                    (past.blocks, past.nesting) = (past.blocks >> 4, past.nesting - 1);
                }
                return 0;
            }
            Operands::BlockType => {
                (past.blocks, past.nesting) =
                    (past.blocks << 4 | u64::from(opcode), past.nesting + 1);
                // The commonest, which is no result, is -64.
                let known = (model.side.signed() + 64) as u32;
                i64::from(self.other(opcode, known)) - 64
            }
            Operands::Label => {
                let known = model.side.unsigned();
                let label = model.label(past, opcode, known);
                past.blocks |= 8u64.unbounded_shl(4 * label);
                label.into()
            }
            Operands::Callee => {
                let known = model.side.unsigned();
                past.callee = model.callee(past, known);
                past.callee.into()
            }
            Operands::I32 => {
                let known = model.side.signed() as u32;
                let constant = model.constant(past, opcode, known);
                past.note_constant(constant);
                constant.cast_signed().into()
            }
            Operands::I64 => {
                let known = model.side.signed();
                let low = model.constant(past, opcode, known as u32);
                let high = model.constant(past, mix(opcode, low), (known >> 32) as u32);
                i64::from(high) << 32 | i64::from(low)
            }
            Operands::Address(lanes) => {
                // No engine needs the alignment, and none is always valid.
                model.side.unsigned();
                output.byte(0);
                let known = model.side.unsigned();
                let offset = model.offset(past, opcode, known);
                past.note_offset(opcode, offset);
                output.number(offset.into());
                self.indices(opcode, lanes);
                return offset;
            }
            Operands::Labels => {
                let count = self.indices(opcode, 1);
                return self.indices(opcode, count + 1);
            }
            Operands::Indices(count) => return self.indices(opcode, count),
            Operands::Words(count) => {
                return (0..count).fold(opcode, |role, _| {
                    let known = model.side.word();
                    let word = model.constant(past, role, known);
                    word.to_le_bytes().into_iter().for_each(|byte| output.byte(byte));
                    mix(role, word)
                });
            }
        };
        self.output.number(operand);
        (operand ^ operand >> 32) as u32
    }

    /// Gives the last.
    #[inline(always)]
    fn indices(&mut self, opcode: u32, count: u32) -> u32 {
        (0..count).fold(0, |_, place| self.index(opcode | place.min(1) << 12))
    }

    #[inline(never)]
    fn index(&mut self, role: u32) -> u32 {
        let known = self.model.side.unsigned();
        let index = self.other(role, known);
        // Some are types, which must be one byte.
        if index < 128 {
            self.output.byte(index as u8)
        } else {
            self.output.number(index.into())
        }
        index
    }

    #[inline(never)]
    fn other(&mut self, role: u32, known: u32) -> u32 {
        let value = self.model.other(&self.past, role, self.last_other, known);
        self.last_other = value;
        value
    }
}

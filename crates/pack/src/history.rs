//! What the code so far says about the code to come. Nothing here has to be exact.

use crate::locals::{FRAME, Locals};
use crate::model::mix;
use crate::opcode::{self, *};

/// Hashes of the last instruction, of the last two, and so on.
pub struct Trail<const LENGTH: usize>([u32; LENGTH]);

impl<const LENGTH: usize> Trail<LENGTH> {
    pub fn last(&self, count: usize) -> u32 {
        self.0[count - 1]
    }

    #[inline(always)]
    fn push(&mut self, opcode: u32, detail: u32) {
        let (token, mut shorter) = (opcode ^ detail.rotate_left(9), 0);
        for hash in &mut self.0 {
            shorter = core::mem::replace(hash, mix(shorter, token));
        }
    }
}

/// What has become of the value in a local.
#[derive(Clone, Copy, Default)]
pub struct Life {
    /// The opcode that made it.
    pub origin: u8,
    /// The opcode that followed its last reading.
    pub usage: u8,
    /// The last offset from it.
    pub offset: u32,
}

pub struct History {
    /// Counts the functions.
    pub function: u32,
    /// The last eight, a byte each and the latest lowest, as in the other such numbers.
    pub opcodes: u64,
    operand: u32,
    /// Instructions with all their operands.
    pub exact: Trail<2>,
    /// The same, but that all locals other than the frame's are alike.
    pub loose: Trail<4>,
    /// Of the other operands, only callees and small constants count.
    pub shape: Trail<6>,
    /// Of the operands, only the symbols of locals count.
    pub symbols: Trail<5>,
    /// For each value on the stack, the opcode that made it or [`FROM_LOCAL`] and its local.
    pub stack: u64,
    pub depth: u32,
    /// Four bits for each open block: its opcode, and 8 once a branch has gone to it.
    pub blocks: u64,
    pub nesting: u32,
    pub locals: Locals,
    lives: [Life; LIVES],
    /// The last two offsets in memory.
    pub offsets: [u32; 2],
    pub callee: u32,
    /// The last address in the data, or the end of the text there.
    pub address: u32,
}

const LIVES: usize = 64;
const FROM_LOCAL: u32 = 0xc0;

impl History {
    pub fn begin_function(&mut self, parameters: u32) {
        self.function += 1;
        self.locals.begin(parameters);
        self.lives = [Life::default(); LIVES];
        (self.stack, self.depth, self.blocks, self.nesting) = (0, 0, 0, 1);
    }

    pub fn life(&self, local: u32) -> Life {
        self.lives[local as usize % LIVES]
    }

    /// What is known of the local that the last instruction read, if it read one.
    pub fn reading(&self) -> u32 {
        let Life { origin, usage, .. } = self.life(self.operand);
        if self.opcodes as u8 == LOCAL_GET as u8 {
            u32::from(usage) << 8 | u32::from(origin)
        } else {
            0
        }
    }

    /// The top two values of the stack, without the numbers of their locals.
    pub fn sources(&self) -> u32 {
        let top = self.stack as u32 & 0xffff;
        top & !(((top & top << 1 & 0x8080) >> 7) * (LIVES as u32 - 1))
    }

    /// The value to which `opcode` adds its offset.
    pub fn base(&self, opcode: u32) -> u32 {
        (self.stack >> if is_store(opcode) { 8 } else { 0 }) as u32
    }

    pub fn note_offset(&mut self, opcode: u32, offset: u32) {
        self.lives[self.base(opcode) as usize % LIVES].offset = offset;
        self.offsets = [offset, self.offsets[0]];
    }

    pub fn note_constant(&mut self, constant: u32) {
        match u32::from(self.opcodes as u8) {
            _ if constant >> 20 == 1 => self.address = constant,
            LOCAL_GET if self.operand == self.locals.frame => self.note_offset(I32_CONST, constant),
            // A text is an address and a length, and the next text is apt to follow it.
            I32_CONST if self.operand == self.address => {
                self.address = self.address.wrapping_add(constant);
            }
            _ => {}
        }
    }

    pub fn note_local(&mut self, opcode: u32, local: u32) {
        // A function with a frame begins with: global.get, i32.const, i32.sub, local.tee.
        if (self.opcodes >> 16) as u8 == GLOBAL_GET as u8 {
            self.locals.frame = local;
        }
        let life = &mut self.lives[local as usize % LIVES];
        if opcode != LOCAL_GET {
            (life.origin, life.usage) = (self.opcodes as u8, 0);
        }
    }

    /// `symbol` is that of a local, or else 0.
    #[inline(always)]
    pub fn note(&mut self, opcode: u32, operand: u32, symbol: u32) {
        if self.opcodes as u8 == LOCAL_GET as u8 {
            let usage = if self.operand == self.locals.frame { 1 } else { opcode as u8 };
            self.lives[self.operand as usize % LIVES].usage = usage;
        }
        let is_local = matches!(opcode, LOCAL_GET..=LOCAL_TEE);
        let (taken, leaves_one) = opcode::effect(opcode);
        self.stack >>= 8 * taken;
        self.depth = self.depth.saturating_sub(taken);
        if leaves_one {
            let source = if is_local { FROM_LOCAL | operand } else { opcode };
            self.stack = self.stack << 8 | u64::from(source as u8);
            self.depth += 1;
        }
        let loose = if is_local { u32::from(symbol == FRAME) } else { operand };
        let is_telling = is_local | (opcode == CALL) | (opcode == I32_CONST) & (operand < 16);
        self.exact.push(opcode, operand);
        self.loose.push(opcode, loose);
        self.shape.push(opcode, if is_telling { loose + 1 } else { 0 });
        self.symbols.push(opcode, symbol);
        self.opcodes = self.opcodes << 8 | u64::from(opcode as u8);
        self.operand = operand;
    }
}

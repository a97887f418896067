//! Opcodes as single numbers, and what follows each.

pub const BLOCK: u32 = 0x02;
pub const IF: u32 = 0x04;
pub const END: u32 = 0x0b;
pub const BR: u32 = 0x0c;
pub const BR_IF: u32 = 0x0d;
pub const CALL: u32 = 0x10;
pub const LOCAL_GET: u32 = 0x20;
pub const LOCAL_SET: u32 = 0x21;
pub const LOCAL_TEE: u32 = 0x22;
pub const GLOBAL_GET: u32 = 0x23;
pub const I32_CONST: u32 = 0x41;

/// Each byte that begins a longer opcode, and the number from which those are counted here.
pub const PREFIXES: [(u8, u32); 2] = [(0xfd, 0x100), (0xfc, 0xe0)];

/// The commonest opcodes in Rust's code, in that order. Their ranks take fewer digits.
const COMMON: [u16; 60] = [
    0x20, 0x41, 0x28, 0x21, 0x6a, 0x22, 0x0b, 0x36, 0x10, 0x0d, 0x02, 0x6b, 0x04, 0x42, 0x37, 0x0c,
    0x29, 0x45, 0x1b, 0x47, 0x03, 0x46, 0x24, 0x74, 0x71, 0x00, 0x6c, 0x23, 0x2d, 0x3a, 0x49, 0x4f,
    0x10b, 0x4b, 0x100, 0x83, 0x72, 0x85, 0xa7, 0x84, 0x88, 0x1a, 0x76, 0x4d, 0x0f, 0xad, 0x7e,
    0x73, 0x86, 0x05, 0x11, 0xea, 0x7c, 0x50, 0x52, 0x51, 0x48, 0x2f, 0x3b, 0x10c,
];

#[cfg(feature = "packer")]
pub fn rank(opcode: u32) -> u32 {
    let place = COMMON.iter().position(|&common| u32::from(common) == opcode);
    place.unwrap_or(COMMON.len() + opcode as usize) as u32
}

pub fn of_rank(rank: u32) -> u32 {
    COMMON.get(rank as usize).map_or_else(|| rank - COMMON.len() as u32, |&common| common.into())
}

pub enum Operands {
    None,
    BlockType,
    Label,
    /// A count, and one more label than that.
    Labels,
    Callee,
    Local,
    /// So many small numbers.
    Indices(u32),
    /// An alignment, an offset and so many lanes.
    Address(u32),
    I32,
    I64,
    /// So many words of four bytes.
    Words(u32),
}

/// It knows WebAssembly 2.0, which is all that the oldest supported browsers run.
#[inline(always)]
pub fn operands(opcode: u32) -> Operands {
    match opcode {
        LOCAL_GET..=LOCAL_TEE => Operands::Local,
        I32_CONST => Operands::I32,
        0x28..=0x3e | 0x100..=0x10b | 0x15c | 0x15d => Operands::Address(0),
        0x154..=0x15b => Operands::Address(1),
        BLOCK..=IF => Operands::BlockType,
        BR | BR_IF => Operands::Label,
        0x0e => Operands::Labels,
        CALL => Operands::Callee,
        0x11 | 0x1c | 0xe8 | 0xea | 0xec | 0xee => Operands::Indices(2),
        0x23..=0x26 | 0x3f | 0x40 | 0xd0 | 0xd2 | 0xe9..=0xf1 | 0x115..=0x122 => {
            Operands::Indices(1)
        }
        0x42 => Operands::I64,
        0x43 => Operands::Words(1),
        0x44 => Operands::Words(2),
        0x10c | 0x10d => Operands::Words(4),
        _ => Operands::None,
    }
}

pub fn is_store(opcode: u32) -> bool {
    matches!(opcode, 0x36..=0x3e | 0x10b)
}

/// About how many values it takes from the stack, and whether it leaves one. It is only a clue.
#[inline(always)]
pub fn effect(opcode: u32) -> (u32, bool) {
    match opcode {
        LOCAL_GET | GLOBAL_GET | I32_CONST..=0x44 | 0x10c => (0, true),
        LOCAL_SET | BR_IF | IF | 0x1a | 0x24 => (1, false),
        _ if is_store(opcode) => (2, false),
        0x1b => (3, true),
        0x50 | 0x67..=0x69 | 0x79..=0x7b => (1, true),
        0x46..=0xa6 => (2, true),
        ..=0x11 | 0xea | 0xeb => (7, false),
        _ => (1, true),
    }
}

//! The clues for each kind of field. Each was kept for the bytes that it saves for its time.

use crate::history::{History, Life};
use crate::memory::Guess;
use crate::model::{Clues, Kind, Model, mix};
use crate::spelling::Spelling;

/// The reason 0 would stand for no guess.
fn guess(value: u32, reason: u32) -> Guess {
    Guess { value, reason: reason | 1 << 31 }
}

/// Each method codes one field and gives its value, which the packer passes as `known`.
impl Model {
    pub fn opcode_rank(&mut self, past: &History, known: u32) -> u32 {
        let (opcodes, reading) = (past.opcodes as u32, past.reading());
        let setting = past.depth.min(6) << 3 | past.blocks as u32 & 7;
        let contexts = &[
            mix(past.shape.last(1), reading << 16 | past.sources()),
            mix(reading << 8 | opcodes & 0xff, setting),
            mix(past.symbols.last(1), reading),
            mix(past.loose.last(1), past.depth),
            past.loose.last(2),
            past.shape.last(4),
            mix(0, opcodes & 0xff_ffff),
        ];
        let keys = &[past.shape.last(6), mix(opcodes, (past.opcodes >> 32) as u32)];
        let (kind, spelling) = (Kind::Opcode, Spelling::Small);
        self.code(&Clues { kind, spelling, role: 0, contexts, keys, guesses: &[] }, known)
    }

    /// Gives the local and its symbol. Memory keeps locals, since their symbols change.
    pub fn local(&mut self, past: &mut History, opcode: u32, known: u32) -> (u32, u32) {
        let locals = &past.locals;
        let has_frame = u32::from(locals.has_frame());
        let Life { origin, usage, .. } = past.life(locals.recent(0));
        let contexts = &[
            mix(locals.count.min(28), has_frame),
            mix(past.shape.last(3), has_frame),
            past.symbols.last(5),
            past.symbols.last(1),
            mix(past.shape.last(1), u32::from(origin) << 8 | u32::from(usage)),
            past.loose.last(4),
        ];
        let keys = [past.exact.last(2), mix(past.function, past.exact.last(1))];
        let keys = keys.map(|key| mix(key, opcode));
        let guesses = &keys.map(|key| {
            let Guess { value, reason } = self.memory.recall(key);
            Guess { value: locals.symbol(value), reason }
        });
        let (kind, spelling) = (Kind::Local, Spelling::Small);
        let clues = Clues { kind, spelling, role: opcode, contexts, keys: &[], guesses };
        let symbol = self.code(&clues, locals.symbol(known));
        let local = past.locals.take(symbol);
        for key in keys {
            self.memory.remember(key, local);
        }
        (local, symbol)
    }

    pub fn offset(&mut self, past: &History, opcode: u32, known: u32) -> u32 {
        let (last, before) = (past.life(past.base(opcode)).offset, past.opcodes as u32 & 0xffff);
        let contexts =
            &[0, mix(0, last), past.shape.last(3), mix(past.function, past.base(opcode) & 255)];
        let guesses = &[
            guess(last.wrapping_add(4), before),
            guess(last.wrapping_sub(4), before),
            guess(last.wrapping_sub(8), before),
            guess(past.offsets[1].wrapping_sub(8), before),
        ];
        let (kind, spelling, keys) = (Kind::Offset, Spelling::Number, &[past.loose.last(4)]);
        self.code(&Clues { kind, spelling, role: opcode, contexts, keys, guesses }, known)
    }

    #[inline(never)]
    pub fn constant(&mut self, past: &History, role: u32, known: u32) -> u32 {
        let contexts =
            &[0, past.function, past.shape.last(1), past.shape.last(3), past.loose.last(2)];
        let guesses = &[guess(past.address, past.shape.last(2))];
        let keys = &[past.loose.last(4), past.shape.last(6)];
        let (kind, spelling) = (Kind::Constant, Spelling::Number);
        self.code(&Clues { kind, spelling, role, contexts, keys, guesses }, known)
    }

    pub fn callee(&mut self, past: &History, known: u32) -> u32 {
        let contexts = &[
            mix(past.depth, past.stack as u32 & 255),
            mix(0, past.opcodes as u32 & 0xffff),
            past.function / 16,
            0,
            past.callee,
            past.shape.last(4),
        ];
        let keys = &[past.shape.last(6)];
        let guesses = &[guess(past.callee + 1, 0)];
        let (kind, spelling) = (Kind::Callee, Spelling::Index);
        self.code(&Clues { kind, spelling, role: 0, contexts, keys, guesses }, known)
    }

    pub fn label(&mut self, past: &History, opcode: u32, known: u32) -> u32 {
        let blocks = past.blocks as u32;
        let contexts = &[mix(0, blocks & 0xfff), past.nesting, past.shape.last(3)];
        let innermost_loop = (blocks & 0x1111_1111).trailing_zeros() / 4;
        let guesses = &[guess(innermost_loop, past.opcodes as u32 & 255)];
        let (kind, spelling) = (Kind::Label, Spelling::Small);
        self.code(&Clues { kind, spelling, role: opcode, contexts, keys: &[], guesses }, known)
    }

    /// Any other small number. `before` is the last of these.
    pub fn other(&mut self, past: &History, role: u32, before: u32, known: u32) -> u32 {
        let contexts = &[before, past.shape.last(1), mix(0, past.sources())];
        let (kind, spelling) = (Kind::Other, Spelling::Small);
        self.code(&Clues { kind, spelling, role, contexts, keys: &[], guesses: &[] }, known)
    }

    /// A byte outside the code: of text, or of tables whose entries have four or eight bytes.
    #[inline(never)]
    pub fn byte(&mut self, before: u64, at: usize, is_noise: bool, known: u32) -> u32 {
        let (last, earlier, column) = (before as u32, (before >> 32) as u32, at as u32 % 4);
        let contexts = [
            0,
            last & 0xff,
            mix(0, last & 0xffff),
            mix(0, last & 0xff_ffff),
            mix(last & 0xe0e0_e0e0, column),
            mix(1, last & 0xff00),
        ];
        let keys = [mix(0, last), mix(last, earlier & 0xffff), mix(last >> 24, earlier >> 24)];
        let reason = last & 0xe0e0_00e0 | column;
        let guesses = [
            guess(last >> 24, reason),
            guess((last >> 24) + 1, reason),
            guess(earlier >> 24, reason),
        ];
        let (contexts, keys, guesses): (&[_], &[_], &[_]) =
            if is_noise { (&[], &[], &[]) } else { (&contexts, &keys, &guesses) };
        let (kind, spelling) = (Kind::Byte, Spelling::Byte);
        self.code(&Clues { kind, spelling, role: 0, contexts, keys, guesses }, known)
    }
}

//! Turns panics into bare traps, which stable Rust has no flag for. Every check stays; what goes is
//! the code that words a message, and the names of the source files.

use walrus::ir::{Instr, InstrLocId, InstrSeqId, Visitor, dfs_in_order};
use walrus::{ConstExpr, DataKind, Function, FunctionKind, LocalFunction, Module, ir::Value};

/// Parts of the names of functions that return, but that only a panic calls.
const WORDING: [&str; 2] = ["::fmt::Debug>::fmt", "::panicking::panic_handler::"];

/// The bytes of a `core::panic::Location`: the address and length of a path, a line and a column.
const LOCATION_BYTES: usize = 16;

pub fn strip(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        if only_panics(function) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = segment.kind {
            blank_locations(&mut segment.value, base as usize);
        }
    }
}

pub fn only_panics(function: &Function) -> bool {
    let name = function.name.as_deref().unwrap_or_default();
    let name = format!("{:#}", rustc_demangle::demangle(name));
    let FunctionKind::Local(code) = &function.kind else { return false };
    (never_returns(code) && !name.contains("throw")) || WORDING.iter().any(|it| name.contains(it))
}

fn never_returns(code: &LocalFunction) -> bool {
    let body = code.entry_block();
    let mut exits = Exits { body, found: false };
    dfs_in_order(&mut exits, code, body);
    !exits.found && matches!(code.block(body).last(), Some((Instr::Unreachable(_), _)))
}

/// Looks for ways out of a function before its end.
struct Exits {
    body: InstrSeqId,
    found: bool,
}

impl Visitor<'_> for Exits {
    fn visit_instr(&mut self, instruction: &Instr, _: &InstrLocId) {
        self.found |= match instruction {
            Instr::Return(_) | Instr::ReturnCall(_) | Instr::ReturnCallIndirect(_) => true,
            Instr::Br(jump) => jump.block == self.body,
            Instr::BrIf(jump) => jump.block == self.body,
            Instr::BrTable(jump) => jump.default == self.body || jump.blocks.contains(&self.body),
            _ => false,
        };
    }
}

/// Zeroes each `Location` in the data that is loaded at `base`, and the path that it points to.
fn blank_locations(data: &mut [u8], base: usize) {
    let mut blanks = Vec::new();
    for (at, record) in data.windows(LOCATION_BYTES).enumerate() {
        let word = |at| u32::from_le_bytes(std::array::from_fn(|i| record[at + i])) as usize;
        let Some(start) = word(0).checked_sub(base) else { continue };
        let path = start..start + word(4) + 1;
        if data.get(path.clone()).is_some_and(is_source_path) {
            blanks.extend([at..at + LOCATION_BYTES, path]);
        }
    }
    blanks.into_iter().for_each(|blank| data[blank].fill(0));
}

fn is_source_path(bytes: &[u8]) -> bool {
    let path = bytes.strip_suffix(b".rs\0").and_then(|path| str::from_utf8(path).ok());
    path.is_some_and(|path| !path.contains(char::is_control))
}

#[cfg(test)]
mod tests;

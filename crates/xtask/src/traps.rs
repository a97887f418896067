//! Has each failed check trap where it stands. Compilers branch to a trap after some enclosing
//! block, and those blocks cost the packer more than `if unreachable` does.

use std::collections::HashSet;

use walrus::ir::{Block, Br, BrIf, IfElse, Instr, InstrSeq, InstrSeqId, Unreachable, Visitor};
use walrus::ir::{InstrSeqType, dfs_in_order};
use walrus::{LocalFunction, Module};

pub fn bring_near(module: &mut Module) {
    module.funcs.iter_local_mut().for_each(|(_, function)| bring_near_in(function));
}

fn bring_near_in(function: &mut LocalFunction) {
    let mut found = Found::default();
    dfs_in_order(&mut found, function, function.entry_block());
    for sequence in found.sequences {
        for index in 0..function.block(sequence).len() {
            let near = match function.block(sequence)[index].0 {
                Instr::Br(Br { block }) if found.before_traps.contains(&block) => {
                    Unreachable {}.into()
                }
                Instr::BrIf(BrIf { block }) if found.before_traps.contains(&block) => {
                    let builder = function.builder_mut();
                    let consequent = builder.dangling_instr_seq(None).unreachable().id();
                    IfElse { consequent, alternative: builder.dangling_instr_seq(None).id() }.into()
                }
                _ => continue,
            };
            function.block_mut(sequence)[index].0 = near;
        }
    }
}

#[derive(Default)]
struct Found {
    sequences: Vec<InstrSeqId>,
    /// Blocks without a result, right after which comes a trap.
    before_traps: HashSet<InstrSeqId>,
}

impl Visitor<'_> for Found {
    fn start_instr_seq(&mut self, sequence: &InstrSeq) {
        self.sequences.push(sequence.id());
        if !matches!(sequence.ty, InstrSeqType::Simple(None)) {
            self.before_traps.remove(&sequence.id());
        }
        for pair in sequence.windows(2) {
            if let (Instr::Block(Block { seq }), Instr::Unreachable(_)) = (&pair[0].0, &pair[1].0) {
                self.before_traps.insert(*seq);
            }
        }
    }
}

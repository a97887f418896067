//! Gives each variable a local of its own. Compilers reuse whichever local is free, and that choice
//! is noise to the packer, while a new local costs it next to nothing. Browsers undo both.
//!
//! A variable is a set of definitions, joined wherever one reading may see either of two.

use std::collections::HashMap;

use walrus::ir::{Block, Br, BrIf, BrTable, IfElse, Instr, InstrSeqId, Loop};
use walrus::ir::{LocalGet, LocalSet, LocalTee};
use walrus::{LocalFunction, LocalId, Module, ModuleLocals};

/// The index of what gave a local its value: the function's start, an instruction, or a meeting of ways.
type Definition = usize;
/// The definition of each local at one place in the code.
type State = Vec<Definition>;

pub fn split(module: &mut Module) {
    for (_, function) in module.funcs.iter_local_mut() {
        split_in(function, &mut module.locals);
    }
}

fn split_in(function: &mut LocalFunction, all: &mut ModuleLocals) {
    let mut locals = function.args.clone();
    collect_locals(function, function.entry_block(), &mut locals);
    let sources = vec![Vec::new(); locals.len()];
    let mut flow = Flow { function, locals, sources, meetings: HashMap::new(), uses: Vec::new() };
    let mut state = (0..flow.locals.len()).collect();
    flow.block(function.entry_block(), &mut state);
    let variables = flow.variables();

    // A variable that holds a parameter keeps its local. Any other starts as zero, as its old one did.
    let mut homes: HashMap<_, _> = variables.iter().copied().zip(function.args.clone()).collect();
    for Use { sequence, index, definition, .. } in flow.uses {
        let local = local_of(&mut function.block_mut(sequence).instrs[index].0);
        let new = || all.add(all.get(*local).ty());
        *local = *homes.entry(variables[definition]).or_insert_with(new);
    }
}

fn local_of(instruction: &mut Instr) -> &mut LocalId {
    match instruction {
        Instr::LocalGet(LocalGet { local })
        | Instr::LocalSet(LocalSet { local })
        | Instr::LocalTee(LocalTee { local }) => local,
        _ => unreachable!("only these are uses"),
    }
}

fn collect_locals(function: &LocalFunction, sequence: InstrSeqId, locals: &mut Vec<LocalId>) {
    for (instruction, _) in &function.block(sequence).instrs {
        match *instruction {
            Instr::LocalGet(LocalGet { local })
            | Instr::LocalSet(LocalSet { local })
            | Instr::LocalTee(LocalTee { local })
                if !locals.contains(&local) =>
            {
                locals.push(local);
            }
            Instr::Block(Block { seq }) | Instr::Loop(Loop { seq }) => {
                collect_locals(function, seq, locals);
            }
            Instr::IfElse(IfElse { consequent, alternative }) => {
                collect_locals(function, consequent, locals);
                collect_locals(function, alternative, locals);
            }
            _ => {}
        }
    }
}

struct Use {
    sequence: InstrSeqId,
    index: usize,
    definition: Definition,
    is_reading: bool,
}

struct Flow<'a> {
    function: &'a LocalFunction,
    /// The parameters first. Each one's first definition has its index.
    locals: Vec<LocalId>,
    /// For each definition, those that meet in it.
    sources: Vec<Vec<Definition>>,
    /// The state where the branches to each label arrive.
    meetings: HashMap<InstrSeqId, State>,
    uses: Vec<Use>,
}

impl Flow<'_> {
    fn define(&mut self) -> Definition {
        self.sources.push(Vec::new());
        self.sources.len() - 1
    }

    fn meeting(&mut self, labels: &[InstrSeqId]) -> State {
        let meeting: State = (0..self.locals.len()).map(|_| self.define()).collect();
        self.meetings.extend(labels.iter().map(|&label| (label, meeting.clone())));
        meeting
    }

    fn branch(&mut self, label: InstrSeqId, state: &State) {
        for (&meeting, &source) in self.meetings[&label].iter().zip(state) {
            self.sources[meeting].push(source);
        }
    }

    /// Code that cannot be reached has definitions that come from nowhere.
    fn leave(&mut self, state: &mut State) {
        *state = self.meeting(&[]);
    }

    fn block(&mut self, sequence: InstrSeqId, state: &mut State) {
        self.arms(&[sequence], state);
    }

    /// Any one of `arms` runs, and all meet at their end.
    fn arms(&mut self, arms: &[InstrSeqId], state: &mut State) {
        let end = self.meeting(arms);
        for &arm in arms {
            let mut state = state.clone();
            self.run(arm, &mut state);
            self.branch(arm, &state);
        }
        *state = end;
    }

    fn run(&mut self, sequence: InstrSeqId, state: &mut State) {
        for (index, (instruction, _)) in self.function.block(sequence).instrs.iter().enumerate() {
            match *instruction {
                Instr::LocalGet(LocalGet { local })
                | Instr::LocalSet(LocalSet { local })
                | Instr::LocalTee(LocalTee { local }) => {
                    let place = self.locals.iter().position(|&it| it == local).expect("collected");
                    let is_reading = instruction.is_local_get();
                    if !is_reading {
                        state[place] = self.define();
                    }
                    self.uses.push(Use { sequence, index, definition: state[place], is_reading });
                }
                Instr::Block(Block { seq }) => self.block(seq, state),
                Instr::IfElse(IfElse { consequent, alternative }) => {
                    self.arms(&[consequent, alternative], state);
                }
                Instr::Loop(Loop { seq }) => {
                    let start = self.meeting(&[seq]);
                    self.branch(seq, state);
                    *state = start;
                    self.run(seq, state);
                }
                Instr::BrIf(BrIf { block }) => self.branch(block, state),
                Instr::Br(Br { block }) => {
                    self.branch(block, state);
                    self.leave(state);
                }
                Instr::BrTable(BrTable { ref blocks, default }) => {
                    blocks.iter().chain([&default]).for_each(|&label| self.branch(label, state));
                    self.leave(state);
                }
                Instr::Return(_) | Instr::Unreachable(_) => self.leave(state),
                _ => assert!(!is_other_branch(instruction), "{instruction:?} is not followed"),
            }
        }
    }

    /// For each definition, one that stands for its variable.
    fn variables(&self) -> Vec<Definition> {
        let mut parents: Vec<Definition> = (0..self.sources.len()).collect();
        let mut is_read = vec![false; parents.len()];
        let readings = self.uses.iter().filter(|it| it.is_reading);
        let mut waiting: Vec<_> = readings.map(|it| it.definition).collect();
        while let Some(definition) = waiting.pop() {
            if std::mem::replace(&mut is_read[definition], true) {
                continue;
            }
            for &source in &self.sources[definition] {
                let (one, other) = (root(&mut parents, source), root(&mut parents, definition));
                parents[one] = other;
                waiting.push(source);
            }
        }
        (0..parents.len()).map(|definition| root(&mut parents, definition)).collect()
    }
}

/// Those of later versions of WebAssembly, for exceptions and references.
fn is_other_branch(instruction: &Instr) -> bool {
    instruction.is_try()
        || instruction.is_try_table()
        || instruction.is_br_on_null()
        || instruction.is_br_on_non_null()
        || instruction.is_br_on_cast()
        || instruction.is_br_on_cast_fail()
}

fn root(parents: &mut [Definition], mut definition: Definition) -> Definition {
    while parents[definition] != definition {
        parents[definition] = parents[parents[definition]];
        definition = parents[definition];
    }
    definition
}

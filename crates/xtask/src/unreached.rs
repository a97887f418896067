//! Finds what the linker had to keep and the script does not need: data and entries of the function
//! table to which only panics and wasm-bindgen's own descriptions refer. It follows the linker's
//! relocations, which name every reference, so the module must be linked with `--emit-relocs`.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, ElementItems, FunctionKind, Module};
use wasmparser::{
    ElementItems as RawItems, ExternalKind, KnownCustom, Linking, Parser, Payload, RelocationType,
    SymbolInfo,
};

use crate::Outcome;
use crate::panics::only_panics;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Item {
    Function(u32),
    /// Its bytes, by their place in the file.
    Data(Range<usize>),
}

pub struct Unreached {
    addresses: Vec<usize>,
    /// Places in the one list of the table's entries.
    entries: Vec<usize>,
}

/// The parts of a module that take part in references. All places are in the file.
#[derive(Default)]
struct Layout {
    roots: Vec<Item>,
    bodies: Vec<Range<usize>>,
    segments: Vec<Range<usize>>,
    table: Vec<u32>,
    symbols: Vec<Option<Item>>,
    /// Each place that refers to a symbol, and that symbol's index, in order.
    references: Vec<(usize, usize)>,
}

pub fn find(bytes: &[u8]) -> Outcome<Unreached> {
    let (layout, module) = (Layout::read(bytes)?, Module::from_buffer(bytes)?);
    if layout.references.is_empty() {
        return Err("the module has no relocations".into());
    }
    let functions: Vec<_> = module.funcs.iter().collect();
    let imports = functions.len() - layout.bodies.len();
    let data = layout.symbols.iter().flatten().filter_map(|item| match item {
        Item::Data(bytes) => Some(bytes.clone()),
        Item::Function(_) => None,
    });
    let mut unreached: HashSet<usize> = data.flatten().collect();

    // Data that has no symbol is kept, and with it all that it refers to.
    let nameless = layout.segments.iter().cloned().flatten().filter(|at| !unreached.contains(at));
    let mut waiting = layout.roots.clone();
    waiting.extend(nameless.map(|at| Item::Data(at..at + 1)));
    let mut reached = HashSet::new();
    while let Some(item) = waiting.pop() {
        if !reached.insert(item.clone()) {
            continue;
        }
        match item {
            Item::Function(index) => {
                let function = functions[index as usize];
                if matches!(function.kind, FunctionKind::Local(_)) && !only_panics(function) {
                    waiting.extend(layout.targets(&layout.bodies[index as usize - imports]));
                }
            }
            Item::Data(bytes) => {
                waiting.extend(layout.targets(&bytes));
                bytes.for_each(|at| _ = unreached.remove(&at));
            }
        }
    }

    let places = layout.segments.iter().zip(module.data.iter()).flat_map(|(bytes, segment)| {
        bytes.clone().zip(address_of(&segment.kind)..).filter(|(at, _)| unreached.contains(at))
    });
    let is_unreached = |&entry: &usize| !reached.contains(&Item::Function(layout.table[entry]));
    Ok(Unreached {
        addresses: places.map(|(_, address)| address).collect(),
        entries: (0..layout.table.len()).filter(is_unreached).collect(),
    })
}

fn address_of(segment: &DataKind) -> usize {
    match segment {
        DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } => *base as usize,
        _ => unreachable!("the linker gives each segment an address"),
    }
}

impl Layout {
    fn read(bytes: &[u8]) -> wasmparser::Result<Self> {
        let mut layout = Self::default();
        let mut section_starts = HashMap::new();
        for payload in Parser::new(0).parse_all(bytes) {
            let payload = payload?;
            if let Some((_, section)) = payload.as_section() {
                section_starts.insert(section_starts.len() as u32, section.start);
            }
            match payload {
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        let describes = export.name.starts_with("__wbindgen_describe");
                        if export.kind == ExternalKind::Func && !describes {
                            layout.roots.push(Item::Function(export.index));
                        }
                    }
                }
                Payload::ElementSection(elements) => {
                    for element in elements {
                        if let RawItems::Functions(functions) = element?.items {
                            layout.table = functions.into_iter().collect::<Result<_, _>>()?;
                        }
                    }
                }
                Payload::CodeSectionEntry(body) => layout.bodies.push(body.range()),
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        let end = segment.range.end;
                        layout.segments.push(end - segment.data.len()..end);
                    }
                }
                Payload::CustomSection(section) => {
                    layout.read_links(section.as_known(), &section_starts)?;
                }
                _ => {}
            }
        }
        layout.references.sort_unstable();
        Ok(layout)
    }

    fn read_links(
        &mut self,
        section: KnownCustom,
        section_starts: &HashMap<u32, usize>,
    ) -> wasmparser::Result<()> {
        match section {
            KnownCustom::Linking(subsections) => {
                for subsection in subsections {
                    let Linking::SymbolTable(symbols) = subsection? else { continue };
                    for symbol in symbols {
                        self.symbols.push(self.item_of(symbol?));
                    }
                }
            }
            KnownCustom::Reloc(relocations) => {
                let start = section_starts[&relocations.section_index()];
                for entry in relocations.entries() {
                    let entry = entry?;
                    // Only these hold the index of something other than a symbol.
                    if entry.ty != RelocationType::TypeIndexLeb {
                        self.references.push((start + entry.offset as usize, entry.index as usize));
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn item_of(&self, symbol: SymbolInfo) -> Option<Item> {
        match symbol {
            SymbolInfo::Func { index, .. } => Some(Item::Function(index)),
            // The file has no segment for data that begins as zeros.
            SymbolInfo::Data { symbol: Some(data), .. } => {
                let start = self.segments.get(data.index as usize)?.start + data.offset as usize;
                Some(Item::Data(start..start + data.size as usize))
            }
            _ => None,
        }
    }

    fn targets(&self, bytes: &Range<usize>) -> impl Iterator<Item = Item> {
        let [first, end] =
            [bytes.start, bytes.end].map(|at| self.references.partition_point(|it| it.0 < at));
        self.references[first..end].iter().filter_map(|&(_, symbol)| self.symbols[symbol].clone())
    }
}

impl Unreached {
    /// Zeroes the data, and has the entries trap. Nothing moves.
    pub fn remove_from(&self, module: &mut Module) {
        let is_link = |name: &str| name == "linking" || name.starts_with("reloc.");
        let links = module.customs.iter().filter(|(_, section)| is_link(section.name()));
        for id in links.map(|(id, _)| id).collect::<Vec<_>>() {
            module.customs.delete(id);
        }
        let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
        for id in segments {
            let segment = module.data.get_mut(id);
            let base = address_of(&segment.kind);
            for at in self.addresses.iter().filter_map(|address| address.checked_sub(base)) {
                if let Some(byte) = segment.value.get_mut(at) {
                    *byte = 0;
                }
            }
        }
        let elements: Vec<_> = module.elements.iter().map(|element| element.id()).collect();
        let mut trap = walrus::FunctionBuilder::new(&mut module.types, &[], &[]);
        trap.func_body().unreachable();
        let trap = trap.finish(Vec::new(), &mut module.funcs);
        for id in elements {
            if let ElementItems::Functions(table) = &mut module.elements.get_mut(id).items {
                self.entries.iter().for_each(|&entry| table[entry] = trap);
            }
        }
    }
}

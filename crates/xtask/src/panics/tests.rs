use walrus::{FunctionBuilder, InstrSeqBuilder};

use super::*;

/// Whether a function of this name, which ends in `ending`, is cut down to a trap.
fn is_stripped(name: &str, ending: impl FnOnce(&mut InstrSeqBuilder, InstrSeqId)) -> bool {
    let mut module = Module::default();
    let mut builder = FunctionBuilder::new(&mut module.types, &[], &[]);
    builder.name(name.into());
    let body = builder.func_body_id();
    ending(builder.func_body().i32_const(1).drop(), body);
    let id = builder.finish(Vec::new(), &mut module.funcs);
    strip(&mut module);
    let code = module.funcs.get(id).kind.unwrap_local();
    matches!(code.block(code.entry_block())[..], [(Instr::Unreachable(_), _)])
}

#[test]
fn a_function_that_can_only_trap_is_stripped_unless_it_throws_to_javascript() {
    assert!(is_stripped("core::panicking::panic_fmt", |code, _| _ = code.unreachable()));
    assert!(!is_stripped("wasm_bindgen::throw_val", |code, _| _ = code.unreachable()));
}

#[test]
fn of_functions_that_return_only_those_that_word_a_panic_are_stripped() {
    assert!(is_stripped("<Cell as core::fmt::Debug>::fmt", |_, _| {}));
    assert!(!is_stripped("<Cell as core::fmt::Display>::fmt", |_, _| {}));
}

#[test]
fn any_way_out_before_a_final_trap_keeps_a_function() {
    type Exit = fn(&mut InstrSeqBuilder, InstrSeqId);
    let exits: [Exit; 5] = [
        |code, _| _ = code.return_(),
        |code, body| _ = code.br(body),
        |code, body| _ = code.i32_const(1).br_if(body),
        |code, body| _ = code.i32_const(1).br_table(Box::new([]), body),
        |code, body| {
            let inner = code.id();
            code.i32_const(0).br_table(Box::new([body]), inner);
        },
    ];
    for exit in exits {
        assert!(!is_stripped("search", |code, body| {
            code.block(None, |outer| _ = outer.loop_(None, |inner| exit(inner, body)));
            code.unreachable();
        }));
    }
}

#[test]
fn a_location_and_its_path_are_blanked_and_other_text_stays() {
    const BASE: u32 = 1024;
    let pointer = |at: u32, length: u32| [BASE + at, length, 12, 5].map(u32::to_le_bytes).concat();
    // A path, then text that merely looks like one: a Rust `str` has no zero after it.
    let (path, other) = (b"src/lib.rs\0", b"main.rs!heaps\0");
    let mut data = [&path[..], other, &pointer(0, 10), &pointer(11, 7), &pointer(19, 5)].concat();
    let mut expected = data.clone();
    expected[..11].fill(0);
    expected[25..25 + LOCATION_BYTES].fill(0);
    blank_locations(&mut data, BASE as usize);
    assert_eq!(data, expected);
}

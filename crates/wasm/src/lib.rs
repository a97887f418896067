//! nimlab's bindings to JavaScript: conversions and the clock, and no rule of any game.
//!
//! One module is instantiated twice. The page calls the exports that answer at once; the worker
//! calls those that return a [`Job`](job::Job), and advances it in slices.

pub mod analysis;
pub mod convert;
pub mod job;
mod json;
pub mod lab;
pub mod link;
pub mod scene;
pub mod sequence;
pub mod side_games;
pub mod tree;

use wasm_bindgen::prelude::*;

/// A quarter of the code of the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    type RegExp;

    #[wasm_bindgen(constructor)]
    fn new(source: &str, flags: &str) -> RegExp;

    #[wasm_bindgen(method)]
    fn test(this: &RegExp, text: &str) -> bool;
}

thread_local! {
    static ALPHANUMERIC: RegExp = RegExp::new(r"[\p{Alphabetic}\p{N}]", "u");
}

#[wasm_bindgen(start)]
fn start() {
    nimlab::lend_letters(|char| ALPHANUMERIC.with(|it| it.test(char.encode_utf8(&mut [0; 4]))));
    #[cfg(feature = "panic-messages")]
    console_error_panic_hook::set_once();
}

//! nimlab's bindings to JavaScript: conversions and the clock, and no rule of any game.
//!
//! One module is instantiated twice. The page calls the exports that answer at once; the worker
//! calls those that return a [`Job`](job::Job), and advances it in slices.

pub mod analysis;
pub mod convert;
pub mod job;
pub mod lab;
pub mod link;
pub mod scene;
pub mod sequence;
pub mod side_games;
pub mod tree;

/// A quarter of the code of the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(feature = "panic-messages")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

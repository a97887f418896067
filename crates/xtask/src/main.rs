//! Writes the JavaScript side of the wasm module's bindings, for `scripts/build.mjs`.
//!
//! Calling wasm-bindgen as a library keeps it at the release that `Cargo.lock` names, and spares
//! contributors from installing its program.

mod panics;

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (module, folder, strip_panics) = match &arguments[..] {
        [module, folder] => (module, folder, false),
        [module, folder, flag] if flag == "--strip-panics" => (module, folder, true),
        _ => return Err("usage: xtask MODULE.wasm FOLDER [--strip-panics]".into()),
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    if strip_panics {
        panics::strip(output.wasm_mut());
    }
    Ok(output.emit(folder)?)
}

//! Steps of `scripts/build.mjs`: it writes the JavaScript side of the wasm module's bindings, and
//! makes a module smaller in ways that wasm-opt cannot.
//!
//! Calling wasm-bindgen as a library keeps it at the release that `Cargo.lock` names, and spares
//! contributors from installing its program.

mod locals;
mod names;
mod panics;
mod traps;
mod unreached;

use std::error::Error;
use std::fs;

use walrus::Module;
use wasm_bindgen_cli_support::{Bindgen, Output};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: xtask MODULE FOLDER [--trim] | --trim MODULE | --regularise MODULE";

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--trim", file] => rewrite(file, |module| trim(module, file)),
        ["--regularise", file] => rewrite(file, |module| {
            traps::bring_near(module);
            locals::split(module);
            Ok(())
        }),
        [file, folder] => Ok(bindings(file)?.emit(folder)?),
        [file, folder, "--trim"] => {
            let mut output = bindings(file)?;
            let script = output.js().to_owned();
            trim(output.wasm_mut(), file)?;
            let script = names::shorten(output.wasm_mut(), &script);
            output.emit(folder)?;
            Ok(fs::write(format!("{folder}/bindings.js"), script)?)
        }
        _ => Err(USAGE.into()),
    }
}

fn bindings(file: &str) -> Outcome<Output> {
    Ok(Bindgen::new()
        .input_path(file)
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?)
}

/// Takes out what only panics need. `linked` is the module's file as the linker wrote it.
fn trim(module: &mut Module, linked: &str) -> Outcome {
    unreached::find(&fs::read(linked)?)?.remove_from(module);
    panics::strip(module);
    Ok(())
}

fn rewrite(file: &str, change: impl FnOnce(&mut Module) -> Outcome) -> Outcome {
    let mut module = Module::from_file(file)?;
    change(&mut module)?;
    Ok(module.emit_wasm_file(file)?)
}

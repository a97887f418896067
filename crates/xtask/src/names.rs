//! Numbers the imports and exports. Only the bindings use their names, many of which hold a hash.

use walrus::Module;

/// Gives the bindings with the new names. The memory keeps its own, since it is measured.
pub fn shorten(module: &mut Module, bindings: &str) -> String {
    let imports = module.imports.iter_mut().map(|import| ("", &mut import.name));
    let exports = module.exports.iter_mut().map(|export| ("wasm.", &mut export.name));
    let mut bindings = bindings.to_owned();
    for (number, (before, name)) in imports.chain(exports).filter(|it| it.1 != "memory").enumerate()
    {
        let old = std::mem::replace(name, format!("_{number}"));
        bindings = replace_word(&bindings, &format!("{before}{old}"), &format!("{before}{name}"));
    }
    bindings
}

fn replace_word(text: &str, old: &str, new: &str) -> String {
    let mut pieces = text.split(old);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| {
        let goes_on = piece.starts_with(|char: char| char.is_alphanumeric() || char == '_');
        text + if goes_on { old } else { new } + piece
    })
}

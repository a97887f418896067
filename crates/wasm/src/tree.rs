//! Game trees, reasons and named strategies.

use nimlab::Nimber;
use nimlab_tutor::tree::{Merge, branch, branches};
use nimlab_tutor::why;
use wasm_bindgen::prelude::*;

use crate::convert::{Refusal, position, to_js};

/// The number of legal moves.
#[wasm_bindgen(js_name = moveCount)]
pub fn move_count(text: &str) -> Result<f64, Refusal> {
    Ok(position(text)?.move_count() as f64)
}

/// Up to `count` options from the `first` on, with keys for merging by "symmetry" or "shape".
#[wasm_bindgen(js_name = treeBranches, unchecked_return_type = "Branch[]")]
pub fn tree_branches(
    text: &str,
    merge: &str,
    first: usize,
    count: usize,
) -> Result<JsValue, Refusal> {
    Ok(to_js(&branches(&position(text)?, merge_named(merge), first, count)))
}

/// The option that the named move leads to, however many come before it.
#[wasm_bindgen(js_name = treeBranch, unchecked_return_type = "Branch")]
pub fn tree_branch(text: &str, merge: &str, name: &str) -> Result<JsValue, Refusal> {
    let position = position(text)?;
    Ok(to_js(&branch(&position, merge_named(merge), position.parse_move(name)?)))
}

fn merge_named(name: &str) -> Option<Merge> {
    match name {
        "symmetry" => Some(Merge::Symmetry),
        "shape" => Some(Merge::Shape),
        _ => None,
    }
}

/// The arguments that explain a position's value.
#[wasm_bindgen]
pub fn reasons(text: &str) -> Result<JsValue, Refusal> {
    Ok(to_js(&why::reasons(&position(text)?)))
}

/// The nimber of a sum of two games, given theirs.
#[wasm_bindgen(js_name = nimSum)]
pub fn nim_sum(one: u32, other: u32) -> u32 {
    (Nimber(one) ^ Nimber(other)).0
}

/// What each named strategy that decides the game says.
#[wasm_bindgen]
pub fn advice(text: &str) -> Result<JsValue, Refusal> {
    Ok(to_js(&why::advice(&position(text)?)))
}

//! The atlas of regions, reconstruction puzzles and the tools for posets.

use nimlab::{Part, Value};
use nimlab_tutor::atlas;
use nimlab_tutor::order::{Landmarks, PosetTwin};
use nimlab_tutor::rebuild::{self, Breach, ClueError, Reconstruction};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Refusal, position, to_js, to_ts};

impl From<ClueError> for Refusal {
    fn from(error: ClueError) -> Self {
        let message = error.to_string();
        let refusal = |kind, values: &[(&str, Value)]| Self::of_kind(&message, kind, values);
        match error {
            ClueError::Character(found, row) => refusal(
                "clue-character",
                &[("character", String::from(found).into()), ("row", row.into())],
            ),
            ClueError::Ragged(row) => refusal("clues-ragged", &[("row", row.into())]),
            ClueError::TooLarge => refusal("clues-too-large", &[]),
            ClueError::Blank => refusal("clues-blank", &[]),
            ClueError::NoSolution => refusal("clues-unsolvable", &[]),
            ClueError::Ambiguous(first, second) => {
                refusal("clues-ambiguous", &[("first", first.into()), ("second", second.into())])
            }
            ClueError::TooOpen => refusal("clues-too-open", &[]),
        }
    }
}

/// Every shape of a Cram region of `size` cells.
#[wasm_bindgen(js_name = regionsOfSize)]
pub fn regions_of_size(size: usize) -> Vec<String> {
    atlas::regions(size)
}

/// For each game that has examples for the playground, its name and those.
#[wasm_bindgen(unchecked_return_type = "[string, string[]][]")]
pub fn examples() -> JsValue {
    to_js(&nimlab::examples().collect::<Vec<_>>())
}

/// For each game that exercises are dealt from, its name and the patterns of its three levels.
#[wasm_bindgen(unchecked_return_type = "[string, string[]][]")]
pub fn decks() -> JsValue {
    to_js(&nimlab::decks().collect::<Vec<_>>())
}

/// The puzzle that an author's clues make.
#[wasm_bindgen(js_name = reconstructionOf)]
pub fn reconstruction_of(clues: &str) -> Result<Ts<Reconstruction>, Refusal> {
    Ok(to_ts(&Reconstruction::from_clues(clues)?))
}

/// The puzzle that a seed stands for.
#[wasm_bindgen(js_name = dealReconstruction)]
pub fn deal_reconstruction(seed: u32, level: u8) -> Ts<Reconstruction> {
    to_ts(&Reconstruction::deal(seed, level))
}

/// The first rule that a rebuilt layout breaks.
#[wasm_bindgen(js_name = breachIn)]
pub fn breach_in(grid: &str) -> Result<Option<Ts<Breach>>, Refusal> {
    Ok(rebuild::breach(grid)?.as_ref().map(to_ts))
}

/// The landmarks of a position that is one poset.
#[wasm_bindgen(js_name = landmarksOf)]
pub fn landmarks_of(text: &str) -> Result<Option<Ts<Landmarks>>, Refusal> {
    Ok(match position(text)?.parts() {
        [Part::Poset(order)] => Some(to_ts(&Landmarks::of(order))),
        _ => None,
    })
}

/// A small game of Nim or Chomp as a poset game.
#[wasm_bindgen(js_name = posetTwin)]
pub fn poset_twin(start: &str, moves: Vec<String>) -> Result<Option<Ts<PosetTwin>>, Refusal> {
    Ok(PosetTwin::new(&position(start)?, &moves).as_ref().map(to_ts))
}

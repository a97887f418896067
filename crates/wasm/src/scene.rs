//! What the boards ask of the rules. `web/src/boards/scene.ts` has the types of the answers.

use nimlab::picture::{self, Depict, Spot, Style, depict};
use nimlab::{Move, Position};
use nimlab_tutor::scene::{self, Scene};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Refusal, position, to_js, to_ts};

#[wasm_bindgen(typescript_custom_section)]
const SPOT: &str = "
/** One piece, or a run of `length` pieces along a row. Each game says what its rows and columns are. */
export interface Spot { part: number; row: number; column: number; length?: number }";

/// The scene after playing `moves` from `start`.
#[wasm_bindgen(js_name = sceneOf)]
pub fn scene_of(start: &str, moves: Vec<String>) -> Result<Ts<Scene>, Refusal> {
    Ok(to_ts(&Scene::new(&position(start)?, &moves)?))
}

/// The drawing of each part. `flags` has a bit for each flag of a [`Style`], in their order, and
/// `viewports` a row and a column for each part that a reader can slide over.
#[wasm_bindgen]
pub fn drawings(
    start: &str,
    moves: Vec<String>,
    look: &str,
    orientation: &str,
    flags: u32,
    viewports: &[usize],
) -> Result<JsValue, Refusal> {
    let (history, _) = scene::replay(position(start)?, &moves)?;
    let [coordinates, counts, unnumbered, thumbnail, room, pieces, values] =
        [1, 2, 4, 8, 16, 32, 64].map(|bit| flags & bit != 0);
    let draw = |part: usize| {
        let viewport = viewports.get(2 * part..2 * part + 2).map(|first| (first[0], first[1]));
        let style = Style {
            look,
            orientation,
            coordinates,
            counts,
            unnumbered,
            thumbnail,
            room,
            pieces,
            values,
            viewport,
        };
        history.draw(part, &style)
    };
    Ok(to_js(&(0..).map_while(draw).collect::<Vec<_>>()))
}

/// What each move takes or covers; nothing, for one that is not legal.
#[wasm_bindgen(unchecked_return_type = "Spot[][]")]
pub fn footprints(text: &str, moves: Vec<String>) -> Result<JsValue, Refusal> {
    let position = position(text)?;
    let of = |name: &String| Some(picture::footprint(&position, position.parse_move(name).ok()?));
    Ok(to_js(&moves.iter().map(|name| of(name).unwrap_or_default()).collect::<Vec<_>>()))
}

/// What the last of some picks in one part can mean. `picks` has a row and a column for each.
#[wasm_bindgen]
pub fn offers(text: &str, part: usize, picks: &[usize]) -> Result<JsValue, Refusal> {
    let spot = |pick: &[usize]| Spot { part, ..Spot::new(pick[0], pick[1]) };
    let picks: Vec<Spot> = picks.chunks_exact(2).map(spot).collect();
    Ok(to_js(&scene::offers(&position(text)?, &picks)))
}

/// The game of a position that has one part.
fn only(position: &Position) -> &dyn Depict {
    depict(&position.parts()[0])
}

/// A piece of a single game and its state, in words.
#[wasm_bindgen(js_name = describePiece)]
pub fn describe_piece(text: &str, row: usize, column: usize) -> Result<JsValue, Refusal> {
    Ok(to_js(&only(&position(text)?).describe_piece(Spot::new(row, column))))
}

/// The name of the piece of a single game that `name` means, if there is one.
#[wasm_bindgen(js_name = pieceNamed)]
pub fn piece_named(text: &str, name: &str) -> Result<Option<String>, Refusal> {
    Ok(only(&position(text)?).piece_named(name))
}

/// A single game as data.
#[wasm_bindgen]
pub fn contents(text: &str) -> Result<JsValue, Refusal> {
    Ok(to_js(&only(&position(text)?).contents()))
}

/// A move in words, with its name in its own part among the values.
#[wasm_bindgen(js_name = describeMove)]
pub fn describe_move(text: &str, name: &str, look: &str) -> Result<JsValue, Refusal> {
    let position = position(text)?;
    let Move { part, play } = position.parse_move(name)?;
    let alone = position.part(part);
    let message = only(&alone).describe_play(play, look);
    Ok(to_js(&message.with("move", alone.move_name(Move { part: 0, play }))))
}

/// The moves in a written list.
#[wasm_bindgen(js_name = splitMoves)]
pub fn split_moves(list: &str) -> Vec<String> {
    nimlab::split_moves(list).into_iter().map(String::from).collect()
}

//! Playing and analysing one position.

use nimlab::{Analyze, BestMove, Level, Options, Position};
use wasm_bindgen::prelude::*;

use crate::convert::{Refusal, position, to_js};
use crate::job::Job;

/// The position in canonical notation.
#[wasm_bindgen]
pub fn canonical(text: &str) -> Result<String, Refusal> {
    Ok(position(text)?.to_string())
}

/// The position after the move called `name`.
#[wasm_bindgen]
pub fn play(text: &str, name: &str) -> Result<String, Refusal> {
    let before = position(text)?;
    let step = before.parse_move(name)?;
    Ok(before.play(step).unwrap_throw().to_string())
}

/// Every legal move, with the position after it.
#[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "unknown")]
pub fn legal_moves(text: &str) -> Result<JsValue, Refusal> {
    Ok(to_js(&position(text)?.legal_moves()?))
}

/// The move that is chosen without any search.
#[wasm_bindgen(js_name = guessMove, unchecked_return_type = "unknown")]
pub fn guess_move(text: &str) -> Result<JsValue, Refusal> {
    Ok(to_js(&BestMove::new(&position(text)?, false).so_far()))
}

/// Gives an `Analysis`, also while it runs.
#[wasm_bindgen(js_name = analysisJob)]
pub fn analysis_job(
    text: &str,
    outcome_only: bool,
    moves: bool,
    book: bool,
) -> Result<Job, Refusal> {
    let position = position(text)?;
    let task =
        Analyze::new(&position, Options::new().outcome_only(outcome_only).moves(moves).book(book))?;
    let job = Job::with_views(task, |analysis| to_js(&analysis), |task| to_js(&task.so_far()));
    Ok(job.searching(&position))
}

/// Gives the best move, and while it runs the best guess.
#[wasm_bindgen(js_name = bestMoveJob)]
pub fn best_move_job(text: &str, book: bool) -> Result<Job, Refusal> {
    Ok(choice_job(&position(text)?, Level::Perfect, 0, book))
}

/// Like [`best_move_job`], for the computer at the level "easy", "medium" or "perfect".
#[wasm_bindgen(js_name = opponentJob)]
pub fn opponent_job(text: &str, level: &str, seed: u32) -> Result<Job, Refusal> {
    let level = match level {
        "easy" => Level::Easy,
        "medium" => Level::Medium,
        _ => Level::Perfect,
    };
    Ok(choice_job(&position(text)?, level, seed, true))
}

fn choice_job(position: &Position, level: Level, seed: u32, book: bool) -> Job {
    let task = BestMove::at_level(position, level, seed, book);
    Job::with_views(task, |choice| to_js(&choice), |task| to_js(&task.so_far())).searching(position)
}

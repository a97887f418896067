//! A game as the pages know it: the position, how it was reached, and what pointing at it means.

mod offer;

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use nimlab::picture::{Badges, History, depict};
use nimlab::{NotationError, Position, Rule};
use serde::Serialize;
use tsify::Tsify;

pub use nimlab::picture::Spot;
pub use offer::{Offer, offers};

/// A position with the story of how it was reached.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    /// The position before the moves, in canonical notation.
    pub start: String,
    /// The position after them.
    pub position: String,
    /// The moves, by their canonical names.
    pub moves: Vec<String>,
    /// The games on the table: one, or the parts of a sum.
    pub parts: Vec<ScenePart>,
    /// Whether the last player to move loses.
    pub misere: bool,
    /// Whether the half-turn reply is banned.
    pub no_mirror: bool,
    /// How many legal moves there are, or `u32::MAX` if more.
    pub move_count: u32,
    /// The player to move. Player 1 made the first of the moves.
    #[tsify(type = "1 | 2")]
    pub turn: u8,
    /// Who has won, once no move is left.
    #[tsify(type = "1 | 2 | null")]
    pub winner: Option<u8>,
}

/// One game of a scene.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScenePart {
    /// The word that begins its notation.
    pub game: &'static str,
    /// This part alone, in canonical notation.
    pub position: String,
    /// Where the values of its moves are written.
    #[tsify(type = "\"first\" | \"middle\" | \"none\"")]
    pub badges: Badges,
    /// Whether its picture depends on `look`.
    pub has_looks: bool,
}

/// Plays the named moves from `start`, and gives their canonical names. Fails at an illegal one.
pub fn replay(start: Position, names: &[String]) -> Result<(History, Vec<String>), NotationError> {
    let (mut history, mut moves) = (History::new(start), Vec::new());
    for name in names {
        let played = history.current().parse_move(name)?;
        moves.push(history.current().move_name(played));
        history.play(played);
    }
    Ok((history, moves))
}

impl Scene {
    /// Plays the named moves from `start`. Fails at the first that is not legal.
    pub fn new(start: &Position, names: &[String]) -> Result<Self, NotationError> {
        let (history, moves) = replay(start.clone(), names)?;
        let current = history.current();
        let misere = current.rule() == Rule::Misere;
        let turn = 1 + (moves.len() % 2) as u8;
        let parts = current.parts().iter().enumerate().map(|(index, part)| ScenePart {
            game: part.game(),
            position: current.part(index).to_string(),
            badges: depict(part).badges(),
            has_looks: depict(part).has_looks(),
        });
        Ok(Self {
            start: start.to_string(),
            position: current.to_string(),
            moves,
            parts: parts.collect(),
            misere,
            no_mirror: current.no_mirror(),
            move_count: current.move_count().try_into().unwrap_or(u32::MAX),
            turn,
            winner: current.is_over().then_some(if misere { turn } else { 3 - turn }),
        })
    }
}

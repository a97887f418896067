//! Boards as plain data: what is drawn, which pieces can be pointed at, and what pointing means.
//!
//! A game implements [`Depict`], mostly with one of the helpers [`rows`], [`grid`] and [`graph`].

mod drawing;
pub mod graph;
pub mod grid;
mod layers;
mod path;
pub mod rows;
mod story;
mod target;
mod window;

use alloc::string::String;
use alloc::vec::Vec;
use core::any::Any;

pub use drawing::{Badges, Drawing, Ground, Piece, Shape};
pub use path::{Path, Point, Rect};
pub use story::{History, Story};
pub use target::{Meaning, Spot, Target};
pub use window::Lines;

use crate::{Message, Move, Part, Play, Position};

/// How a game looks, and how it is played by pointing. It is implemented on the game's state.
pub trait Depict: Any {
    /// The picture of this state, which `story` led to.
    fn draw(&self, story: &Story, style: &Style) -> Drawing;

    /// What a move takes or covers, beginning with the piece at which it is made.
    fn footprint(&self, play: Play) -> Vec<Spot>;

    /// What pointing at `spot` can mean, after the `earlier` picks of the same move.
    /// With no target, the reader is told [`describe_piece`](Self::describe_piece).
    fn targets(&self, spot: Spot, earlier: &[Spot]) -> Vec<Target>;

    /// The [`Piece::name`] that an author means by `text`, if this state has such a piece.
    fn piece_named(&self, text: &str) -> Option<String>;

    /// A piece and its state, as a sentence.
    fn describe_piece(&self, spot: Spot) -> Message;

    /// A move as an order, such as "Take 3 matches". The hole `move` is filled with its name.
    fn describe_play(&self, _play: Play, _look: &str) -> Message {
        Message::new("board.play")
    }

    /// Where the value of a move is written.
    fn badges(&self) -> Badges {
        Badges::First
    }

    /// Whether the picture depends on [`Style::look`].
    fn has_looks(&self) -> bool {
        false
    }

    /// The state as data, for editors and tables.
    fn contents(&self) -> Contents {
        Contents::default()
    }
}

/// The choices of an author or a view. A game heeds those that apply to it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style<'a> {
    /// One of the game's ways to be drawn. Any other word means its usual one.
    pub look: &'a str,
    /// The corner in which the first piece lies, such as `top-left`.
    pub orientation: &'a str,
    /// Writes the names that moves use.
    pub coordinates: bool,
    /// Writes the size of each heap or row.
    pub counts: bool,
    /// Leaves out the numbers of the moves played.
    pub unnumbered: bool,
    /// Leaves out what cannot be read at a small size.
    pub thumbnail: bool,
    /// Draws empty places round the pieces, for an editor to fill.
    pub room: bool,
    /// Lists [`Drawing::pieces`], which a picture with nothing laid over it can do without.
    pub pieces: bool,
    /// Writes the values that a theorem gives to pieces. An open exercise never asks for them.
    pub values: bool,
    /// The first row and column in view, where a reader can slide over an oversized board.
    pub viewport: Option<(usize, usize)>,
}

/// A state as data. A game fills the fields that it has.
#[derive(Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Contents {
    /// How many heaps or rows it has.
    pub rows: usize,
    /// The most pieces in one of them.
    pub columns: usize,
    /// The size of each.
    pub sizes: Vec<u32>,
    /// A `.` for each free cell and a `#` for each other, row by row from the top.
    pub cells: String,
    /// The names of a graph's vertices.
    pub names: Vec<String>,
    /// Its edges, as indices of `names`.
    pub links: Vec<(usize, usize)>,
    /// If its rows are games of their own, whose values add: each in notation.
    pub terms: Vec<String>,
}

/// The side of a part that is drawn.
pub fn depict(part: &Part) -> &dyn Depict {
    part.rules()
}

/// What a move takes or covers, beginning with the piece at which it is made.
pub fn footprint(position: &Position, Move { part, play }: Move) -> Vec<Spot> {
    let mut spots = depict(&position.parts()[part]).footprint(play);
    for spot in &mut spots {
        spot.part = part;
    }
    spots
}

/// What the last of `picks` can mean, after the others. There is always at least a refusal.
pub fn targets(position: &Position, picks: &[Spot]) -> Vec<Target> {
    let Some((&spot, earlier)) = picks.split_last() else { return Vec::new() };
    let Some(game) = position.parts().get(spot.part).map(depict) else { return Vec::new() };
    let mut targets = game.targets(spot, earlier);
    if targets.is_empty() {
        targets.push(Meaning::Refusal(game.describe_piece(spot)).into());
    }
    targets
}

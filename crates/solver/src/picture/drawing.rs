//! The picture of one game. Roles are words of `web/src/picture/roles.ts`, which holds the colours.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Lines, Path, Point, Rect, Spot};
use crate::{Message, Value};

/// Something drawn.
#[derive(Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "lowercase")
)]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum Shape {
    /// Outlines, as SVG path data.
    Path { role: &'static str, d: String },
    /// One line, whose `start`, `middle` or `end` is at `x`, and whose middle is at `y`.
    Text { role: &'static str, x: i32, y: i32, text: Value, anchor: &'static str },
    /// Shapes that take their colour from `role`.
    Group { role: &'static str, shapes: Vec<Shape> },
}

impl Shape {
    /// Outlines with one role.
    pub fn path(role: &'static str, path: Path) -> Self {
        Self::Path { role, d: path.0 }
    }

    /// Text whose middle is at a point.
    pub fn text(role: &'static str, Point { x, y }: Point, text: Value) -> Self {
        Self::Text { role, x, y, text, anchor: "middle" }
    }

    /// Text that begins at a point.
    pub fn text_from(role: &'static str, Point { x, y }: Point, text: Value) -> Self {
        Self::Text { role, x, y, text, anchor: "start" }
    }
}

/// Something that can be pointed at, highlighted, painted and written on.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Piece {
    /// Its place in the game. A run is drawn as one thing, such as a bundle of matches.
    pub spot: Spot,
    /// What an author calls it. The matches of a heap share a name.
    pub name: String,
    /// Where it is pointed at. Areas that touch are highlighted with one outline.
    pub area: Rect,
    /// Where a badge on it goes.
    pub anchor: Point,
    /// Whether it has been taken, eaten or covered.
    pub gone: bool,
    /// Whether something is drawn in its middle, so that a label needs a badge to be read.
    pub busy: bool,
    /// For a piece that is a line, such as an edge: the path to highlight in place of `area`.
    /// It may then be listed several times, with areas along that path.
    pub line: Option<String>,
}

impl Piece {
    /// A piece that is present and bare, with its anchor in the middle.
    pub fn new(spot: Spot, name: String, area: Rect) -> Self {
        Self { spot, name, area, anchor: area.centre(), gone: false, busy: false, line: None }
    }

    /// It, as one stretch of a line. The stretch that is listed first stands for the whole.
    #[must_use]
    pub fn along(self, line: &Path) -> Self {
        Self { line: Some(line.0.clone()), busy: true, ..self }
    }
}

/// What marks are drawn on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
pub enum Ground {
    /// The page, between things that stand apart.
    #[default]
    Paper,
    /// Light cells.
    Cells,
    /// Something that is dark on any page.
    Dark,
}

/// Where the value of a move is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
pub enum Badges {
    /// At the anchor of the first piece of its footprint.
    First,
    /// Midway between the anchors of its footprint.
    Middle,
    /// Nowhere: not every move has a place of its own.
    None,
}

/// One game as it is drawn, with its top left corner at the origin.
#[derive(Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Drawing {
    /// In pixels.
    pub width: i32,
    /// In pixels.
    pub height: i32,
    /// The shapes that paint covers.
    pub back: Vec<Shape>,
    /// The shapes that stand on paint.
    pub front: Vec<Shape>,
    /// The pieces in view, if [`Style::pieces`](super::Style::pieces) asks for them.
    pub pieces: Vec<Piece>,
    /// What marks are drawn on.
    pub ground: Ground,
    /// The radius of a highlight's corners.
    pub radius: i32,
    /// The rows in view.
    pub rows: Lines,
    /// The columns in view.
    pub columns: Lines,
    /// A line to write underneath, if the board is drawn in part.
    pub caption: Option<Message>,
    /// The key of the sentence that explains the keyboard, if the usual one will not do.
    pub keys: Option<&'static str>,
}

impl Drawing {
    /// Adds outlines that paint covers.
    pub fn behind(&mut self, role: &'static str, path: Path) {
        add(&mut self.back, role, path);
    }

    /// Adds outlines that stand on paint.
    pub fn add(&mut self, role: &'static str, path: Path) {
        add(&mut self.front, role, path);
    }

    /// Adds a few characters on a small card.
    pub fn tag(&mut self, at: Point, text: String) {
        let mut card = Path::default();
        card.rect(Rect::around(at, 8 + 6 * text.chars().count() as i32, 16), 5);
        self.add("tag muted", card);
        self.write("tag-text", at, text);
    }

    /// Adds text whose middle is at a point.
    pub fn write(&mut self, role: &'static str, at: Point, text: impl Into<Value>) {
        self.front.push(Shape::text(role, at, text.into()));
    }
}

fn add(layer: &mut Vec<Shape>, role: &'static str, path: Path) {
    if !path.0.is_empty() {
        layer.push(Shape::path(role, path));
    }
}

/// Room for a number in a face whose digits are `digit` wide, with its thousands set apart.
pub(super) fn number_width(number: usize, digit: i32) -> i32 {
    let digits = number.max(1).ilog10() as i32 + 1;
    digit * digits + digit / 2 * ((digits - 1) / 3)
}

//! The arguments for a position's value, as data. Values that need a search are left to the solver.

use alloc::string::String;
use alloc::vec::Vec;

use crate::picture::Spot;
use crate::{Message, Part, Rule};

/// What a game has to say about one position. It fills the fields that apply.
#[derive(Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
pub struct Reasons {
    /// The argument, sentence by sentence.
    pub sentences: Vec<Message>,
    /// The working, line by line.
    pub steps: Vec<Step>,
    /// Independent games that it is made of. It is lost exactly if their values XOR to 0.
    pub terms: Vec<Term>,
    /// Whether the terms are regions of a board, which are shown by their shapes.
    pub are_regions: bool,
    /// The options of one term, whose values give it its own.
    pub mex: Option<Mex>,
    /// The family that the terms belong to, if its values may fall into a proved period.
    pub series: Option<Series>,
    /// Pieces to tint, of which the sentences speak.
    pub marked: Vec<Spot>,
    /// Moves, each with an answer that brings the value back.
    pub answers: Vec<[String; 2]>,
    /// The move that strategy stealing begins with, which every other move includes.
    pub theft: Option<Theft>,
    /// The named strategy that best explains it.
    pub advice: Option<Advice>,
}

/// One line of the working.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Step {
    /// What it says.
    pub sentence: Message,
    /// The pieces that it is about.
    pub spots: Vec<Spot>,
}

/// One of the games that a position is made of.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Term {
    /// What a table calls it.
    pub name: Message,
    /// The term as a position of its own.
    pub position: String,
    /// Its pieces on the whole board.
    pub spots: Vec<Spot>,
    /// Terms of one kind have equal game trees. Kinds are numbered from 0, as they first occur.
    pub kind: usize,
    /// Its value, where that takes no work.
    pub value: Option<u32>,
}

/// The mex rule, at work on one game.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Mex {
    /// What introduces the options.
    pub sentence: Message,
    /// A short label and the position, for every option but mirror images.
    pub options: Vec<[String; 2]>,
}

/// One member of a family of positions.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Series {
    /// The family, with the hole `{n}`.
    pub pattern: String,
    /// The member's n.
    pub at: u32,
}

/// Strategy stealing: either the move `top` wins, or the winning reply to it wins at once.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Theft {
    /// The move's name.
    pub top: String,
    /// The sentence that says what it takes.
    pub sentence: Message,
}

/// What a named strategy says about a position in normal play.
///
/// A strategy names a balance that every move upsets and one answer restores. The last position of
/// a game is balanced, so a balanced position is a P-position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Advice {
    /// Its name, which is that of an opponent and of its wording.
    pub strategy: &'static str,
    /// The winning move that brings balance. `None`: the position is balanced, so it is lost.
    pub r#move: Option<String>,
    /// Whether the move sets the balance up, and is no mere answer.
    pub opening: bool,
}

/// The game's own arguments. They hold only where it is played alone, with no ban on any move.
pub fn reasons_of(part: &Part, rule: Rule) -> Reasons {
    part.rules().reasons(rule)
}

/// What each named strategy that decides the game says, on the same terms and in normal play.
pub fn advice_on(part: &Part) -> Vec<Advice> {
    part.rules().advice()
}

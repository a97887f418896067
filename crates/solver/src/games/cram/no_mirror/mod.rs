//! The no-mirror rule: a domino may not be the half-turn image of the one just played.
//!
//! It is a rule of a whole [`Position`], as misère play is, and regions do not add under it.

mod narrow;
mod notation;
mod sets;
mod wide;

use alloc::string::String;

pub(crate) use notation::{read_variant, split_at_variant};

use super::lengths;
use super::view::View;
use crate::lengths::{Measurer, Wanted};
use crate::proof::Prover;
use crate::{Board, Domino, Goal, Part, Play, Position, Rule};

/// What a position keeps for the rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Restriction {
    /// Set only where the one part is Cram.
    applies: bool,
    /// Kept only while it fits the board, so that equal games are equal values.
    ban: Option<Domino>,
}

impl Restriction {
    /// The move that the part allows and the position does not.
    pub(crate) fn banned(self) -> Option<Play> {
        self.ban.map(Play::Place)
    }

    /// The restriction once `play` has left `left`.
    pub(crate) fn after(self, play: Play, left: &Part) -> Self {
        let (true, Part::Cram(board), Play::Place(domino)) = (self.applies, left, play) else {
            return self;
        };
        Self { ban: Some(board.half_turn(domino)).filter(|&image| board.allows(image)), ..self }
    }
}

/// A position under the rule, which answers for itself as a whole.
pub(crate) struct NoMirror<'a> {
    board: &'a Board,
    ban: Option<Domino>,
    rule: Rule,
}

impl NoMirror<'_> {
    pub(crate) fn prover(&self, goal: Goal) -> Prover {
        let is_narrow = self.board.rows() <= 8 && self.board.columns() <= 8;
        let prove = if is_narrow { narrow::prove } else { wide::prove };
        prove(self.board, self.ban, self.rule, goal)
    }

    pub(crate) fn measurer(&self, wanted: Wanted) -> Measurer {
        lengths::without_mirroring(self.board, self.ban, wanted)
    }

    /// The banned reply depends on where regions lie, so only the whole board may be turned.
    pub(crate) fn key(&self) -> String {
        View::canonical(self.board, self.ban).1
    }
}

impl Position {
    /// This position under the no-mirror rule. `None` unless it is a single game of Cram.
    pub fn with_no_mirror(self, ban: Option<Domino>) -> Option<Self> {
        let [Part::Cram(board)] = self.parts() else { return None };
        let ban = ban.filter(|&domino| board.allows(domino));
        Some(self.restricted(Restriction { applies: true, ban }))
    }

    /// Whether a domino may not be the half-turn image of the one just played.
    pub fn no_mirror(&self) -> bool {
        self.restriction().applies
    }

    /// The domino that would fit, but that the no-mirror rule forbids for this turn.
    pub fn ban(&self) -> Option<Domino> {
        self.restriction().ban
    }

    /// The position as a whole, if a restriction keeps its parts from answering for it.
    pub(crate) fn variant(&self) -> Option<NoMirror<'_>> {
        let [Part::Cram(board)] = self.parts() else { return None };
        self.no_mirror().then(|| NoMirror { board, ban: self.ban(), rule: self.rule() })
    }
}
